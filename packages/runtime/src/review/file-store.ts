import { join } from "node:path";
import { withLock } from "@skillyard/config";
import { writeFileAtomic } from "@skillyard/core";
import { readStoredFile, type StoredFormat, storedText } from "@skillyard/core/internal";
import { isReview, type Review, type ReviewKey, type ReviewStore } from "@skillyard/review";
import { versionFor } from "../store/terms-version.js";

const REVIEWS: StoredFormat<Review[]> = {
  name: "file of reviews",
  code: "review-store",
  version: 2,
  repair: "Repair it, or move it away and review the skills again. Until then nothing counts as approved.",
  decode({ reviews }, damaged) {
    if (!Array.isArray(reviews)) return undefined;
    const seen = new Set<string>();
    return reviews.map((review: unknown, index) => {
      if (!isReview(review)) throw damaged(`review ${index + 1} is not well formed`);
      // Two entries could disagree, and neither may be taken for the truth.
      if (seen.add(`${review.skill} ${review.digest}`).size <= index)
        throw damaged(`review ${index + 1} repeats an earlier one`);
      return review;
    });
  },
};

/** The reviews of one machine, read anew at every call. A file that cannot be read is an error, and is left as it is. */
export function createFileStore(stateDir: string): ReviewStore {
  const file = join(stateDir, "reviews.json");
  return {
    get: async (key) => readReviews(file).find((review) => isOf(review, key)),
    list: async (skill) => readReviews(file).filter((review) => skill === undefined || review.skill === skill),
    update: (key, change) =>
      withLock(file, async () => {
        const all = readReviews(file);
        const current = all.find((review) => isOf(review, key));
        const changed = change(current);
        if (changed === current) return changed;
        const reviews = current ? all.with(all.indexOf(current), changed) : [...all, changed];
        const version = versionFor(reviews.flatMap(({ history }) => history.map(({ terms }) => terms)));
        await writeFileAtomic(file, storedText(version, { reviews }), { mode: 0o600 });
        return changed;
      }),
  };
}

function isOf(review: Review, { skill, digest }: ReviewKey): boolean {
  return review.skill === skill && review.digest === digest;
}

function readReviews(file: string): Review[] {
  return readStoredFile(file, REVIEWS) ?? [];
}
