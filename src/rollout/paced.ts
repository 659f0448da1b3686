import type { Node } from '../model/cluster.js'
import { Stuck } from '../model/errors.js'
import type { PhaseContext } from '../providers/contract/phase-context.js'
import type { GroupStep } from '../providers/contract/roles.js'
import { wavesOf } from '../rolling-update/decide/state.js'
import { followingHolds, passWaves } from '../rolling-update/execute/group.js'
import { type PacedSpec, PacedUpdate } from '../rolling-update/execute/paced-update.js'
import { gatesOf, startRollEnvironment } from './driven.js'
import type { LockedCluster } from './locked-cluster.js'
import { nodeCommandsOf } from './node-commands.js'

interface Pacing extends Pick<PacedSpec, 'pool' | 'unwellBefore'> {
  /** Called with the group's nodes at each look. */
  follow: (nodes: Node[]) => Promise<void>
}

/** Releases a group's old nodes to its controller, wave by wave. */
export async function rollPaced(
  locked: LockedCluster,
  run: PhaseContext,
  step: GroupStep,
  { pool, unwellBefore, follow }: Pacing
): Promise<void> {
  const { name, phase, declared } = step
  const settings = declared.rollout
  const gates = gatesOf(locked, run, step)
  const resumed = gates.checkpoint.get()
  const update = new PacedUpdate(startRollEnvironment(locked, run), {
    name,
    provider: declared.provider,
    pool,
    settings,
    commands: nodeCommandsOf(run, { name, version: phase.version, settings }),
    isRollback: phase.reason === 'rollback',
    unwellBefore,
    async onSync({ nodes, busy, waitingFor }) {
      await follow(nodes)
      const canaryPassed = (gates.checkpoint.get()?.wavesPassed ?? 0) > 0
      locked.turns.giveWayIfBusy(step, { nodes: nodes.map((node) => node.name), busy, waitingFor }, { canaryPassed })
    }
  })

  const { total, held, waveSize, isGoingBack } = await update.start(resumed !== undefined)
  const progress = { wavesPassed: 0, unwellBefore, ...resumed, total: Math.max(total, resumed?.total ?? 0) }
  await gates.checkpoint.set(progress)
  try {
    const policy = { maxSurge: waveSize, maxUnavailable: 0 }
    const waves = followingHolds(
      held,
      () => update.countHeld(),
      (count) => (isGoingBack || progress.total === 0 ? [] : wavesOf(settings, progress.total - count, policy))
    )
    const isChecked = (await passWaves(update, name, waves, gates, progress)) && progress.wavesPassed > 0
    await update.replaceAll()
    // A controller that got ahead of its hold has left no wave to check, and a drain that hung may have ended since.
    if (!isGoingBack && !isChecked) await gates.passHealthCheck()
  } catch (error) {
    if (!(error instanceof Stuck)) throw error
    // The wave that it ended in is checked before other groups go on.
    if (!isGoingBack) await gates.passHealthCheck()
    throw Object.assign(error, { canaryPassed: progress.wavesPassed > 0 })
  } finally {
    await update.uncordon()
  }
  await gates.checkpoint.clear()
}
