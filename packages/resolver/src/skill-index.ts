import { SkillyardError } from "@skillyard/core";
import { collect, type Layer, layerOf } from "./collection.js";
import { type Confidence, confidenceOf } from "./confidence.js";
import type { SkillDocument } from "./document-terms.js";
import { explain } from "./explain.js";
import { FIT } from "./fit.js";
import type { DocumentAddress } from "./rank.js";
import { readRequest } from "./request.js";
import { DEFAULT_MIN_SCORE, type Signals, scoresOf } from "./score.js";
import { openSegment, type ReadBytes } from "./segment.js";
import { serializeIndex } from "./serialize.js";
import { contenders } from "./signals.js";

/** How many matches a search returns, unless told otherwise. */
export const DEFAULT_LIMIT = 3;

/** A document that answers a request. */
export interface RankedMatch<T> {
  document: T;
  /** From 0 to 1, whatever the limit. */
  score: number;
  confidence: Confidence;
  /** What orders the matches: about 1 for each rare word of the request that is in the description. */
  evidence: number;
  /** What the scores were made from; the same for all matches of a search. Their names may change in any release. */
  signals: Signals;
  /** The request's own words that matched, weightiest first. */
  matched: string[];
  /** One line: which words matched in which fields, with their weights. */
  why: string;
}

/** How many matches to return, and how good they must be. */
export interface SearchOptions {
  /** A whole number, or `Infinity`. */
  limit?: number | undefined;
  /** With 0, whatever shares a word with the request is returned. */
  minScore?: number | undefined;
}

/** Skills, ready to be ranked for a request. */
export interface SkillIndex<T> {
  /** The matches for a request, best first; ties are in document order. */
  search(query: string, options?: SearchOptions): RankedMatch<T>[];
  /** Another index, which reads only the added documents and scores as one made anew would. Added documents win ties. */
  amend(change: { add?: readonly (T & SkillDocument)[]; remove?: (document: T) => boolean }): SkillIndex<T>;
}

/** Bytes from `serializeIndex`, and the documents that they were made from. */
export interface IndexPart<T> {
  read: ReadBytes;
  /** The document at a place in the order in which they were serialized. A search asks for its matches and their ties. */
  documentAt(place: number): T;
  /** The places of the documents to leave out. */
  removed: readonly number[];
}

/** Indexes skills by name, description and body. Their text is read once, here. */
export function createIndex<T extends SkillDocument>(documents: readonly T[]): SkillIndex<T> {
  return indexOver([inMemory(documents)]);
}

/** Ranks saved parts as `createIndex` would rank their remaining documents, sorted by `order`. */
export function openIndex<T>(parts: readonly IndexPart<T>[], order: (a: T, b: T) => number): SkillIndex<T> {
  return indexOver(
    parts.map((part) => ({
      ...layerOf(openSegment(part.read), part.removed),
      documentAt: (place) => part.documentAt(place),
      order,
    })),
  );
}

interface DocumentLayer<T> extends Layer {
  documentAt(place: number): T;
  /** Breaks ties among the layers that have it. The others come first, and are in order already. */
  order?(a: T, b: T): number;
}

function inMemory<T extends SkillDocument>(given: readonly T[]): DocumentLayer<T> {
  const documents = [...given];
  const bytes = serializeIndex(documents);
  const segment = openSegment((offset, length) => bytes.subarray(offset, offset + length));
  return { ...layerOf(segment, []), documentAt: (place) => itemAt(documents, place) };
}

function indexOver<T>(layers: readonly DocumentLayer<T>[]): SkillIndex<T> {
  const collection = collect(layers);
  return {
    search(query, { limit = DEFAULT_LIMIT, minScore = DEFAULT_MIN_SCORE } = {}) {
      assertOptions(limit, minScore);
      const fetched = new Map<DocumentAddress, T>();
      const documentOf = (address: DocumentAddress): T => {
        const document = fetched.get(address) ?? itemAt(layers, address.layer).documentAt(address.document);
        fetched.set(address, document);
        return document;
      };
      const breakTie = (a: DocumentAddress, b: DocumentAddress): number => {
        const order = layers[a.layer]?.order && layers[b.layer]?.order;
        return order?.(documentOf(a), documentOf(b)) || a.layer - b.layer || a.document - b.document;
      };

      const request = readRequest(collection, query);
      const { candidates, signals } = contenders(collection, request, limit, breakTie);
      const shares = candidates.map(({ evidence }) => evidence / (candidates[0]?.evidence ?? 1));
      const scores = scoresOf(FIT, signals, shares);
      return candidates.slice(0, limit).flatMap((candidate, place) => {
        const { isNamed, evidence } = candidate;
        const score = isNamed ? 1 : (scores[place] ?? 0);
        if (score < minScore) return [];
        const document = documentOf(candidate);
        return [
          { document, score, confidence: confidenceOf(score), evidence, signals, ...explain(request, candidate) },
        ];
      });
    },
    amend({ add = [], remove }) {
      const kept = remove ? layers.map((layer) => without(layer, remove)) : layers;
      return indexOver<T>(add.length > 0 ? [inMemory<T & SkillDocument>(add), ...kept] : kept);
    },
  };
}

function without<T>(layer: DocumentLayer<T>, remove: (document: T) => boolean): DocumentLayer<T> {
  const removed: number[] = [];
  for (let place = 0; place < layer.segment.documentCount; place++) {
    if (layer.isRemoved[place] || remove(layer.documentAt(place))) removed.push(place);
  }
  return { ...layer, ...layerOf(layer.segment, removed) };
}

function itemAt<T>(items: readonly T[], index: number): T {
  const item = items[index];
  if (item === undefined) throw new RangeError(`There is nothing at address ${index} of ${items.length}.`);
  return item;
}

function assertOptions(limit: number, minScore: number): void {
  if (!(limit >= 0 && Math.floor(limit) === limit)) {
    throw new SkillyardError("invalid-limit", `The limit is ${limit}, which is not a number of skills.`, {
      fix: `Give a whole number, such as ${DEFAULT_LIMIT}.`,
    });
  }
  if (Number.isNaN(minScore)) {
    throw new SkillyardError("invalid-min-score", "The minimum score is not a number.", {
      fix: `Give a number from 0 to 1, such as ${DEFAULT_MIN_SCORE}.`,
    });
  }
}
