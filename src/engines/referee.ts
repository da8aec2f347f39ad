// Decides when algorithm "auto" should move between tiles and HashLife.
//
// Tiles have a steady cost per generation. HashLife's cannot be foreseen: it is slow while it learns a pattern, and
// then may be faster beyond any measure. So HashLife is given trials. It starts with a stake of work, earns what
// each generation would have cost on tiles, and loses the pattern when the stake is gone. Stakes are sized so that
// lost trials add little to a run that tiles could finish, and take most of a run that they never could.

/** The work to move one tile's cells to the other engine, and the overhead of any move. */
const MOVE_WORK_PER_TILE = 2000;
const MOVE_WORK = 200_000;

function moveWork(tiles: number): number {
  return MOVE_WORK + tiles * MOVE_WORK_PER_TILE;
}

export class Referee {
  /** The latest cost of a generation on tiles. */
  private tileRate = 0;
  /** Work on tiles: in all, since a generation was last completed, and when the last trial began. */
  private tileWork = 0;
  private unratedWork = 0;
  private lastTrial = 0;
  /** The work that failed trials have wasted. */
  private lost = 0;
  private stake = 0;
  private balance = 0;

  clone(): Referee {
    return Object.assign(new Referee(), this);
  }

  /** Records a slice on tiles, and says whether HashLife should have a trial now. */
  favorsHashLife(work: number, completed: number, left: number, countTiles: () => number): boolean {
    this.tileWork += work;
    this.unratedWork += work;
    if (!completed) return false;
    this.tileRate = this.unratedWork / completed;
    this.unratedWork = 0;
    const ahead = left * this.tileRate;
    if (ahead < MOVE_WORK || this.tileWork < 1.5 * this.lastTrial) return false;
    const affordable = Math.min(8 * this.tileWork, ahead / 16) + this.tileWork / 8;
    const stake = Math.min(affordable - this.lost, ahead / 2);
    const moving = 2 * moveWork(countTiles());
    if (stake < 2 * moving) return false;
    this.lastTrial = this.tileWork;
    this.lost += stake;
    this.stake = this.balance = stake - moving;
    return true;
  }

  /** For a pattern that is on HashLife without a trial, so that tiles have not been measured on it. */
  assume(tiles: number, workPerTile: number): void {
    this.tileRate = tiles * workPerTile;
    this.stake = this.balance = 2 * moveWork(tiles);
  }

  /** Records a slice on HashLife, and says whether its stake is gone. */
  favorsTiles(work: number, completed: number, left: number): boolean {
    // Old winnings are capped, so that they cannot pay for a later stream of single steps.
    const most = Math.max(this.stake, (left * this.tileRate) / 4);
    this.balance = Math.min(this.balance + completed * this.tileRate - work, most);
    if (this.balance > 2 * this.stake) this.lost = 0;
    return this.balance < 0 && left > 0;
  }

  /** Whether moving this many tiles costs less than HashLife has lost. If not, HashLife's stake is doubled. */
  isWorthMoving(tiles: number, canMove: boolean): boolean {
    if (canMove && moveWork(tiles) <= this.stake - this.balance) return true;
    this.stake = this.balance = Math.min(2 * this.stake + MOVE_WORK, Number.MAX_VALUE);
    return false;
  }
}
