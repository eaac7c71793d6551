// Node measures the time between two ticks of a timer, and prom-client reports that as the lag, the timer's own interval
// included. These gauges take the place of its own, under the same names.
import { type IntervalHistogram, monitorEventLoopDelay } from 'node:perf_hooks';
import { Gauge, type Registry } from 'prom-client';

const INTERVAL_MS = 20;

const late = (nanoseconds: number): number => Math.max(0, nanoseconds / 1e9 - INTERVAL_MS / 1000);

const FIGURES: Record<string, (ticks: IntervalHistogram) => number> = {
  min: (ticks) => late(ticks.min),
  max: (ticks) => late(ticks.max),
  mean: (ticks) => late(ticks.mean),
  stddev: (ticks) => ticks.stddev / 1e9,
  p50: (ticks) => late(ticks.percentile(50)),
  p90: (ticks) => late(ticks.percentile(90)),
  p99: (ticks) => late(ticks.percentile(99)),
};

/** Each figure covers the time since the last scrape. The returned function stops the timer. */
export function reportLoopDelay(registry: Registry): () => void {
  const ticks = monitorEventLoopDelay({ resolution: INTERVAL_MS });
  ticks.enable();
  Object.entries(FIGURES).forEach(([figure, read], index, all) => {
    const name = `nodejs_eventloop_lag_${figure}_seconds`;
    registry.removeSingleMetric(name);
    new Gauge({
      name,
      help: `How late the event loop ran since the last scrape: ${figure}.`,
      registers: [registry],
      collect() {
        this.set(ticks.count > 0 ? read(ticks) : 0);
        if (index === all.length - 1) ticks.reset();
      },
    });
  });
  return () => void ticks.disable();
}
