import type { AllowEntry } from '../model/allow.js'
import { isMovable, isServing, type Pod } from '../model/cluster.js'
import { Failure } from '../model/errors.js'
import { type PhaseContext, waitUntil } from '../providers/contract/phase-context.js'
import type { GroupStep } from '../providers/contract/roles.js'
import { ClusterIndex } from '../rolling-update/decide/cluster-index.js'
import { isExcusedPod } from '../rolling-update/decide/excused.js'
import { waitForWorkload } from '../rolling-update/execute/waits.js'
import type { LockedCluster } from './locked-cluster.js'

/**
 * Notes the pods that are down on a group's nodes before a rollback, and gives the wait for the workloads of those that
 * it then moves. One that stays down has another cause, and is only named.
 */
export async function noteRescued(
  locked: LockedCluster,
  run: PhaseContext,
  { phase, state, declared }: GroupStep
): Promise<() => Promise<void>> {
  const cluster = locked.startWatching(run.snapshot)
  const look = async () => new ClusterIndex(await cluster.view(run.signal), locked.tracker)
  const down = phase.reason === 'rollback' ? downOn(new Set(state.nodes), await look(), run.declaration.allow) : []

  async function stillDown(): Promise<string | undefined> {
    const index = await look()
    const first = down.find(
      (pod) =>
        index.remainingPods(pod).every(({ uid }) => uid !== pod.uid) &&
        index.readyCount(pod) < locked.tracker.replicasOf(pod, index)
    )
    return first && waitForWorkload(first, locked, index)
  }
  return async () => {
    if (down.length === 0) return
    await waitUntil(run, { timeout: declared.rollout.readyTimeout, nextStep: '' }, stillDown).catch(
      (error: unknown) => {
        if (!(error instanceof Failure) || run.signal.aborted) throw error
        run.progress.waiting(undefined)
        run.progress.changed(`The nodes are back. ${error.message}`)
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
