// A match's history, read as a video player buffers: in stretches that each start from a snapshot.
import { refusalOf } from '../../api/refusal.ts';
import { type Frame, FrameMaker } from './frames.ts';
import type { MatchEventsQuery, MatchEventsQueryVariables } from './operations.generated.ts';

export const STRETCH_VERSIONS = 50;

export type ReadEvents = (range: Omit<MatchEventsQueryVariables, 'id'>) => Promise<MatchEventsQuery>;

interface Stretch {
  firstVersion: number;
  frames: Frame[];
  maker?: FrameMaker;
  /** Its reads take turns, since each goes on where the last one ended. */
  reading: Promise<unknown>;
}

export class Recording {
  readonly #stretches = new Map<number, Stretch>();

  constructor(
    private readonly read: ReadEvents,
    private readonly firstVersion: number,
  ) {}

  /** Undefined until it has been loaded. */
  frameAt(version: number): Frame | undefined {
    const stretch = this.#stretchWith(version);
    return stretch.frames[version - stretch.firstVersion];
  }

  /** The last loaded frame of this version's stretch. */
  newestNear(version: number): Frame | undefined {
    return this.#stretchWith(version).frames.at(-1);
  }

  /** The loaded frames without a gap around this version, as far as the stretches before and after its own. */
  framesAround(version: number): Frame[] {
    const [before = [], own = [], after = []] = [-1, 0, 1].map(
      (offset) => this.#stretchWith(version + offset * STRETCH_VERSIONS).frames,
    );
    const isWhole = (frames: Frame[]): boolean => frames.length === STRETCH_VERSIONS;
    return [...(isWhole(before) ? before : []), ...own, ...(isWhole(own) ? after : [])];
  }

  /** Loads the stretch with this version, as far as the match has come. */
  load(version: number, lastVersion: number): Promise<void> {
    if (version < this.firstVersion) return Promise.resolve();
    const stretch = this.#stretchWith(version);
    const length = Math.min(STRETCH_VERSIONS, lastVersion - stretch.firstVersion + 1);
    const filled = stretch.reading.then(() => this.#fill(stretch, length));
    stretch.reading = filled.catch(() => undefined);
    return filled;
  }

  #stretchWith(version: number): Stretch {
    const index = Math.floor((version - this.firstVersion) / STRETCH_VERSIONS);
    const firstVersion = this.firstVersion + index * STRETCH_VERSIONS;
    const stretch = this.#stretches.get(index) ?? { firstVersion, frames: [], reading: Promise.resolve() };
    this.#stretches.set(index, stretch);
    return stretch;
  }

  async #fill(stretch: Stretch, length: number): Promise<void> {
    let pageSize = STRETCH_VERSIONS;
    while (stretch.frames.length < length) {
      const first = Math.min(pageSize, STRETCH_VERSIONS - stretch.frames.length);
      try {
        await this.#readPage(stretch, first);
      } catch (error) {
        // Events that each change hundreds of cards do not all fit in one answer.
        if (refusalOf(error).code !== 'LIMIT_EXCEEDED' || first === 1) throw error;
        pageSize = Math.ceil(first / 4);
      }
    }
  }

  async #readPage(stretch: Stretch, first: number): Promise<void> {
    const afterVersion = stretch.firstVersion + stretch.frames.length - 1;
    const { match } = await this.read({ afterVersion, first, withCards: !stretch.maker });
    if (!match?.events.nodes.length) throw new Error(`The server has no version ${afterVersion + 1} of this match.`);
    const maker = (stretch.maker ??= new FrameMaker(match.at?.cards ?? []));
    stretch.frames.push(...match.events.nodes.map((event) => maker.next(event)));
  }
}
