// Well-known rules by name. A key is in lower case, with no spaces or punctuation.

const BOSCO = "R5,C0,M1,S34..58,B34..45,NM";

/** Each value is a rule's string. */
export const NAMED_RULES: Readonly<Record<string, string>> = {
  life: "B3/S23",
  conway: "B3/S23",
  conwayslife: "B3/S23",
  gameoflife: "B3/S23",
  conwaysgameoflife: "B3/S23",
  "2x2": "B36/S125",
  "34life": "B34/S34",
  amoeba: "B357/S1358",
  anneal: "B4678/S35678",
  antilife: "B0123478/S01234678",
  assimilation: "B345/S4567",
  coagulations: "B378/S235678",
  coral: "B3/S45678",
  daynight: "B3678/S34678",
  dayandnight: "B3678/S34678",
  diamoeba: "B35678/S5678",
  dotlife: "B3/S023",
  drylife: "B37/S23",
  eightlife: "B3/S238",
  flock: "B3/S12",
  fredkin: "B1357/S02468",
  gnarl: "B1/S1",
  highlife: "B36/S23",
  honeylife: "B38/S238",
  justfriends: "B2-a/S12",
  lifewithoutdeath: "B3/S012345678",
  livefreeordie: "B2/S0",
  longlife: "B345/S5",
  maze: "B3/S12345",
  mazectric: "B3/S1234",
  morley: "B368/S245",
  move: "B368/S245",
  pedestrianlife: "B38/S23",
  pseudolife: "B357/S238",
  replicator: "B1357/S1357",
  seeds: "B2/S",
  serviettes: "B234/S",
  stains: "B3678/S235678",
  tlife: "B3/S2-i34q",
  vote: "B5678/S45678",
  walledcities: "B45678/S2345",
  briansbrain: "/2/3",
  caterpillars: "124567/378/4",
  fireworks: "2/13/21",
  starwars: "345/2/4",
  bosco: BOSCO,
  boscosrule: BOSCO,
  bugs: BOSCO,
  waffle: "R7,C0,M1,S100..200,B75..170,NM",
};

/** Punctuation is ignored only within a name. At an end it makes another: "Conway--" and "Life*" are not Life. */
export function lookUp<T>(name: string, names: Readonly<Record<string, T>>): T | undefined {
  if (/^\p{P}|\p{P}$/u.test(name.trim())) return undefined;
  const key = name.toLowerCase().replace(/[\s\p{P}]/gu, "");
  return Object.keys(names).includes(key) ? names[key] : undefined;
}

export const definitionOf = (name: string): string | undefined => lookUp(name, NAMED_RULES);
