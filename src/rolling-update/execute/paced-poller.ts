import type { Node } from '../../model/cluster.js'
import type { PacedPool, PacedView } from '../../providers/contract/paced-pool.js'
import type { Clock } from '../../util/clock.js'
import { backoff } from '../../util/retry.js'

/** Nothing announces a change of a paced pool, so it is read again, less often while it stays the same. */
export class PacedPoller {
  dueAt = 0
  private last?: PacedView
  private changedAt = 0

  constructor(
    private readonly pool: PacedPool,
    private readonly clock: Clock
  ) {}

  async pollIfDue(nodes: Node[]): Promise<PacedView> {
    if (this.last && this.clock.now() < this.dueAt) return this.last
    const view = await this.pool.view(nodes)
    const now = this.clock.now()
    if (JSON.stringify(view.machines) !== JSON.stringify(this.last?.machines)) this.changedAt = now
    const least = Math.max(400, 10 * view.machines.length)
    this.dueAt = now + backoff(0, Math.max(least, (now - this.changedAt) / 10), 15_000)
    return (this.last = view)
  }
}
