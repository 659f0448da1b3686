import { ClusterIndex } from '../../../src/rolling-update/decide/cluster-index.js'
import { EvictionTracker } from '../../../src/rolling-update/decide/eviction-tracker.js'
import { Placements } from '../../../src/rolling-update/decide/placements.js'
import { clusterOf } from '../../support/simulation.js'

test.each([
  ['is still stopping', false, (pod) => [{ ...pod, terminating: true }]],
  ['has stopped', true, () => []]
])('where the pod that fills the only other node %s, a move finds room: %s', (_, moves, leave) => {
  const cluster = clusterOf({ size: 2, apps: [{ replicas: 2, request: 5000 }] })
  const [pod, other] = cluster.pods
  cluster.pods = [pod, ...leave(other)]
  const tracker = new EvictionTracker()
  const state = { members: cluster.nodes.map((node) => ({ node })), tracker, desired: 2, surge: 0 }
  const placements = new Placements(state, new ClusterIndex(cluster, tracker), cluster.nodes)
  expect(placements.tryMove(pod, () => true)).toBe(moves)
})
