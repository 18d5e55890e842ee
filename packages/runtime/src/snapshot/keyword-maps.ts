import { type KeywordMap, readKeywordFile } from "@skillyard/resolver";

/** Makes the function that reads each keyword file once. */
export function keywordReader(home: string): (file: string) => Promise<KeywordMap> {
  const maps = new Map<string, KeywordMap>();
  return async (file) => {
    const map = maps.get(file) ?? (await readKeywordFile(file, { home }));
    maps.set(file, map);
    return map;
  };
}
