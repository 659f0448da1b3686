import { countByZone } from '../../../src/model/zones.js'
import { spreadOf, updatePod } from '../../support/simulation.js'
import { virtualRollout } from '../../support/virtual-rollout.js'

const endOf = ({ cluster }) => spreadOf([...cluster.nodes.values()], [...cluster.pods.values()])

test.each([
  ['a spread constraint', { replicas: 6, spread: true }],
  ['anti-affinity', { replicas: 3, apart: 'zone' }],
  ['a node selector', { replicas: 1 }]
])('launches are aimed at the zones that %s needs', async (rule, app) => {
  const rollout = virtualRollout({ apps: [app] })
  const zone = rollout.cluster.nodes.get(rollout.start.pods[0].node).zone
  if (rule === 'a node selector')
    updatePod(rollout, () => true, { placement: { nodeSelector: { 'topology.kubernetes.io/zone': zone } } })
  expect((await rollout.roll()).error).toBeUndefined()
  expect(
    rollout
      .requests('scale-up')
      .map((request) => request.zone)
      .sort()
  ).toEqual(['zone-0', 'zone-1', 'zone-2'])
})

test('a wave gives back its surge from the fullest zones', async () => {
  const rollout = virtualRollout({ size: 8, zones: 2, apps: [] })
  await rollout.roll({ waves: [2], maxSurge: 2 })
  expect(rollout.requests('terminate').map(({ node }) => node.slice(0, 3))).toEqual(Array(8).fill('old'))
  expect([...countByZone(rollout.group.machines).values()]).toEqual([4, 4])
})

describe('a roll ends with even zones, and needs no further machine for that', () => {
  async function expectEven(rollout, settings) {
    expect((await rollout.roll(settings)).error).toBeUndefined()
    expect(rollout.requests('terminate').filter(({ node }) => node.startsWith('new-'))).toEqual([])
    expect(countByZone(rollout.group.machines)).toEqual(countByZone(rollout.start.nodes))
  }

  test.each([0, 1, 2, 3, 4, 5])('when the pods of old-%i are slow to stop', async (slow) => {
    const apps = [{ replicas: 6, limit: { maxUnavailable: 6 } }]
    const stop = ({ node }) => (node === `old-${slow}` ? 45 : 3)
    await expectEven(virtualRollout({ size: 6, apps }, { stop }), { maxSurge: 3, drainAhead: false })
  })

  test.each([2, 3, 4, 5])('when replacements show late, with a surge of %i', async (maxSurge) => {
    let boots = 0
    const rollout = virtualRollout({ size: 12, apps: [{ replicas: 4 }] }, { boot: () => 20 + (boots++ % 4) })
    const launch = rollout.group.launch.bind(rollout.group)
    rollout.group.launch = () => rollout.clock.after(2500, launch)
    await expectEven(rollout, { maxSurge })
  })
})

describe('three nodes with 25 pods', () => {
  const shape = { cpu: 16_000, apps: [2, 2, 3, 6, 12].map((replicas) => ({ replicas, limit: { maxUnavailable: 1 } })) }

  test.each([false, true])('end as well spread as they began, in place: %s', async (inPlace) => {
    const rollout = virtualRollout(shape, { inPlace })
    expect((await rollout.roll()).error).toBeUndefined()
    const { perNode, workloads } = endOf(rollout)
    expect(perNode.filter((pods) => pods < 5 || pods > 10)).toEqual([])
    expect(workloads).toEqual(spreadOf(rollout.start.nodes, rollout.start.pods).workloads)
  })

  test('are tried once for each workload, under a scheduler that puts them back', async () => {
    const rollout = virtualRollout(shape, { inPlace: true })
    const { cluster } = rollout
    const replace = cluster.createReplacement.bind(cluster)
    cluster.createReplacement = (pod) =>
      rollout.requests('upgrade').length < 3 ? replace(pod) : cluster.putPod({ ...pod, uid: `${pod.uid}-again` })
    expect((await rollout.roll()).error).toBeUndefined()
    const lastUpgrade = rollout.requests('upgrade').at(-1).at
    const owners = rollout.requests('evict').flatMap(({ at, pod }) => (at > lastUpgrade ? pod.owner : []))
    expect(owners.length).toBeGreaterThan(0)
    expect(owners).toEqual([...new Set(owners)])
  })

  test('are evened out by a run that resumes, too', async () => {
    const rollout = virtualRollout(shape, { inPlace: true })
    await rollout.roll({}, { interruptAt: 100 })
    expect((await rollout.roll()).error).toBeUndefined()
    expect(Math.min(...endOf(rollout).perNode)).toBeGreaterThanOrEqual(5)
  })
})

test.each([
  ['the only replica', { replicas: 1 }],
  ['a StatefulSet’s pod', { replicas: 3, kind: 'StatefulSet' }]
])('%s is never moved for the spread alone', async (_, app) => {
  const rollout = virtualRollout({ apps: [app, app, app] }, { inPlace: true })
  await rollout.roll()
  const lastUpgrade = rollout.requests('upgrade').at(-1).at
  expect([rollout.requests('evict').filter(({ at }) => at > lastUpgrade), Math.min(...endOf(rollout).perNode)]).toEqual(
    [[], 0]
  )
})
