import type { RolloutSettings } from '../../model/declaration.js'
import type { Member } from '../decide/state.js'
import { notHealthy } from './deadlines.js'
import { RecoveryWatch } from './recovery-watch.js'
import { readIndex, type RollEnvironment } from './spec.js'
import { waitForHealthOf } from './waits.js'

const POLL_MILLISECONDS = 1000

/** Waits for the user's gates and for the operators with pods on the nodes, around a roll that someone else paces. */
export async function passHealthGates(
  env: RollEnvironment,
  settings: Pick<RolloutSettings, 'gates'>,
  nodes: string[],
  when: 'before' | 'after'
): Promise<void> {
  const { clock, signal, progress } = env
  const watch = new RecoveryWatch(env, { settings })
  const names = new Set(nodes)
  const startedAt = clock.now()
  for (let isFirst = true; ; isFirst = false) {
    const index = await readIndex(env)
    const members = index.cluster.nodes
      .filter(({ name }) => names.has(name))
      .map((node): Member => ({ id: node.name, node, old: true, ready: node.ready, joining: false, stage: 'serving' }))
    if (isFirst && when === 'after') watch.assumeDisrupted(members, index)
    const recovering = await watch.update(members, index, false)
    progress.waiting(waitForHealthOf(recovering))
    if (recovering.length === 0) return
    const pause = env.reasonToWindDown()
    if (pause) throw pause
    for (const { guarded, fault } of recovering)
      if (fault && clock.now() - startedAt >= guarded.timeout * 1000) throw notHealthy(guarded, fault, guarded.timeout)
    await clock.sleep(Math.max(POLL_MILLISECONDS, index.cluster.pods.length / 20), signal)
  }
}
