/** A clause that says what a skill is not for, up to the end of its sentence. */
const NOT_FOR =
  /\b(?:(?:do not|don't|never|should not|shouldn't) (?:be )?(?:use|trigger|invoke|load)d?|not (?:(?:intended|meant|suitable|designed) )?(?:for|when)|does not (?:cover|handle|apply|do)|skip (?:this )?(?:for|when|if))\b(?:[^.!?\n](?!(?<!not )\buse (?:for|when)\b)|[.!?](?=\S))*/gi;

/** Splits a description into what the skill is for, and what it says it is not for. */
export function purposeOf(description: string): { purpose: string; notFor: string } {
  let notFor = "";
  const purpose = description.replace(NOT_FOR, (clause) => {
    notFor += ` ${clause}`;
    return "";
  });
  return { purpose, notFor };
}
