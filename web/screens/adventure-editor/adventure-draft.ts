// The editor's work, and the inputs that it becomes.
import { Refusal } from '../../api/refusal.ts';
import type {
  CreateAdventureInput,
  EditAdventureInput,
  EditedAdventureFragment,
  EncounterPictureFragment,
} from './operations.generated.ts';

export const MAX_CHAPTERS = 50;

export interface ChapterDraft {
  /** Tells chapters apart while they move. */
  key: number;
  encounter: EncounterPictureFragment;
  story: string;
}

export interface AdventureDraft {
  name: string;
  description: string;
  imageUrl: string;
  lives: string;
  listed: boolean;
  chapters: ChapterDraft[];
}

export function draftOf(adventure: EditedAdventureFragment | undefined): AdventureDraft {
  return {
    name: adventure?.name ?? '',
    description: adventure?.description ?? '',
    imageUrl: adventure?.imageUrl ?? '',
    lives: String(adventure?.lives ?? ''),
    listed: adventure?.listed ?? true,
    chapters:
      adventure?.chapters.map(({ number, encounter, story }) => ({ key: number, encounter, story: story ?? '' })) ?? [],
  };
}

export function withChapter(chapters: ChapterDraft[], encounter: EncounterPictureFragment): ChapterDraft[] {
  return [...chapters, { key: Math.max(0, ...chapters.map(({ key }) => key)) + 1, encounter, story: '' }];
}

/** A move past either end changes nothing. */
export function moved(chapters: ChapterDraft[], from: number, to: number): ChapterDraft[] {
  const chapter = chapters[from];
  return chapter && chapters[to] ? chapters.toSpliced(from, 1).toSpliced(to, 0, chapter) : chapters;
}

/** Throws a `Refusal` for what is plainly missing, so that nobody is asked to confirm it. */
export function createInputOf(draft: AdventureDraft): CreateAdventureInput {
  const lives = draft.lives.trim();
  if (!draft.name.trim()) throw new Refusal('name must not be empty.', { field: 'name' });
  if (!/^([1-9]\d?)?$/.test(lives))
    throw new Refusal('lives must be a whole number from 1 to 99, or empty.', { field: 'lives' });
  if (draft.chapters.length === 0) throw new Refusal('An adventure needs at least one chapter.');
  return {
    ...presentationOf(draft),
    lives: lives ? Number(lives) : null,
    chapters: draft.chapters.map(({ encounter, story }) => ({ encounterId: encounter.id, story: story || null })),
  };
}

export function editInputOf(id: number, draft: AdventureDraft): EditAdventureInput {
  return { id, ...presentationOf(draft), stories: draft.chapters.map(({ story }) => story || null) };
}

function presentationOf({
  name,
  description,
  imageUrl,
  listed,
}: AdventureDraft): Omit<CreateAdventureInput, 'chapters'> {
  return { name, description: description || null, imageUrl: imageUrl || null, listed };
}
