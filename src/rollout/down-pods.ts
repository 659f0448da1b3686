import type { AllowEntry } from '../model/allow.js'
import { isMovable, isServing, type Pod } from '../model/cluster.js'
import { Failure } from '../model/errors.js'
import { waitUntil } from '../providers/contract/phase-context.js'
import type { GroupStep } from '../providers/contract/roles.js'
import type { ClusterIndex } from '../rolling-update/decide/cluster-index.js'
import { isExcusedPod } from '../rolling-update/decide/excused.js'
import { readIndex, type RollEnvironment } from '../rolling-update/execute/spec.js'
import { waitForWorkload } from '../rolling-update/execute/waits.js'

/**
 * Notes the pods that are down on a group's nodes before a rollback, and gives the wait for the workloads of those that
 * it then moves. One that stays down has another cause, and is only named.
 */
export async function noteDownPods(
  env: RollEnvironment,
  { phase, state, declared }: GroupStep
): Promise<() => Promise<void>> {
  const down = phase.reason === 'rollback' ? downOn(new Set(state.nodes), await readIndex(env), env.allow) : []

  async function stillDown(): Promise<string | undefined> {
    const index = await readIndex(env)
    const first = down.find(
      (pod) =>
        index.remainingPods(pod).every(({ uid }) => uid !== pod.uid) &&
        index.readyCount(pod) < env.tracker.replicasOf(pod, index)
    )
    return first && waitForWorkload(first, env, index)
  }
  return async () => {
    if (down.length === 0) return
    await waitUntil(env, { timeout: declared.rollout.readyTimeout, nextStep: '' }, stillDown).catch(
      (error: unknown) => {
        if (!(error instanceof Failure) || env.signal.aborted) throw error
        env.progress.waiting(undefined)
        env.progress.changed(`The nodes are back. ${error.message}`)
      }
    )
  }
}

const downOn = (nodes: Set<string>, index: ClusterIndex, allow: AllowEntry[]): Pod[] =>
  index.cluster.pods.filter(
    (pod) =>
      nodes.has(pod.node ?? '') &&
      isMovable(pod) &&
      !isServing(pod) &&
      index.getsReplacement(pod) &&
      !isExcusedPod(allow, pod, index.workloadOf(pod))
  )
