const words = (text: TemplateStringsArray): Set<string> => new Set(text.join('').trim().split(/\s+/));

/** What a goal can begin with. Word shape cannot tell "Rescue the mill" from "World domination", so they are listed. */
export const VERBS = words`
  abolish accept achieve acquire admit adopt advance advise aid amass answer appeal appease apply arm arrange arrest ask
  assassinate assemble assist atone attack attend attract avenge avert avoid awaken bake balance ban banish bargain be
  beat become befriend beg begin betray bind blackmail block borrow break breed brew bribe bring build burn bury buy call
  calm capture care carry carve catalogue catch challenge change chart chase cheat check choose claim clean cleanse clear
  climb close collect come complete compose conceal confess confront conquer consolidate contact control convert convince
  cook corner count cover craft create cross crush cure cut deal decipher decode defeat defend deliver demand destroy
  determine develop dig discover discredit divert do dominate drain draw drink drive earn educate eliminate end endure
  enforce enjoy enlist ensure enter escape escort establish evade expand expel explore expose feed fetch fight figure
  fill find finish fix flee follow force forge forget forgive found frame free fulfil fulfill fund gain gather get give go
  grow guard guide halt harvest have heal help hide hire hold honor honour host hunt identify impress improve increase
  infiltrate inherit inspire invent investigate join keep kill lay lead learn leave liberate lift list live locate look
  lure maintain make manage map marry master measure meet mend move negotiate obtain open organise organize oust outdo
  outlast outlive outwit overcome oversee overthrow own paint pass patch patrol pay perfect perform persuade plan plant
  play post pray prepare preserve prevent procure profit protect prove provide publish punish purge pursue put question
  raid raise rally reach read rebuild reclaim reconcile record recover recruit redeem reform regain remain remember
  remove renew reopen repair repay replace report rescue research resist resolve restore retake retire retrieve return
  reunite reveal revive rid rise rob root ruin rule run sabotage safeguard sail save scrape seal search secure see seek
  seize sell send serve set settle share shelter show shut silence slay smuggle solve sound speak spread spy stand start
  stay steal stop study summon supply support survive take talk tame teach tell tend test throw topple trace track trade
  train translate trap travel trick turn uncover undermine understand undo unearth unite unlock unmask unseat uphold use
  usurp visit wait wake walk warn watch weaken win wipe woo work write
`;

/** Those that make a whole goal alone. */
export const LONE_VERBS = words`atone confess endure escape flee hide marry retire survive travel win`;
