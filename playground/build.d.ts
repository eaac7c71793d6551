// What scripts/build-playground.js provides.
declare const WORKER_FILES: Record<string, string>;
declare const TOUR_FILES: Record<string, string>;
declare module '*.css';
