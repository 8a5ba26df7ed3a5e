/** What each example prints, in the workspace and from the packed libraries alike. */
export const PRINTS = {
  'actor.ts': /^idle.*\n.*priority.* 0\n.*priority.* 1\n.*over/,
  'bot.ts': /^(1[1-9]|20) : \d, 0 errors$/m,
  'card.ts': /^Ana 21, Ben 17$/m,
  'cast.ts': /announce.*choose.*targets.*divide.*legality.*cost.*mana.*pay.*casting\.cast/s,
  'house-rule.ts': /^Refused by rule 601\.2h\nCast with one Forest$/m,
  'keyword.ts': /^Ben has milled two cards$/m,
};
