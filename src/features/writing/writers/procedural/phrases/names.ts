/** Lend their sound to a lore with too few names of its own. */
export const SPARE_NAMES = `amsel bertil corwen dunya edrun farro gessim halvik ildo jorun kestra lomax merrit noldan
  osric pellam quenby rudna sabeth tolver ulmar vesna wendel yarrow brisco tamsin odell harkin`.split(/\s+/);

/** Parts of a name that say nothing of how its people's names sound. */
export const NOT_A_NAME =
  /^(the|and|old|young|lord|lady|sir|dame|king|queen|captain|master|mother|father|brother|sister|saint|doctor|prophet|god|gods|one|untitled)$/;

/** Not rude enough for the obscenity list, but no name to go through a season with. */
export const UNFORTUNATE =
  /ass|bum|poo|pee|piss|fart|turd|anus|anal|dick|cock|tit|nig|fag|cum|nazi|jew|moron|urin|semen|vomit|dung|dumb|barf|pedo|pube|hell|satan|labia|vulv|boner|horn[yi]|^(dead|dying|kill|lice|loser|tard)/;
