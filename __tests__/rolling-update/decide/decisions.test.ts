import { DEFAULT_ROLLOUT } from '../../../src/model/declaration.js'
import { countByZone } from '../../../src/model/zones.js'
import { policyOf, wavesOf } from '../../../src/rolling-update/decide/state.js'
import { pod } from '../../support/cluster.js'
import { clusterOf, onRequest, rolls, simulationOf, spreadOf } from '../../support/simulation.js'

const one = { maxUnavailable: 1 }
const many = (count, app) => Array(count).fill(app)
const STANDARD = {
  size: 24,
  apps: [...many(30, { replicas: 4, limit: one }), ...many(6, { replicas: 20, limit: { maxUnavailable: '10%' } })]
}

async function roll(start, settings, timings) {
  const simulation = simulationOf(start, timings)
  const { clock, cluster, group } = simulation
  const moves = []
  onRequest(simulation, (move) =>
    moves.push({ ...move, at: clock.now() / 1000, cordoned: cluster.nodes.get(move.pod?.node)?.cordoned })
  )
  const ended = await rolls(simulation, settings)
  return {
    ended,
    group,
    cluster,
    seconds: clock.now() / 1000,
    of: (type) => moves.filter((move) => move.type === type)
  }
}

const run = (shape, settings, timings) => roll(clusterOf(shape), settings, timings)

test('the standard scenario takes at most 101 s against a limit of 80, and ends as well spread as it began', async () => {
  const start = clusterOf(STANDARD)
  const { seconds, cluster, of } = await roll(start)
  const { perNode, workloads } = spreadOf([...cluster.nodes.values()], [...cluster.pods.values()])
  expect(seconds).toBeLessThanOrEqual(101)
  expect(of('evict').length).toBeLessThanOrEqual(1.1 * 240)
  expect(perNode.filter((pods) => pods < 6 || pods > 13)).toEqual([])
  expect(workloads).toEqual(spreadOf(start.nodes, start.pods).workloads)
})

test('with drainAhead: true it takes 93 s, each pod moves once, and the last nodes stay empty', async () => {
  const { seconds, group, cluster, of } = await run(STANDARD, { drainAhead: true })
  expect({ seconds, evictions: of('evict').length }).toEqual({ seconds: 93, evictions: 240 })
  expect([...countByZone(group.machines).values()]).toEqual([8, 8, 8])
  expect(spreadOf([...cluster.nodes.values()], [...cluster.pods.values()]).perNode).toContain(0)
})

test('without draining ahead only cordoned nodes lose pods, and it takes longer', async () => {
  const { seconds, of } = await run(STANDARD, { drainAhead: false })
  const fromOld = of('evict').filter(({ pod }) => pod.node.startsWith('old-'))
  expect(new Set(fromOld.map(({ cordoned }) => cordoned))).toEqual(new Set([true]))
  expect(seconds).toBeGreaterThan(100)
})

test('nothing is terminated before a new node has run a pod, even a node that is empty', async () => {
  const { of } = await run({ size: 4, apps: [{ replicas: 2 }] }, { maxSurge: 2, drainAhead: false })
  expect(of('terminate')[0].at).toBe(20 + 5)
})

test('until then it takes only pods that their workloads can spare', async () => {
  const { of } = await run({ size: 1, apps: [{ replicas: 1 }, { replicas: 4 }] })
  expect(
    of('evict')
      .filter(({ at }) => at < 25)
      .map(({ pod }) => pod.owner)
  ).toEqual(['default/app1'])
})

test('a workload with no budget loses a quarter of its pods at a time', async () => {
  const { of } = await run({ size: 1, apps: [{ replicas: 8 }] })
  const times = of('evict').map(({ at }) => at)
  expect(Math.max(...times.map((time) => times.filter((other) => other === time).length))).toBe(2)
})

test.each([
  [4, 1],
  [12, 12]
])('of %i evictions that one budget allows at once, %i are asked for at a time', async (replicas, atOnce) => {
  const simulation = simulationOf(clusterOf({ size: 1, apps: [{ replicas, limit: { maxUnavailable: replicas } }] }))
  const { cluster, clock } = simulation
  const evict = cluster.evict.bind(cluster)
  let [open, most] = [0, 0]
  cluster.evict = async (evicted) => {
    most = Math.max(most, ++open)
    await clock.sleep(10)
    open--
    return evict(evicted)
  }
  // A new node that runs a pod has proved the image, so that nothing but the budget limits the drain.
  await simulation.group.scaleUp(1)
  await clock.run(clock.sleep(20_000))
  cluster.putPod(pod({ name: 'proof-0', node: 'new-0', requests: { cpu: 0 } }))
  expect([await rolls(simulation), most]).toEqual([true, atOnce])
})

test('a pod that fits on no new node is never evicted', async () => {
  const cluster = clusterOf({ size: 2, apps: [{ replicas: 1 }] })
  cluster.pods[0].placement = { nodeSelector: { 'kubernetes.io/hostname': cluster.pods[0].node } }
  const { ended, of } = await roll(cluster)
  expect({ ended, evicted: of('evict') }).toEqual({ ended: false, evicted: [] })
})

test('a very slow pod is started on in the first wave', async () => {
  const apps = [...STANDARD.apps, { replicas: 1, preStopSeconds: 60 }]
  const { of } = await run({ size: 24, apps }, {}, { stop: (pod) => 3 + pod.preStopSeconds })
  expect(of('evict').find(({ pod }) => pod.preStopSeconds > 0).at).toBeLessThanOrEqual(25)
})

test('small pods wait for a large one that they would otherwise crowd out', async () => {
  const { ended, of } = await run(
    {
      size: 2,
      zones: 1,
      apps: [{ replicas: 2, request: 5000, limit: one }, ...many(6, { replicas: 1, request: 1000 })]
    },
    { maxSurge: 2 }
  )
  expect({ ended, evictions: of('evict').length }).toEqual({ ended: true, evictions: 8 })
})

test.each([
  ['hands a lone pod over', {}, true],
  ['declines with a volume that only one node can mount', { zonal: true }, false],
  ['declines for a StatefulSet', { kind: 'StatefulSet' }, false]
])('under a budget of minAvailable: 1, singleReplica: surge %s', async (_, app, moves) => {
  const { ended, of, cluster } = await run(
    { size: 1, apps: [{ replicas: 1, limit: { minAvailable: 1 }, ...app }] },
    { singleReplica: 'surge' }
  )
  expect([ended, of('hand-over').length, cluster.pods.has('uid-default-app0-0')]).toEqual([
    moves,
    Number(moves),
    !moves
  ])
  if (moves) expect(of('evict').map(({ at }) => at)).toEqual([25])
})

test.each([
  [{ maxSurge: '25%' }, 5, { maxSurge: 2, maxUnavailable: 0 }],
  [{ maxSurge: 0, maxUnavailable: '10%' }, 5, { maxSurge: 0, maxUnavailable: 1 }],
  [{ maxSurge: 1, maxUnavailable: '50%' }, 5, { maxSurge: 1, maxUnavailable: 2 }],
  [{ strategy: 'blue-green', maxUnavailable: 2 }, 5, { maxSurge: 5, maxUnavailable: 0 }]
])('%j of %i nodes is %j', (settings, size, counts) => {
  expect(policyOf({ ...DEFAULT_ROLLOUT, ...settings }, size, false)).toMatchObject(counts)
})

test.each([
  [{}, [20]],
  [{ canary: { count: 1, soak: 60 } }, [1, 21]],
  [{ canary: { count: '10%', soak: 0 }, waves: [3, '50%'] }, [2, 5, 15, 25]],
  [{ healthCheck: { url: 'http://127.0.0.1', timeout: 1 } }, [5, 10, 15, 20]]
])('with %j, the waves of 20 nodes end at %j', (given, ends) => {
  const settings = { ...DEFAULT_ROLLOUT, ...given }
  expect(wavesOf(settings, 20, policyOf(settings, 20, false)).map(({ upTo }) => upTo)).toEqual(ends)
})
