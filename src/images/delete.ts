import { badInput, notFound, Refusal } from '../common/refusal.ts';
import { quote } from '../common/text.ts';
import type { Database } from '../db/database.ts';
import { isAdmin, type Viewer } from '../users/viewer.ts';
import { type CachedImage, cachedImages, images } from './image.ts';
import { imageFileOf } from './url.ts';

/** The URL may be from before a change of the public URL. */
export async function deleteImage(db: Database, caller: Viewer, url: string): Promise<CachedImage> {
  const file = imageFileOf(url);
  if (!file) throw badInput('url', `url ${quote(url)} is not that of an uploaded picture.`);
  const image = await cachedImages.find(db, file.id);
  if (!image) throw notFound('Picture', file.id);
  if (image.owner !== caller.address && !isAdmin(caller))
    throw new Refusal('FORBIDDEN', 'Only the user who uploaded a picture, or an admin, can delete it.');
  await cachedImages.invalidateAfter(db, [image._id], images(db).deleteOne({ _id: image._id }));
  return image;
}
