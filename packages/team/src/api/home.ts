import * as z from "zod";

/** A version that a user should know of. `by`, `at` and `reason` are of its decision, or else of its request. */
export const HomeItem = z
  .object({
    skillId: z.string(),
    name: z.string(),
    author: z.string(),
    version: z.number(),
    /** The skill's newest version, told to its author alone. */
    newest: z.number().optional(),
    by: z.string(),
    at: z.string(),
    reason: z.string().optional(),
    /** Names this outcome of this request. Send it to dismiss the item. */
    mark: z.string(),
  })
  .meta({ id: "HomeItem" });
export type HomeItem = z.infer<typeof HomeItem>;

const Named = z.object({ id: z.string(), slug: z.string() });

/** Two team skills that came from one personal skill, before a rename withdrew the old name. */
export const DoubledName = z.object({ former: Named, successor: Named }).meta({ id: "DoubledName" });
export type DoubledName = z.infer<typeof DoubledName>;

const Group = z.object({ items: z.array(HomeItem), total: z.number() });

/** What needs a user. Each group holds its first few items, and how many there are. */
export const Home = z
  .object({
    /** The user's skills whose last request was rejected. */
    rejected: Group,
    /** The user's versions whose approval was revoked since they last asked for a review of that skill. */
    revoked: Group,
    /** Other people's requests, for a reviewer. */
    toReview: Group,
    /** Anyone's approved skills that the team does not have, for an admin. */
    toPublish: Group,
    /** The user's own such skills, for one who is no admin. */
    approved: Group,
    /** The user's own requests, which need somebody else. */
    requested: Group,
    /** The user's skills that hide a change to the team's. `version`, `author` and `at` are the team's. */
    hiding: Group,
    /** What the team may have under two names, for an admin. */
    doubled: Group.extend({ items: z.array(DoubledName) }),
  })
  .meta({ id: "Home" });
export type Home = z.infer<typeof Home>;
