// Decides when algorithm "auto" should move between tiles and HashLife.
//
// Tiles have a steady cost per generation. HashLife's cannot be foreseen: it is slow while it learns a pattern, and
// then may be faster beyond any measure. So HashLife is given trials. It starts with a stake of work, earns what
// each generation would have cost on tiles, and loses the pattern when the stake is gone. Lost trials add
// about half at most to a run that tiles could finish, and take most of a run that they never could. The constants
// were fitted to soups and to Golly's pattern collection, over single runs and loops of runs.

/** The work to move one tile's cells to the other engine, and the overhead of any move. */
const MOVE_WORK_PER_TILE = 600;
const MOVE_WORK = 400_000;
/** A stake too small to pay for this many generations on tiles is gone before HashLife has learnt anything. */
const LEARNING_GENERATIONS = 1024;
const LEAST_STAKE = 4_000_000;
/** What a long run may stake before tiles have shown that the pattern stays busy. */
const OPENING_STAKE = 30_000_000;
/** HashLife gains nothing on a stream of runs that are shorter than this. */
export const SHORT_RUN = 16;

function moveWork(tiles: number): number {
  return MOVE_WORK + tiles * MOVE_WORK_PER_TILE;
}

export class Referee {
  /** The latest cost of a generation on tiles, and how many tiles there were when HashLife took over. */
  private tileRate = 0;
  private tiles = 0;
  /** Work on tiles: in all, since a generation was last completed, and before the present run. */
  private tileWork = 0;
  private unratedWork = 0;
  private earlierWork = 0;
  /** The work that failed trials have wasted. */
  private lost = 0;
  /** Each failure raises it, since one large trial teaches HashLife more than several small ones. */
  private leastStake = LEAST_STAKE;
  private stake = 0;
  /** What is left of HashLife's stake and winnings. */
  balance = 0;

  clone(): Referee {
    return Object.assign(new Referee(), this);
  }

  /** Records a slice on tiles, and says whether HashLife should have a trial now. */
  favorsHashLife(work: number, completed: number, left: number, tiles: number): boolean {
    this.tileWork += work;
    this.unratedWork += work;
    if (!completed) return false;
    this.tileRate = this.unratedWork / completed;
    this.unratedWork = 0;
    if (!left) this.earlierWork = this.tileWork;
    const ahead = left * this.tileRate;
    // A young soup's rate soon falls, so early on the work ahead is far less than it looks.
    const opening = Math.min(OPENING_STAKE, ahead / 8);
    const forThisRun = Math.min(opening + 2 * this.tileWork, ahead / 2);
    // A caller that has made runs before will probably make more.
    const forLaterRuns = this.earlierWork / 2;
    const moving = moveWork(tiles);
    const stake = forThisRun + forLaterRuns - this.lost - moving;
    if (stake < this.leastStake + LEARNING_GENERATIONS * this.tileRate) return false;
    this.leastStake = 2 * stake;
    this.lost += stake + 2 * moving;
    this.#open(stake, tiles);
    return true;
  }

  /** For a pattern that is on HashLife without a trial, so that tiles have not been measured on it. */
  assume(tiles: number, workPerTile: number): void {
    this.tileRate = tiles * workPerTile;
    this.#open(2 * moveWork(tiles), tiles);
  }

  /** Records a slice on HashLife. */
  charge(work: number, completed: number, left: number): void {
    // Old winnings are capped, so that they cannot pay for a later stream of single steps.
    const most = Math.max(this.stake, (left * this.tileRate) / 4);
    this.balance = Math.min(this.balance + completed * this.tileRate - work, most);
    if (this.balance <= 2 * this.stake) return;
    this.lost = 0;
    this.leastStake = LEAST_STAKE;
  }

  /** Once HashLife's stake is gone: whether to move this many tiles. If not, it gets a larger stake. */
  favorsTiles(tiles: number, canMove: boolean): boolean {
    // HashLife was paid too little if the pattern has grown, since tiles would have slowed down.
    const growth = tiles / (this.tiles || 1);
    if (growth > 2) this.tileRate *= growth;
    else if (canMove && moveWork(tiles) <= this.stake - this.balance) return true;
    this.#open(Math.min(2 * this.stake + MOVE_WORK, Number.MAX_VALUE), growth > 2 ? tiles : this.tiles);
    return false;
  }

  #open(stake: number, tiles: number): void {
    this.stake = this.balance = stake;
    this.tiles = tiles;
  }
}
