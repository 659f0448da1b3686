export const id = 125;
export const ids = [125];
export const modules = {

/***/ 23055:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ portFindings)
/* harmony export */ });
/* harmony import */ var _knowledge_addons_version_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98260);
/* harmony import */ var _model_selectors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3441);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9323);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(37775);




function portFindings(addon, moves) {
    const used = addon.facts.ports.flatMap((port) => {
        const version = moves.find(({ to }) => (0,_knowledge_addons_version_js__WEBPACK_IMPORTED_MODULE_0__/* .inRange */ .r4)(to, port.versions))?.to;
        return version ? { ...port, version } : [];
    });
    const webhooks = used.filter(({ webhook }) => webhook);
    return [...policyFindings(addon, used), ...webhooks.flatMap((port) => firewallFindings(addon, port))];
}
function policyFindings(addon, used) {
    const { name, workload, evidence, facts } = addon;
    if (!workload)
        return [];
    if (!evidence?.policies)
        return used.some(({ webhook }) => webhook) ? [policiesUnread(addon)] : [];
    const policies = evidence.policies.filter(({ selector }) => (0,_model_selectors_js__WEBPACK_IMPORTED_MODULE_1__/* .selects */ .ko)(selector, workload.podLabels));
    if (policies.length === 0)
        return [];
    const blocked = used.filter((port) => !admits(policies, port));
    const webhook = blocked.find((port) => port.webhook);
    const moved = blocked.find(({ replaces }) => facts.ports.some((old) => old.port === replaces && admits(policies, old)));
    const added = blocked.find((port) => !(0,_knowledge_addons_version_js__WEBPACK_IMPORTED_MODULE_0__/* .inRange */ .r4)(addon.version ?? '', port.versions));
    const worst = webhook ?? moved ?? added;
    if (!worst)
        return [];
    const names = (0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .listNames */ .Zv)(policies.map((policy) => `${workload.namespace}/${policy.name}`));
    const others = blocked.filter((port) => port !== worst).map(describePort);
    return [
        {
            code: 'webhook-unreachable',
            severity: webhook ? 'blocker' : moved ? 'warning' : 'note',
            subject: name,
            message: `${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(name)} ${worst.version} listens on port ${describePort(worst)}, which the NetworkPolicy ${names} closes${webhook ? ' to the API server' : ''}.`,
            fix: [
                `Add an ingress rule for TCP ${worst.port}${webhook ? ', with no `from` or with the control plane’s addresses as an `ipBlock`' : ''}.`,
                ...(others.length > 0 ? [`Also closed: ${others.join(', ')}.`] : [])
            ].join(' ')
        }
    ];
}
const describePort = ({ port, purpose }) => `${port} (${purpose})`;
const covers = ({ from, to }, port) => from <= port && port <= to;
function admits(policies, { port, name, webhook }) {
    return policies
        .flatMap(({ rules }) => rules)
        .filter(({ outsiders }) => outsiders || !webhook)
        .some(({ ports }) => ports.some((open) => (typeof open === 'string' ? open === name : covers(open, port))));
}
function policiesUnread({ name, namespace = '' }) {
    return {
        code: 'not-checked',
        severity: 'warning',
        subject: name,
        message: `The NetworkPolicies of ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(namespace)} were not read, and one could close the webhook of ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(name)}.`,
        fix: 'Plan against the live cluster, with the right to list them.'
    };
}
function firewallFindings({ name, evidence }, port) {
    const closed = (evidence?.firewalls ?? []).filter(({ open }) => !open.some((range) => covers(range, port.port)));
    if (closed.length === 0)
        return [];
    const groups = (0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .listNames */ .Zv)((0,_util_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)(closed.flatMap(({ securityGroups }) => securityGroups)));
    return [
        {
            code: 'webhook-unreachable',
            severity: 'blocker',
            subject: name,
            message: `${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(name)} ${port.version} listens on port ${describePort(port)}, which no security group of ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .listNames */ .Zv)(closed.map(({ node }) => node))} opens to the control plane.`,
            fix: `Let the cluster’s security group reach TCP ${port.port} in one of ${groups}.`
        }
    ];
}


/***/ }),

/***/ 99216:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PD: () => (/* binding */ strandedBy),
/* harmony export */   XW: () => (/* binding */ heldNodes),
/* harmony export */   fb: () => (/* binding */ leftBehindBy)
/* harmony export */ });
/* harmony import */ var _model_groups_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19643);
/* harmony import */ var _model_left_behind_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(84739);
/* harmony import */ var _platforms_detect_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(59911);
/* harmony import */ var _providers_contract_roles_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(18366);
/* harmony import */ var _providers_held_nodes_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(86849);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9323);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(37775);







const namesOf = (nodes) => nodes.map(({ name }) => name);
function leftBehindBy({ groups, phases, snapshot }) {
    const versions = new Map(snapshot.nodes.map(({ name, version }) => [name, version]));
    const behind = groups.flatMap((group) => (0,_providers_held_nodes_js__WEBPACK_IMPORTED_MODULE_4__/* .heldNodesOf */ .g)(group, snapshot).filter(({ name }) => versions.get(name) !== group.target || group.state.outdated.includes(name)));
    const spared = phases.flatMap((phase) => (phase.kind === 'nodes' ? (phase.leftBehind ?? []) : []));
    return [...(0,_util_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .indexBy */ .wQ)([...behind, ...spared], ({ name }) => name).values()];
}
function strandedBy(step, { declaration, snapshot, groups }) {
    if (step.from === step.version)
        return [];
    const { maxLag } = (0,_platforms_detect_js__WEBPACK_IMPORTED_MODULE_2__/* .platformOf */ .tj)(declaration, snapshot);
    return groups.flatMap((group) => {
        const held = namesOf((0,_providers_held_nodes_js__WEBPACK_IMPORTED_MODULE_4__/* .heldNodesOf */ .g)(group, snapshot));
        return (0,_model_groups_js__WEBPACK_IMPORTED_MODULE_0__/* .nodesOf */ .Nh)(group, snapshot.nodes)
            .filter(({ name, version }) => held.includes(name) && version && (0,_providers_held_nodes_js__WEBPACK_IMPORTED_MODULE_4__/* .isStrandedBy */ .F)(step.version, version, group, maxLag))
            .map(({ name }) => name);
    });
}
const heldNodes = (input) => [...notSpared(input), ...stranding(input), ...left(input)];
function left(input) {
    const nodes = leftBehindBy(input);
    if (nodes.length === 0)
        return [];
    const message = (0,_model_left_behind_js__WEBPACK_IMPORTED_MODULE_1__/* .describeLeftBehind */ .$h)(nodes)
        .map((text) => `The rollout goes on without ${text}`)
        .join(' ');
    return [{ code: 'held-node', severity: 'warning', subject: 'nodes', message, fix: `Nothing for now. ${_model_left_behind_js__WEBPACK_IMPORTED_MODULE_1__/* .TO_TAKE_UP */ .O9}` }];
}
function stranding(input) {
    const { phases, controlPlanePhases } = input;
    const step = controlPlanePhases.find((phase) => strandedBy(phase, input).length > 0);
    if (!step)
        return [];
    const hasWorkBefore = phases.slice(0, phases.indexOf(step)).some(({ kind }) => kind !== 'prepare');
    return [
        {
            code: 'held-node',
            severity: hasWorkBefore ? 'warning' : 'blocker',
            subject: step.id,
            message: `This step and the phases after it do not run, since ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_6__/* .listNames */ .Zv)(strandedBy(step, input))} would be left too far from ${step.version}. A held or skipped node still counts for skew.`,
            fix: _model_left_behind_js__WEBPACK_IMPORTED_MODULE_1__/* .HOW_TO_RELEASE */ .R8,
            ...(!hasWorkBefore && { unacceptable: true })
        }
    ];
}
function notSpared({ snapshot, rolls, controlPlanePhases }) {
    const hosts = snapshot.nodes.filter(({ name }) => snapshot.controlPlane.nodes.includes(name));
    const movers = [
        ...rolls
            .filter(({ provider }) => !(0,_providers_contract_roles_js__WEBPACK_IMPORTED_MODULE_3__/* .goesNodeByNode */ .Ak)(provider))
            .map(({ group, nodes }) => ({
            subject: group.name,
            nodes,
            why: `${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_6__/* .code */ .aY)(group.declared.provider)} picks the nodes itself`
        })),
        ...(controlPlanePhases.length > 0
            ? [{ subject: 'control-plane', nodes: hosts, why: 'a control-plane step takes every host' }]
            : [])
    ];
    return movers.flatMap(({ subject, nodes, why }) => {
        const held = namesOf((0,_model_left_behind_js__WEBPACK_IMPORTED_MODULE_1__/* .heldAmong */ .WD)(nodes, snapshot));
        if (held.length === 0)
            return [];
        return [
            {
                code: 'held-node',
                severity: 'blocker',
                subject,
                message: `${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_6__/* .listNames */ .Zv)(held)} cannot be held or skipped, since ${why}.`,
                fix: `Apply this once the node may go. ${_model_left_behind_js__WEBPACK_IMPORTED_MODULE_1__/* .HOW_TO_RELEASE */ .R8}`
            }
        ];
    });
}


/***/ }),

/***/ 59669:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ foreignJournal),
/* harmony export */   w: () => (/* binding */ foreignPlatform)
/* harmony export */ });
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(986);
/* harmony import */ var _platforms_detect_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(59911);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37775);



function foreignJournal(cluster, journal) {
    if (!journal || journal.cluster === cluster)
        return [];
    const message = `The kubeconfig points at a cluster that Skewless knows as ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(journal.cluster)}.`;
    const fix = 'Name the right kubeconfig context under `context`. If the cluster was renamed, change `cluster` in the ConfigMap `kube-system/skewless-journal`.';
    return [(0,_model_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .wrongCluster */ .MN)(cluster, message, fix)];
}
function foreignPlatform({ declaration, platform }) {
    const declared = (0,_platforms_detect_js__WEBPACK_IMPORTED_MODULE_0__/* .declaredPlatform */ .S8)(declaration);
    if (!declared || declared === platform)
        return [];
    const message = `The files describe a cluster on ${declared.title}, and this one runs on ${platform.title}.`;
    const fix = 'Name the right kubeconfig context under `context`. If this is the cluster, correct `version.from` or the providers.';
    return [(0,_model_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .wrongCluster */ .MN)(declaration.cluster, message, fix)];
}


/***/ }),

/***/ 62975:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  J: () => (/* binding */ runChecks)
});

// EXTERNAL MODULE: ./build/bundle/providers/index.js + 180 modules
var providers = __webpack_require__(3755);
// EXTERNAL MODULE: ./build/bundle/observe/addons/inventory.js + 1 modules
var inventory = __webpack_require__(10686);
// EXTERNAL MODULE: ./build/bundle/providers/contract/addon-checks.js
var addon_checks = __webpack_require__(3571);
// EXTERNAL MODULE: ./build/bundle/util/text.js
var util_text = __webpack_require__(37775);
;// CONCATENATED MODULE: ./build/bundle/checks/addons/installation.js




function installationFindings(addon, moves, snapshot) {
    const { name, declared, managed } = addon;
    if (!declared)
        return [];
    const provider = (0,providers/* addonProvider */.kJ)(declared.provider);
    const detail = managed?.provider === declared.provider ? managed.detail : undefined;
    const isWithinReach = !provider.service || detail !== undefined;
    return [
        ...((0,inventory/* isInstalled */.j$)(addon) ? [] : [notInstalled(name, snapshot)]),
        ...(isWithinReach ? wrongNamespace(addon, declared) : []),
        ...provider.check({ addon, declared, detail, moves, snapshot })
    ].map((finding) => ({ ...finding, subject: name }));
}
function notInstalled(name, snapshot) {
    if (!(0,addon_checks/* showsEveryAddon */.Ak)(snapshot))
        return (0,addon_checks/* notChecked */.lb)(`${(0,util_text/* code */.aY)(name)} is declared, but nothing that was read shows it.`);
    return (0,addon_checks/* pathBlocker */.aG)(`${(0,util_text/* code */.aY)(name)} is declared, but not installed. Skewless upgrades add-ons, and installs none.`, 'Install it, correct its name, or remove it from `addons`.');
}
function wrongNamespace({ name, namespace, facts }, declared) {
    if (!namespace || !declared.namespace || namespace === declared.namespace)
        return [];
    const fix = [
        `Declare ${(0,util_text/* code */.aY)(`namespace: ${namespace}`)}, or reinstall it in ${(0,util_text/* code */.aY)(declared.namespace)} and keep its CRDs.`,
        facts.moving?.replaceAll('{namespace}', declared.namespace)
    ];
    return [
        (0,addon_checks/* pathBlocker */.aG)(`${(0,util_text/* code */.aY)(name)} runs in ${(0,util_text/* code */.aY)(namespace)}, but is declared in ${(0,util_text/* code */.aY)(declared.namespace)}. Only a person can move it.`, fix.filter(Boolean).join(' '))
    ];
}

// EXTERNAL MODULE: ./build/bundle/knowledge/addons/rules.js
var rules = __webpack_require__(74983);
// EXTERNAL MODULE: ./build/bundle/util/collections.js
var collections = __webpack_require__(9323);
;// CONCATENATED MODULE: ./build/bundle/checks/addons/manifests.js



function manifestFindings({ name, facts }, moves, { evidence }) {
    const removed = moves.flatMap((move) => (0,rules/* apisRemovedBy */.DJ)(facts, move));
    const uses = (evidence?.apiMentions ?? []).flatMap(({ apiVersion, kind, at }) => {
        const api = removed.find((each) => each.apiVersion === apiVersion && Object.hasOwn(each.kinds, kind));
        return api && at ? { api, kind, at } : [];
    });
    const [first] = uses;
    if (!first)
        return [];
    const replacements = (0,collections/* unique */.Am)(uses.flatMap(({ api }) => api.replacement ?? []));
    const old = (0,util_text/* listNames */.Zv)((0,collections/* unique */.Am)(uses.map(({ api }) => api.apiVersion)));
    return [
        {
            code: 'removed-api',
            severity: 'warning',
            subject: name,
            message: `${(0,util_text/* code */.aY)(name)} moves to ${moves.at(-1)?.to ?? ''}, which does not serve ${old}. ${(0,util_text/* count */.U9)(uses.length, 'object')} in the repository could no longer be applied.`,
            fix: replacements.length > 0
                ? `Move to ${(0,util_text/* listNames */.Zv)(replacements)}.`
                : 'Move to the API that its makers name instead.',
            evidence: (0,util_text/* listed */.KE)(uses, ({ api, kind, at }) => `${(0,util_text/* fileRef */.M9)(at)}: ${(0,util_text/* code */.aY)(kind)} in ${(0,util_text/* code */.aY)(api.apiVersion)}, until ${api.removedIn}`),
            at: first.at
        }
    ];
}

// EXTERNAL MODULE: ./build/bundle/checks/addons/ports.js
var ports = __webpack_require__(23055);
;// CONCATENATED MODULE: ./build/bundle/checks/addons/registries.js

function registryFindings({ name, facts, workload }) {
    return facts.retiredRegistries
        .filter(({ registry }) => workload?.images.some((image) => image.startsWith(`${registry}/`)))
        .map(({ registry, when, use }) => ({
        code: 'addon-incompatible',
        severity: 'warning',
        subject: name,
        message: `${(0,util_text/* code */.aY)(name)} pulls its images from ${(0,util_text/* code */.aY)(registry)}, which closes in ${when}. Its pods then cannot start on a new node.`,
        fix: `Have it pull from ${(0,util_text/* code */.aY)(use)}, or from a mirror, before its nodes are replaced.`
    }));
}

// EXTERNAL MODULE: ./build/bundle/knowledge/addons/version.js
var addons_version = __webpack_require__(98260);
// EXTERNAL MODULE: ./build/bundle/model/cluster.js
var cluster = __webpack_require__(22913);
;// CONCATENATED MODULE: ./build/bundle/checks/addons/renamed.js




const USES = {
    label: { use: 'It selects nodes by', harm: 'sets on no node, so its pods have nowhere to go' },
    annotation: { use: 'It is annotated with', harm: 'ignores, so the protection is lost' },
    taint: { use: 'It tolerates', harm: 'no longer uses, so its pods are drained like any other' }
};
function renamedFindings(addon, moves, snapshot) {
    return addon.facts.renamed.flatMap((rename) => {
        const coming = moves.some((move) => (0,addons_version/* crosses */.NN)(move, rename.goneIn));
        const gone = addon.version !== undefined && (0,addons_version/* compareVersions */.Zy)(addon.version, rename.goneIn) >= 0;
        if (!coming && (!gone || rename.type === 'taint'))
            return [];
        const { use, harm } = USES[rename.type];
        const effect = `${(0,util_text/* code */.aY)(rename.old)}, which ${(0,util_text/* code */.aY)(addon.name)} ${(0,addons_version/* lineOf */.cA)(rename.goneIn)} ${harm}.`;
        const finding = {
            code: 'renamed-label',
            severity: coming && rename.type === 'label' ? 'blocker' : 'warning',
            fix: `Use ${(0,util_text/* code */.aY)(rename.new)} instead.`
        };
        const nodes = snapshot.nodes.filter((node) => rename.type === 'annotation' && rename.old in node.annotations);
        const names = nodes.map(({ name }) => name);
        return [
            ...usersOf(rename, snapshot).map((subject) => ({ ...finding, subject, message: `${use} ${effect}` })),
            ...(names.length > 0
                ? [{ ...finding, subject: addon.name, message: `Nodes (${(0,util_text/* listNames */.Zv)(names)}) are annotated with ${effect}` }]
                : [])
        ];
    });
}
function usersOf({ type, old }, { pods, workloads }) {
    const uses = (placement) => type === 'label'
        ? selectsBy(placement, old)
        : type === 'taint' && placement.tolerations?.some(({ key }) => key === old);
    return (0,collections/* unique */.Am)([
        ...workloads.filter(({ placement }) => uses(placement)).map(cluster/* qualifiedName */.OL),
        ...pods
            .filter((pod) => (type === 'annotation' ? old in pod.annotations : uses(pod.placement)) && !(0,cluster/* isFinished */.$g)(pod))
            .map(({ owner }) => owner)
    ]);
}
function selectsBy({ nodeSelector, nodeAffinity, affinity, spread }, label) {
    const everyTermNeedsIt = nodeAffinity?.every(({ matchExpressions }) => matchExpressions?.some(({ key, operator }) => key === label && operator !== 'DoesNotExist' && operator !== 'NotIn'));
    return (nodeSelector?.[label] !== undefined ||
        Boolean(everyTermNeedsIt && nodeAffinity?.length) ||
        [affinity, spread].some((terms) => terms?.some(({ topologyKey }) => topologyKey === label)));
}

// EXTERNAL MODULE: ./build/bundle/checks/addons/requirements.js
var requirements = __webpack_require__(97135);
;// CONCATENATED MODULE: ./build/bundle/checks/addons/index.js







function addonChecks({ declaration, snapshot, phases }) {
    const steps = phases.flatMap((phase) => (phase.kind === 'addons' ? phase.addon : []));
    const resuming = Boolean(snapshot.journal?.rollout);
    return (0,inventory/* installedAddons */._T)(declaration, snapshot).flatMap((addon) => {
        const moves = steps.filter(({ name }) => name === addon.name);
        const ahead = addon.unfinished ? moves.slice(1) : moves;
        return [
            ...installationFindings(addon, moves, snapshot),
            ...(0,requirements/* requirementFindings */.cg)(addon, ahead, resuming),
            ...manifestFindings(addon, ahead, snapshot),
            ...(0,ports/* portFindings */.O)(addon, ahead),
            ...renamedFindings(addon, ahead, snapshot),
            ...(phases.length > 0 ? registryFindings(addon) : [])
        ];
    });
}

;// CONCATENATED MODULE: ./build/bundle/checks/api-services.js

function unavailableApiServices({ snapshot, rolls, controlPlanePhases }) {
    if (!rolls.length && !controlPlanePhases.length)
        return [];
    return (snapshot.evidence?.unavailableApis ?? []).map((name) => ({
        code: 'api-unavailable',
        severity: 'warning',
        subject: name,
        message: `This APIService is not available, so API discovery is incomplete. Namespaces cannot finish deleting, and controllers that need all of discovery may not start on a new node.${name.endsWith('metrics.k8s.io') ? ' Pod autoscalers get no figures from it.' : ''}`,
        fix: `Repair the Service that ${(0,util_text/* code */.aY)(`kubectl describe apiservice ${name}`)} names. If its add-on is gone, delete the APIService.`
    }));
}

// EXTERNAL MODULE: ./build/bundle/knowledge/autoscalers.js
var autoscalers = __webpack_require__(29534);
// EXTERNAL MODULE: ./build/bundle/model/version.js
var model_version = __webpack_require__(9551);
;// CONCATENATED MODULE: ./build/bundle/checks/autoscalers.js


function autoscalerRace(input) {
    const { current, final } = input;
    return input.groups.flatMap(({ name, target, state: { templateVersion } }) => {
        const declaredAhead = (0,model_version/* minorsAhead */.q_)(target, final) > 0;
        if (!declaredAhead && (0,model_version/* minorsAhead */.q_)(templateVersion ?? current, current) <= 0)
            return [];
        const autoscaler = autoscalerOf(input);
        const launcher = `${autoscaler ?? 'Anything that scales the group'} can launch a node from it at any moment`;
        const finding = { code: 'autoscaler-race', subject: name };
        if (declaredAhead) {
            const message = `This change would move its template to ${target}, ahead of the control plane's ${final}. ${launcher}.`;
            const fix = 'Move the control plane first, or let the group follow it.';
            return [{ ...finding, severity: autoscaler ? 'blocker' : 'warning', message, fix }];
        }
        const message = `Its template is already on ${templateVersion ?? target}, ahead of the control plane's ${current}. ${launcher}.`;
        const fix = `Put the template back to ${current} until every API server has moved, or upgrade the control plane now.`;
        return [{ ...finding, severity: 'warning', message, fix }];
    });
}
function autoscalerOf({ snapshot, groups, podsByOwner }) {
    const names = [
        ...groups.map((group) => group.declared.provider),
        ...snapshot.workloads.flatMap(({ name, images, replicas }) => (replicas ? [name, ...images] : [])),
        ...[...podsByOwner].flatMap(([owner, [pod]]) => [owner, ...(pod?.images ?? [])])
    ];
    return (0,autoscalers/* autoscalerAmong */.ow)(names);
}

// EXTERNAL MODULE: ./build/bundle/knowledge/work.js
var knowledge_work = __webpack_require__(10125);
// EXTERNAL MODULE: ./build/bundle/knowledge/workload-names.js
var workload_names = __webpack_require__(27340);
// EXTERNAL MODULE: ./build/bundle/model/budgets.js
var budgets = __webpack_require__(57117);
// EXTERNAL MODULE: ./build/bundle/model/workloads.js
var workloads = __webpack_require__(85421);
;// CONCATENATED MODULE: ./build/bundle/checks/evidence.js

const listedNodes = (nodes) => (0,util_text/* listed */.KE)(nodes, (node) => `${(0,util_text/* code */.aY)(node.name)} runs ${(0,util_text/* code */.aY)(node.kubeletVersion)}`);
const listedPods = (pods) => (0,util_text/* listed */.KE)(pods, ({ name, node, trouble }) => `${(0,util_text/* code */.aY)(name)}${node ? ` on ${(0,util_text/* code */.aY)(node)}` : ''}${trouble ? `: ${trouble}` : ''}`);

;// CONCATENATED MODULE: ./build/bundle/checks/health.js

const STARTING_MS = 5 * 60 * 1000;
const isSystemPod = ({ namespace, priorityClass }) => namespace === 'kube-system' || (priorityClass?.startsWith('system-') ?? false);
function nodesDown({ snapshot, controlPlanePhases, resuming }) {
    const down = snapshot.nodes.filter((node) => !node.ready);
    const finding = (nodes, several, severity, consequence) => {
        const [first] = nodes;
        if (!first)
            return [];
        return [
            {
                code: 'cluster-unhealthy',
                severity,
                subject: nodes.length === 1 ? first.name : several,
                message: `${(0,util_text/* listNames */.Zv)(nodes.map((node) => node.name))} ${nodes.length === 1 ? 'is' : 'are'} not Ready. ${consequence}`,
                fix: 'Find the cause with `kubectl describe node`, and repair or remove the node first.',
                evidence: (0,util_text/* listed */.KE)(nodes, (node) => (0,util_text/* code */.aY)(node.name))
            }
        ];
    };
    const workers = down.filter((node) => !node.controlPlane);
    const joining = workers.every((node) => snapshot.takenAt - node.createdAt < STARTING_MS);
    return [
        ...finding(down.filter((node) => node.controlPlane), 'control-plane', controlPlanePhases.length && !resuming ? 'blocker' : 'warning', 'Taking down another node of the control plane may cost etcd its quorum.'),
        ...(joining
            ? finding(workers, 'nodes', 'note', `That may pass: ${workers.length === 1 ? 'it' : 'they'} joined only minutes ago.`)
            : finding(workers, 'nodes', 'warning', 'New nodes may fail in the same way.'))
    ];
}

;// CONCATENATED MODULE: ./build/bundle/checks/availability.js









const isStarting = ({ createdAt, trouble = 'ContainerCreating' }, now) => now - createdAt < STARTING_MS && ['ContainerCreating', 'PodInitializing'].includes(trouble);
function causesOf(down) {
    const causes = (0,collections/* unique */.Am)(down.flatMap((pod) => pod.trouble ?? []));
    return causes.length > 0 ? ` (${(0,util_text/* listNames */.Zv)(causes, 2)})` : '';
}
function shortWorkloads(input) {
    const { moving, podsByOwner, workloadOf, budgetsOf, guardedOf, drainOf, snapshot } = input;
    return moving.flatMap((all) => {
        const [pod, ...others] = all.filter(cluster/* isServing */.PA);
        if (!pod?.ownerKind || (0,knowledge_work/* endsByItself */.Rw)(pod) || guardedOf(pod))
            return [];
        const live = (podsByOwner.get(pod.owner) ?? []).filter((each) => each.ownerKind === pod.ownerKind && !each.terminating);
        const ready = live.filter(cluster/* isServing */.PA);
        const workload = workloadOf(pod);
        const replicas = workload?.replicas ?? live.length;
        if (ready.length >= replicas)
            return [];
        const isOrdered = [pod, ...others].some((each) => (0,workloads/* awaitsLowerOrdinal */.ov)(each, workload, ready));
        if (!isOrdered && budgetsOf(pod).length > 0)
            return [];
        const down = live.filter((each) => !each.ready);
        const hasNoSpare = isOrdered || replicas - ready.length >= (0,budgets/* widthWithoutBudget */.eC)(replicas);
        const mayPass = down.length > 0 && down.every((each) => isStarting(each, snapshot.takenAt));
        const { driven = true, group } = drainOf(pod)?.roll ?? {};
        const limit = (0,util_text/* duration */.p0)((group?.declared ?? input.declaration.groupDefaults).rollout.drainTimeout);
        const why = isOrdered ? 'With `OrderedReady`, an evicted pod would not come back' : 'It has none to spare';
        const then = driven
            ? `${why}, so a drain waits for it, and fails after ${limit}.`
            : `${why}, and the controller that drains its nodes does not wait for that.`;
        return [
            {
                code: 'cluster-unhealthy',
                severity: hasNoSpare && !mayPass ? 'warning' : 'note',
                subject: pod.owner,
                message: `It has ${ready.length} of ${(0,util_text/* count */.U9)(replicas, 'pod')} Ready${causesOf(down)}. ${hasNoSpare ? then : 'It can still spare one at a time.'}`,
                fix: `Repair it first.${driven ? ` To go on without it, allow ${(0,util_text/* code */.aY)(`cluster-unhealthy:${(0,workload_names/* workloadNameOf */.u)(pod)}`)}.` : ''}`,
                evidence: listedPods(down)
            }
        ];
    });
}
function systemPodsDown(input) {
    const { snapshot, podsByOwner, nodesByName, controlPlanePhases, resuming, guardedOf } = input;
    const judged = new Set(input.moving.flatMap(([pod]) => guardedOf(pod) ?? []));
    const isDown = (pod) => !pod.ready &&
        !pod.terminating &&
        !(0,knowledge_work/* endsByItself */.Rw)(pod) &&
        isSystemPod(pod) &&
        !judged.has(guardedOf(pod)) &&
        !isStarting(pod, snapshot.takenAt) &&
        nodesByName.get(pod.node ?? '')?.ready !== false;
    return [...podsByOwner].flatMap(([owner, pods]) => {
        const down = pods.filter(isDown);
        if (!down.length)
            return [];
        const why = causesOf(down);
        const isEtcd = down.some(cluster/* isEtcdMember */.bF);
        return [
            {
                code: 'cluster-unhealthy',
                severity: isEtcd && controlPlanePhases.length > 0 && !resuming ? 'blocker' : 'warning',
                subject: owner,
                message: isEtcd
                    ? `This member of etcd is not Ready${why}. Restarting another may cost etcd its quorum.`
                    : `This system workload has ${down.length} of ${(0,util_text/* count */.U9)(pods.length, 'pod')} not Ready${why}.`,
                fix: 'Repair it first, so that its trouble is not taken for a fault of the upgrade.',
                evidence: listedPods(down)
            }
        ];
    });
}
function workloadsDown(input) {
    const bySubject = (0,collections/* groupBy */.$z)([...shortWorkloads(input), ...systemPodsDown(input)], ({ subject }) => subject);
    return [...bySubject.values()].map((own) => own.find(({ severity }) => severity === 'warning') ?? own[0]);
}

// EXTERNAL MODULE: ./build/bundle/model/operator.js + 1 modules
var model_operator = __webpack_require__(76471);
;// CONCATENATED MODULE: ./build/bundle/checks/budget-advice.js



const WITH_SCALE = ['Deployment', 'StatefulSet', 'ReplicaSet', 'ReplicationController'];
function causeOf({ budget, standing }) {
    const { expected, desired, healthy, forever, withoutScale } = standing;
    const [example] = withoutScale;
    const failed = budget.syncFailure && `its status is ${(0,util_text/* code */.aY)('SyncFailed')} (${budget.syncFailure})`;
    if (example) {
        const pod = `${(0,cluster/* isFinished */.$g)(example) ? 'the finished' : 'the'} ${example.ownerKind ?? ''} pod ${(0,util_text/* code */.aY)(example.name)}`;
        return `it selects ${pod}, which ${limitOf(budget)} cannot count${failed ? `, so its status is ${(0,util_text/* code */.aY)('SyncFailed')}` : ''}`;
    }
    if (failed && (standing.uncountable || !forever))
        return failed;
    if (!expected)
        return `with ${limitOf(budget)}, Kubernetes cannot tell how many of its pods to expect`;
    if (forever)
        return `it has ${limitOf(budget)} and covers ${(0,util_text/* count */.U9)(expected, 'pod')}`;
    if (healthy > desired)
        return `its status shows no room, although it has ${healthy} healthy and needs ${desired}`;
    return `it needs ${desired} of ${(0,util_text/* count */.U9)(expected, 'pod')} healthy, and has ${healthy}`;
}
function repairOf({ budget, standing, stuck }) {
    if (budget.syncFailure || standing.healthy > standing.desired)
        return 'That may pass. If it does not, `kubectl describe pdb` shows why.';
    return stuck.some((pod) => !pod.ready)
        ? 'Repair the pods that are not Ready, or let them go with `unhealthyPodEvictionPolicy: AlwaysAllow`.'
        : 'Repair the pods that are missing or not Ready.';
}
function changeOf(input, blocking) {
    const { budget, stuck } = blocking;
    if (budget.owner) {
        const listening = 'If its operator moves the pods of a cordoned node, declare it under `operators`.';
        return `${(0,util_text/* code */.aY)(budget.owner)} owns it and would undo an edit, so make room in the spec of that. ${listening}`;
    }
    return [
        editOf(input, blocking),
        budget.fromHelm && 'Make the change in the values of its Helm chart.',
        stuck.every(input.couldHandOver) &&
            'Or set `rollout.singleReplica: surge`, which starts the new pod before the old one goes.'
    ]
        .filter(Boolean)
        .join(' ');
}
function editOf({ workloadOf }, { budget, standing, stuck }) {
    const { expected, uncountable, withoutScale } = standing;
    const foreign = new Set(withoutScale);
    if (foreign.size > 0 && stuck.some((pod) => !foreign.has(pod))) {
        const kinds = (0,collections/* unique */.Am)(withoutScale.map((pod) => pod.ownerKind ?? ''));
        return `Narrow its selector to leave out the pods of any ${(0,util_text/* listNames */.Zv)(kinds)}, or give those pods other labels.`;
    }
    if (uncountable || !expected)
        return 'Give it a whole number as `minAvailable`, below the number of its pods.';
    const { minAvailable } = budget;
    if (typeof minAvailable !== 'number')
        return 'Use `maxUnavailable: 1`.';
    if (!stuck.every((pod) => WITH_SCALE.includes(pod.ownerKind ?? '')))
        return `Lower \`minAvailable\` to ${expected - 1}.`;
    const runsAlone = (pod) => pod.ownerKind === 'Deployment' && (pod.claims.length > 0 || workloadOf(pod)?.surges === false);
    return expected === 1 && stuck.some(runsAlone)
        ? 'Use `maxUnavailable: 1`, and accept the gap.'
        : `Run at least ${minAvailable + 1} replicas, or use \`maxUnavailable: 1\`.`;
}
function limitOf({ minAvailable, maxUnavailable }) {
    if (maxUnavailable !== undefined)
        return (0,util_text/* code */.aY)(`maxUnavailable: ${maxUnavailable}`);
    return minAvailable === undefined ? 'no limit set' : (0,util_text/* code */.aY)(`minAvailable: ${minAvailable}`);
}

;// CONCATENATED MODULE: ./build/bundle/checks/budget-standing.js



const WITHOUT_SCALE = ['Job', 'DaemonSet'];
const NO_SCALE = /^(?!(replicasets|deployments|statefulsets)\.apps ).* does not implement the scale subresource/;
function standingOf({ workloadOf }, budget, selected) {
    const { minAvailable, maxUnavailable, status, syncFailure = '' } = budget;
    const live = selected.filter((pod) => !pod.terminating && !(0,cluster/* isFinished */.$g)(pod));
    const owners = [...(0,collections/* groupBy */.$z)(live, (pod) => pod.owner).values()];
    const replicas = owners.map(([pod]) => workloadOf(pod)?.replicas);
    const counted = (0,collections/* sum */.cz)(owners.map((own, at) => replicas[at] ?? own.length));
    const isAbsolute = typeof minAvailable === 'number';
    const isRelative = !isAbsolute && (minAvailable ?? maxUnavailable) !== undefined;
    const withoutScale = isRelative ? selected.filter((pod) => WITHOUT_SCALE.includes(pod.ownerKind ?? '')) : [];
    const uncountable = isRelative && (withoutScale.length > 0 || NO_SCALE.test(syncFailure));
    const reported = status && status.expectedPods - (isAbsolute ? selected.filter(cluster/* isFinished */.$g).length : 0);
    const ofAbsolute = replicas.includes(undefined) ? Math.max(counted, reported ?? 0) : counted;
    const ofRelative = isRelative && live.some((pod) => pod.ownerKind) ? counted : 0;
    const expected = isAbsolute ? ofAbsolute : ((syncFailure ? undefined : reported) ?? ofRelative);
    const desired = (0,budgets/* desiredHealthyOf */.Fx)(budget, expected);
    const healthy = status?.currentHealthy ?? live.filter(cluster/* isServing */.PA).length;
    const reckoned = expected && !uncountable && !syncFailure ? healthy - desired : 0;
    const allowed = status?.disruptionsAllowed ?? reckoned;
    return { expected, desired, healthy, allowed, forever: uncountable || desired >= expected, uncountable, withoutScale };
}
function mayLeaveUnready(pod, budget, { healthy, desired }) {
    const { unhealthyPodEvictionPolicy: policy = 'IfHealthyBudget' } = budget;
    return !pod.ready && (policy === 'AlwaysAllow' || (policy === 'IfHealthyBudget' && desired > 0 && healthy >= desired));
}

// EXTERNAL MODULE: ./build/bundle/model/finding.js
var finding = __webpack_require__(986);
;// CONCATENATED MODULE: ./build/bundle/checks/operators.js






const LETS_GO = {
    cordon: 'The operator lets go of a pod once its node is cordoned.',
    eviction: 'The operator moves a pod itself once an eviction is asked for.',
    nothing: undefined
};
function budgetReleaseFinder({ guardedOf, drainOf, snapshot }) {
    const members = (0,collections/* memoize */.Bj)((pods) => (0,collections/* groupBy */.$z)(pods.filter((pod) => !(0,cluster/* isFinished */.$g)(pod)), guardedOf));
    const stoppedWorkloadOf = (0,collections/* memoize */.Bj)(({ image }) => {
        const own = snapshot.workloads.filter(({ images }) => images.some((each) => imageNameOf(each) === image));
        return own.some(({ readyReplicas }) => readyReplicas > 0) ? undefined : own[0];
    });
    return (pod, budget) => {
        const guarded = guardedOf(pod);
        const operator = guarded?.operator;
        if (!operator || operator.letsGoOn === 'nothing' || !(0,model_operator/* isOwnBudget */.m$)(operator, budget))
            return undefined;
        if ((members(snapshot.pods).get(guarded)?.length ?? 0) < (operator.leastPods ?? 1))
            return undefined;
        const stopped = stoppedWorkloadOf(operator);
        if (stopped) {
            const name = (0,util_text/* code */.aY)((0,cluster/* qualifiedName */.OL)(stopped));
            return { message: `${name} would move the pods, but has no Ready pod itself.`, fix: `Bring ${name} back first.` };
        }
        const roll = drainOf(pod)?.roll;
        if (roll?.paced && operator.letsGoOn === 'cordon')
            return true;
        return roll?.provider.avoidsClosedBudget?.(pod, roll.group.state) ?? true;
    };
}
const imageNameOf = (image) => /([^/:@]+)(:[^/@]*)?(@.*)?$/.exec(image)?.[1];
function operators({ moving, guardedOf, drainOf, budgetsOf, snapshot }) {
    const byOperator = (0,collections/* groupBy */.$z)(moving.flat(), (pod) => guardedOf(pod)?.operator);
    return [...byOperator].flatMap(([operator, pods]) => {
        if (!operator)
            return [];
        const { name, letsGoOn, blindSpot, risk, timeout } = operator;
        const clusters = (0,collections/* unique */.Am)(pods.flatMap((pod) => guardedOf(pod)?.name ?? [])).filter((each) => each !== name);
        const of = clusters.length > 0 ? (0,util_text/* listNames */.Zv)(clusters.sort()) : 'its data';
        const ofOthers = pods.filter((pod) => drainOf(pod)?.roll?.paced === false);
        const delegated = (0,collections/* unique */.Am)(ofOthers.flatMap((pod) => drainOf(pod)?.roll?.group.name ?? []));
        const isUnpaced = ofOthers.some((pod) => !budgetsOf(pod).some((budget) => !blindSpot || (0,budgets/* isClosed */.Lx)(budget)));
        const pace = delegated.length > 0
            ? `Skewless does not drain ${(0,util_text/* listNames */.Zv)(delegated)}, so ${isUnpaced ? 'nothing waits' : 'only its budgets wait'} for ${of} to recover between nodes.`
            : `The nodes that hold ${of} go one at a time, each once ${name} reports ${clusters.length > 1 ? 'that cluster' : 'it'} healthy, which may take up to ${(0,util_text/* duration */.p0)(timeout)}.`;
        const mayNeverDrain = pods.some((pod) => {
            const { provider, group } = drainOf(pod)?.roll ?? {};
            return provider?.avoidsClosedBudget && !group?.state.detail && budgetsOf(pod).some(budgets/* isClosed */.Lx);
        });
        const unread = [
            !snapshot.unhealthy && 'This plan did not read its status.',
            mayNeverDrain &&
                letsGoOn === 'eviction' &&
                'Whether the group’s controller would begin to drain a node under its closed budget was not checked.'
        ];
        const advice = isUnpaced
            ? 'Have the group’s controller take one node at a time, and watch the data’s health.'
            : finding/* NOTHING_TO_DO */.UO;
        return [
            {
                code: 'operator',
                severity: risk || isUnpaced ? 'warning' : 'note',
                subject: name,
                message: [pace, operator.howItLetsGo ?? LETS_GO[letsGoOn], risk?.message, blindSpot, ...unread]
                    .filter(Boolean)
                    .join(' '),
                fix: risk?.fix ?? advice
            }
        ];
    });
}
function unhealthyData({ moving, guardedOf, drainOf, rolls, snapshot }) {
    const pods = moving.flat().filter(guardedOf);
    const ofOperators = pods.flatMap((pod) => guardedOf(pod) ?? []);
    const waitedFor = new Set(pods.filter((pod) => !drainOf(pod)?.roll?.provider.onlyWaits).map(guardedOf));
    const gates = rolls.flatMap(({ group, nodes }) => nodes.length > 0 ? group.declared.rollout.gates.map(model_operator/* guardedByGate */.N8) : []);
    const down = (0,collections/* indexBy */.wQ)(ofOperators.length > 0 ? snapshot.pods.filter((pod) => !(0,cluster/* isFinished */.$g)(pod) && !(0,cluster/* isServing */.PA)(pod)) : [], (pod) => guardedOf(pod)?.key);
    const faultOf = ({ key }) => {
        const pod = down.get(key);
        return snapshot.unhealthy?.[key] ?? (pod && `${(0,util_text/* code */.aY)(pod.name)} is not Ready`);
    };
    return [...(0,collections/* indexBy */.wQ)([...ofOperators, ...gates], ({ key }) => key).values()].flatMap((guarded) => {
        const fault = faultOf(guarded);
        if (!fault)
            return [];
        const { name, operator, timeout } = guarded;
        const finding = {
            code: 'cluster-unhealthy',
            severity: 'warning',
            subject: name,
            covers: []
        };
        const state = `${operator ? `${operator.name} is not healthy` : 'This gate does not pass'}: ${fault}.`;
        if (operator && !waitedFor.has(guarded)) {
            const message = `${state} The controller that drains its nodes does not wait for that.`;
            return [{ ...finding, message, fix: 'Repair it first.' }];
        }
        const message = `${state} No ${operator ? 'node that holds its data' : 'node'} is drained meanwhile, and the roll fails after ${(0,util_text/* duration */.p0)(timeout)}.`;
        return [
            { ...finding, message, fix: `Repair it first. To go on without it, allow ${(0,util_text/* code */.aY)(`cluster-unhealthy:${name}`)}.` }
        ];
    });
}

// EXTERNAL MODULE: ./build/bundle/checks/subjects.js
var subjects = __webpack_require__(20474);
;// CONCATENATED MODULE: ./build/bundle/checks/budgets.js











const asksBudget = (pod) => pod.phase !== 'Pending';
function overlappingBudgets({ moving, budgetsOf }) {
    return moving.flatMap((pods) => {
        const overlapped = pods.filter((each) => asksBudget(each) && budgetsOf(each).length > 1);
        const [pod] = overlapped;
        if (!pod)
            return [];
        const budgets = new Set(overlapped.flatMap(budgetsOf));
        const which = overlapped.length < pods.length ? 'Some of its pods are' : 'Its pods are';
        const under = `${budgets.size > budgetsOf(pod).length ? 'several of ' : ''}${(0,util_text/* listNames */.Zv)([...budgets].map(cluster/* qualifiedName */.OL).sort())}`;
        return [
            {
                code: 'pdb-overlap',
                severity: (0,knowledge_work/* endsByItself */.Rw)(pod) ? 'warning' : 'blocker',
                subject: pod.owner,
                message: `${which} under ${under}, so they cannot be evicted.`,
                fix: 'Narrow the selectors until one budget covers each pod.'
            }
        ];
    });
}
const opens = (release, { forever }) => release === true || (release !== undefined && !forever);
function blockingBudgets(input) {
    const evicted = podsByBudget(input, input.moving.flat());
    const selected = podsByBudget(input, evicted.size > 0 ? input.snapshot.pods : []);
    const budgetReleaseOf = budgetReleaseFinder(input);
    const blocking = [...evicted].flatMap(([budget, pods]) => {
        const standing = standingOf(input, budget, selected.get(budget) ?? []);
        if (standing.allowed > 0)
            return [];
        const [first, ...others] = pods.filter((pod) => asksBudget(pod) &&
            !mayLeaveUnready(pod, budget, standing) &&
            !input.handsOver(pod) &&
            !opens(budgetReleaseOf(pod, budget), standing));
        return first ? [{ budget, standing, stuck: [first, ...others] }] : [];
    });
    const closedBy = ({ budget, standing, stuck: [pod] }) => {
        const guarded = input.guardedOf(pod);
        return standing.forever && !standing.uncountable && (0,model_operator/* isOwnBudget */.m$)(guarded?.operator, budget) ? guarded : undefined;
    };
    return [...(0,collections/* groupBy */.$z)(blocking, closedBy)].flatMap(([guarded, all]) => guarded
        ? [operatorsBudgets(input, guarded, all, budgetReleaseOf(all[0].stuck[0], all[0].budget))]
        : all.map((each) => blockingBudget(input, each)));
}
function podsByBudget({ budgetsOf }, pods) {
    const found = new Map();
    for (const pod of pods) {
        for (const budget of budgetsOf(pod)) {
            if (budget.status?.disruptionsAllowed)
                continue;
            const own = found.get(budget) ?? [];
            found.set(budget, own);
            own.push(pod);
        }
    }
    return found;
}
const stuckDrainOf = ({ platform, drainOf }, pods) => pods.some((pod) => drainOf(pod)?.roll?.provider.onlyWaits) ? platform.pools?.stuckDrain : undefined;
const HANGS = 'A drain would hang.';
const about = ({ budget, stuck }) => ({
    code: 'pdb-blocks-drain',
    subject: (0,cluster/* qualifiedName */.OL)(budget),
    covers: (0,subjects/* coveredBy */.UJ)(stuck),
    evidence: listedPods(stuck)
});
function blockingBudget(input, blocking) {
    const { budget, standing, stuck } = blocking;
    const stuckDrain = stuckDrainOf(input, stuck);
    if (!standing.forever) {
        const { operator } = input.guardedOf(stuck[0]) ?? {};
        return {
            ...about(blocking),
            severity: 'warning',
            message: `It allows no eviction now: ${causeOf(blocking)}. ${stuckDrain ?? 'A drain waits until it has room.'}`,
            fix: operator && (0,model_operator/* isOwnBudget */.m$)(operator, budget)
                ? `The budget is ${operator.name}’s. Repair the pods that are missing or not Ready.`
                : repairOf(blocking)
        };
    }
    if (stuck.every((pod) => (0,knowledge_work/* endsByItself */.Rw)(pod) && !input.guardedOf(pod))) {
        const isOfOneRun = /^(Pod|Job|Workflow)\//.test(budget.owner ?? '');
        return {
            ...about(blocking),
            ...(isOfOneRun && { subject: (0,workload_names/* workloadNameOf */.u)(stuck[0]), formerSubjects: [(0,cluster/* qualifiedName */.OL)(budget)] }),
            severity: 'warning',
            message: `It lets no pod be evicted, but its pods end by themselves. ${stuckDrain ?? 'A drain waits for them, and fails if one outlasts its limit.'}`,
            fix: 'Merge when no long job is running.'
        };
    }
    return {
        ...about(blocking),
        severity: 'blocker',
        message: `It ${standing.withoutScale.length > 0 ? 'allows no' : 'can never allow an'} eviction: ${causeOf(blocking)}. ${stuckDrain ?? HANGS}`,
        fix: changeOf(input, blocking)
    };
}
function operatorsBudgets(input, guarded, all, release) {
    const [first, second] = all;
    const stuck = all.flatMap((each) => each.stuck);
    const obstacle = release === true ? undefined : release;
    const { name = '', budgetFix } = guarded.operator ?? {};
    const closed = second
        ? `${name} keeps ${(0,util_text/* count */.U9)(all.length, 'budget')} that allow no eviction.`
        : `This budget of ${name} allows no eviction: ${causeOf(first)}.`;
    return {
        ...about(first),
        ...(second && {
            subject: guarded.name,
            formerSubjects: all.map(({ budget }) => (0,cluster/* qualifiedName */.OL)(budget)),
            covers: (0,subjects/* coveredBy */.UJ)(stuck),
            evidence: (0,util_text/* listed */.KE)(all, (each) => `${(0,util_text/* code */.aY)((0,cluster/* qualifiedName */.OL)(each.budget))}: ${causeOf(each)}`)
        }),
        severity: 'blocker',
        message: [closed, obstacle?.message, stuckDrainOf(input, stuck) ?? HANGS].filter(Boolean).join(' '),
        fix: obstacle?.fix ?? budgetFix ?? `Make room in the spec that ${name} builds it from. An edit would be undone.`
    };
}

;// CONCATENATED MODULE: ./build/bundle/knowledge/networks.js
const SUBNET_PLUGINS = ['kube-system/aws-node'];

// EXTERNAL MODULE: ./build/bundle/model/scheduling.js
var scheduling = __webpack_require__(12621);
// EXTERNAL MODULE: ./build/bundle/model/selectors.js
var selectors = __webpack_require__(3441);
// EXTERNAL MODULE: ./build/bundle/model/subnets.js
var model_subnets = __webpack_require__(83649);
// EXTERNAL MODULE: ./build/bundle/rolling-update/decide/state.js
var decide_state = __webpack_require__(45489);
;// CONCATENATED MODULE: ./build/bundle/checks/capacity.js











const NODES_TRIED = 10;
const policyFor = ({ group: { declared, state }, inPlace }) => (0,decide_state/* policyOf */.US)(declared.rollout, state.size, inPlace);
const surgeOf = (roll) => roll.provider.ownSurge(roll.group.state) ?? Math.min(roll.nodes.length, policyFor(roll).maxSurge);
const isTiedToHost = (pod) => (0,selectors/* keysOf */.YD)(pod.placement).includes('kubernetes.io/hostname');
function lackOfRoom(input) {
    const rolls = input.rolls.filter((roll) => roll.nodes.length && surgeOf(roll) === 0);
    if (!rolls.length)
        return [];
    const needsRoom = (pod) => pod.ownerKind &&
        !(0,knowledge_work/* endsByItself */.Rw)(pod) &&
        !input.isNodeBound(pod) &&
        !(input.drainOf(pod)?.roll?.inPlace && isTiedToHost(pod) && input.guardedOf(pod));
    const podsOn = (0,collections/* groupBy */.$z)(input.moving.flat().filter(needsRoom), (pod) => pod.node);
    const podsOf = (node) => podsOn.get(node.name) ?? [];
    const drain = trialDrains(input, podsOf);
    return rolls.flatMap((roll) => {
        const fullest = fullestFirst(roll.nodes, podsOf);
        const alone = fullest.slice(0, NODES_TRIED).map((node) => drain([node]));
        const hopeless = alone.find((trial) => trial.short);
        const { drained, unplaced } = hopeless ??
            alone.find((trial) => trial.unplaced.length) ??
            drain(fullest.slice(0, policyFor(roll).maxUnavailable));
        if (!unplaced.length)
            return [];
        return [
            {
                code: 'no-capacity',
                severity: hopeless && !input.resuming && !autoscalerOf(input) ? 'blocker' : 'warning',
                subject: roll.group.name,
                message: `It rolls with no extra node, and ${(0,util_text/* count */.U9)(unplaced.length, 'pod')} of ${(0,util_text/* listNames */.Zv)(drained.map((node) => node.name))} would fit nowhere else meanwhile.`,
                fix: roll.inPlace ? 'Add a node first, or scale some workloads down.' : 'Set `maxSurge` to 1 or more.',
                evidence: listedPods(unplaced)
            }
        ];
    });
}
function fullestFirst(nodes, podsOf) {
    const shareOf = (node, resource) => (0,collections/* sum */.cz)(podsOf(node).map((pod) => pod.requests[resource] ?? 0)) / (node.allocatable[resource] ?? Infinity);
    return nodes
        .map((node) => ({ node, load: Math.max(shareOf(node, 'cpu'), shareOf(node, 'memory')) }))
        .sort((a, b) => b.load - a.load)
        .map(({ node }) => node);
}
function trialDrains({ snapshot: { nodes, pods, claims } }, podsOf) {
    const simulator = new scheduling/* SchedulingSimulator */.zg(nodes, pods, claims);
    return (drained) => {
        const going = new Set(drained);
        const others = nodes.filter((node) => (0,scheduling/* isSchedulable */.pg)(node) && !going.has(node));
        const undo = simulator.checkpoint();
        const unplaced = drained
            .flatMap(podsOf)
            .sort((a, b) => (b.requests.cpu ?? 0) - (a.requests.cpu ?? 0))
            .filter((pod) => !simulator.place(pod, others));
        undo();
        const lacksRoom = (pod) => !(pod.placement.antiAffinity ?? pod.placement.spread ?? pod.placement.hostPorts) &&
            others.some((node) => simulator.suits(pod, node));
        const nowhereAtAll = unplaced.length > 0 && others.every((node) => node.controlPlane);
        return { drained, unplaced, short: nowhereAtAll || unplaced.some(lacksRoom) };
    };
}
function surgeAddresses({ snapshot, rolls, resuming }) {
    if (!rolls.some((roll) => roll.group.state.subnets?.length))
        return [];
    const podsOn = new Map();
    if (snapshot.pods.some((pod) => SUBNET_PLUGINS.includes(pod.owner))) {
        for (const pod of snapshot.pods)
            if (!(0,cluster/* isFinished */.$g)(pod))
                (0,collections/* tally */.N4)(podsOn, pod.node);
    }
    return rolls.flatMap((roll) => {
        const { subnets = [] } = roll.group.state;
        const surge = surgeOf(roll);
        if (!subnets.length || !roll.nodes.length)
            return [];
        const perNode = 1 + Math.ceil((0,collections/* sum */.cz)(roll.nodes.map((node) => podsOn.get(node.name) ?? 0)) / roll.nodes.length);
        const free = (0,model_subnets/* freeIn */.wB)(subnets);
        if (free >= surge * perNode)
            return [];
        return [
            {
                code: 'subnet-addresses',
                severity: free < Math.max(surge, perNode) && !resuming ? 'blocker' : 'warning',
                subject: roll.group.name,
                message: `At its peak the roll adds ${(0,util_text/* count */.U9)(surge, 'node')}, taking about ${(0,util_text/* count */.U9)(surge * perNode, 'address', 'addresses')}. Its subnets have ${(0,model_subnets/* freeAddresses */.XD)(free)}.`,
                fix: 'Lower `maxSurge`, free some addresses, or give the group more subnets.',
                evidence: (0,model_subnets/* listedSubnets */.ex)(subnets)
            }
        ];
    });
}

// EXTERNAL MODULE: ./build/bundle/util/duration.js
var duration = __webpack_require__(40152);
;// CONCATENATED MODULE: ./build/bundle/checks/control-plane-hosts.js




const NOTICE_MS = 30 * duration/* DAY_MS */.s;
function apiOutage({ declaration, snapshot, controlPlanePhases, hostsInPlace }) {
    const lacks = (patch) => patch && hostsInPlace.some((node) => (0,model_version/* parseVersion */.ot)(node.kubeletVersion)?.full !== patch);
    const restarts = controlPlanePhases.some(({ from, version }) => from !== version || lacks(declaration.patches[version]));
    const members = snapshot.pods.filter(cluster/* isEtcdMember */.bF).length;
    const [host, second] = hostsInPlace;
    if (!restarts || !host || (second && members !== 1 && members !== 2))
        return [];
    const cause = second
        ? `etcd has ${members === 1 ? 'one member' : 'two members'}, and no quorum while one restarts`
        : `${(0,util_text/* code */.aY)(host.name)} is the only host of the control plane`;
    return [
        {
            code: 'api-outage',
            severity: 'warning',
            subject: 'control-plane',
            message: `The API will be away for about two minutes at each step, because ${cause}. Pods keep running meanwhile, but none is scheduled or replaced, and controllers that lose their lease restart.`,
            fix: 'Merge at a quiet time, or set `windows`. With three hosts the API stays up.'
        }
    ];
}
function unseenEtcd({ snapshot, hostsInPlace }) {
    if (hostsInPlace.length === 0 || snapshot.pods.some(cluster/* isEtcdMember */.bF))
        return [];
    return [
        {
            code: 'not-checked',
            severity: 'note',
            subject: 'etcd',
            message: 'No static pod runs etcd, so whether all its members are healthy was not checked.',
            fix: 'Check with `etcdctl endpoint health --cluster` before the upgrade.'
        }
    ];
}
const CERTIFICATES = {
    server: {
        title: "An API server's certificate",
        fix: 'Renew the certificates of each host, as with `kubeadm certs renew all`, and restart its static pods. `kubeadm upgrade` renews them too, unless it is told not to or lacks the key of the authority.'
    },
    authority: {
        title: "The certificate of the cluster's authority",
        fix: 'Rotate the authority. No upgrade renews it.'
    }
};
function expiringCertificates({ snapshot, hostsInPlace, resuming }) {
    return (snapshot.evidence?.certificates ?? []).flatMap(({ role, expiresAt }) => {
        const left = expiresAt - snapshot.takenAt;
        if (left >= NOTICE_MS)
            return [];
        const { title, fix } = CERTIFICATES[role];
        const isImminent = left < duration/* DAY_MS */.s && hostsInPlace.length > 0;
        return [
            {
                code: 'certificate-expiring',
                severity: isImminent && !resuming ? 'blocker' : 'warning',
                subject: role,
                message: `${title} expires on ${(0,util_text/* day */.vd)(expiresAt)}${isImminent ? ', which may be in the middle of the upgrade' : ''}. From then on its clients refuse it.`,
                fix
            }
        ];
    });
}

// EXTERNAL MODULE: ./build/bundle/knowledge/flags/config-files.js
var config_files = __webpack_require__(61264);
// EXTERNAL MODULE: ./build/bundle/knowledge/flags/index.js + 1 modules
var knowledge_flags = __webpack_require__(36068);
// EXTERNAL MODULE: ./build/bundle/knowledge/kubeadm.js
var kubeadm = __webpack_require__(50729);
;// CONCATENATED MODULE: ./build/bundle/checks/flags.js







const DROPPED_BY_KUBEADM = {
    severity: 'note',
    fix: 'kubeadm writes that manifest anew. Check that none of its patches adds this again.'
};
const KEPT_BY_KUBEADM = {
    severity: 'blocker',
    fix: 'Remove it from that manifest, and from the config that the manifest is written from.'
};
const WRITTEN_BY_ANOTHER = {
    severity: 'warning',
    fix: 'If you set it, remove it from the config that the manifest is written from. A distribution drops its own.'
};
function usesInFiles({ declaration: { flags = [], sourceObjects = [], cluster } }) {
    const keyOf = ({ component, name, value, group }) => JSON.stringify([component, name, value, group]);
    const placed = new Set(flags.map(keyOf));
    const inSpec = (0,config_files/* flagsInObjects */.jp)(sourceObjects, cluster).flat();
    return [...flags, ...inSpec.filter((flag) => !placed.has(keyOf(flag)))].map((flag) => {
        const where = flag.at ? (0,util_text/* fileRef */.M9)(flag.at) : 'the cluster spec';
        return { flag, where, severity: 'blocker', fix: `Remove it from ${flag.at ? (0,util_text/* code */.aY)(flag.at.file) : where}.` };
    });
}
function usesInCluster({ snapshot: { pods, evidence }, declaration }) {
    if (declaration.sourceObjects?.length)
        return [];
    const configs = evidence?.componentConfigs ?? [];
    const hasKubeadmConfig = configs.some(({ name }) => name === config_files/* KUBEADM_CONFIG_MAP */.A8);
    const isHosted = !pods.some(({ mirror, name }) => mirror && name.startsWith('kube-apiserver'));
    const inManifest = (0,kubeadm/* isBuiltByKubeadm */.b)(pods) ? KEPT_BY_KUBEADM : WRITTEN_BY_ANOTHER;
    const uses = [
        ...configs.flatMap(({ name, flags }) => flags.map((flag) => {
            const where = `the ConfigMap ${(0,util_text/* code */.aY)(`kube-system/${name}`)}`;
            return { flag, where, severity: 'blocker', fix: `Remove it from ${where}.` };
        })),
        ...pods.flatMap(({ flags = [], mirror, name, owner }) => flags
            .filter((flag) => !isHosted || (0,knowledge_flags/* isIpvs */.ZZ)(flag))
            .map((flag) => {
            const where = mirror ? `the static pod ${(0,util_text/* code */.aY)(name)}` : (0,util_text/* code */.aY)(owner);
            return { flag, where, ...(mirror && hasKubeadmConfig ? DROPPED_BY_KUBEADM : inManifest) };
        }))
    ];
    const writer = config_files/* FLAG_WRITERS */.aI[declaration.controlPlane.provider];
    if (!writer)
        return uses;
    return uses
        .filter(({ flag }) => ![flag.name, flag.value?.split('=')[0] ?? ''].some((name) => writer.own?.test(name)))
        .map((use) => writer.fromFiles
        ? {
            ...use,
            severity: 'warning',
            fix: `The upgrade writes the flags anew from ${writer.source}. Check that it no longer sets this.`
        }
        : { ...use, fix: use.severity === 'note' ? use.fix : `Remove it from ${writer.source}.` });
}
function crosses({ current, final, rolls, groups }, { component, group }, minor) {
    const passes = (from, to) => (0,model_version/* minorsAhead */.q_)(minor, from) > 0 && (0,model_version/* minorsAhead */.q_)(minor, to) <= 0;
    if (component !== 'kubelet')
        return passes(current, final);
    const isOfGroup = groups.some(({ name }) => name === group);
    const phases = rolls.filter((roll) => !isOfGroup || roll.group.name === group).flatMap((roll) => roll.phases);
    return phases.some(({ from, version }) => passes(from, version)) || (!isOfGroup && passes(current, final));
}
const subjectOf = ({ name, item }) => name === 'feature-gates' && item ? item : `--${name}${item ? `=${item}` : ''}`;
function change(refusal) {
    const { from, name, item, lockedTo } = refusal;
    const subject = (0,util_text/* code */.aY)(subjectOf(refusal));
    if (lockedTo !== undefined)
        return `${from} locks the feature gate ${subject} to ${lockedTo}`;
    if (name === 'feature-gates')
        return `${from} removes the feature gate ${subject}`;
    return item ? `${from} refuses ${subject}` : `${from} removes the flag ${subject}`;
}
function removedFlags(input) {
    const uses = [...usesInFiles(input), ...usesInCluster(input)];
    const refused = uses.flatMap((use) => {
        const refusal = (0,knowledge_flags/* refusalsOf */.he)(use.flag).find(({ from }) => crosses(input, use.flag, from));
        return refusal ? [{ ...use, refusal }] : [];
    });
    const findings = [...(0,collections/* groupBy */.$z)(refused, ({ refusal }) => change(refusal))].map(([changed, own]) => {
        const { refusal, severity, where } = (0,finding/* gravest */.Zk)(own) ?? own[0];
        const worst = own.filter((use) => use.severity === severity);
        const components = (0,collections/* unique */.Am)(worst.map(({ flag }) => flag.component));
        const value = refusal.lockedTo === undefined ? '' : ` to ${!refusal.lockedTo}`;
        const elsewhere = own.some((use) => use.where !== where) ? ', among other places' : '';
        return {
            code: 'removed-flag',
            severity,
            subject: subjectOf(refusal),
            message: `${changed}, and ${(0,util_text/* listNames */.Zv)(components, components.length)} would exit at start with it. It is set${value} in ${where}${elsewhere}.`,
            fix: (0,collections/* unique */.Am)([...worst.map(({ fix }) => fix), ...(refusal.instead ? [refusal.instead] : [])]).join(' '),
            evidence: (0,util_text/* listed */.KE)((0,collections/* unique */.Am)(own.map((use) => `${(0,util_text/* code */.aY)(use.flag.component)}: ${use.where}`)), String),
            at: own.find(({ flag }) => flag.at)?.flag.at
        };
    });
    return [...findings, ...ipvsMode(input, uses), ...unreadKubeadmConfig(input)];
}
function ipvsMode({ current, final }, uses) {
    const use = uses.find(({ flag }) => (0,knowledge_flags/* isIpvs */.ZZ)(flag));
    if (!use || final === current || (0,model_version/* minorsAhead */.q_)(final, knowledge_flags/* IPVS */.dJ.deprecatedIn) < 0)
        return [];
    const isUrgent = (0,model_version/* minorsAhead */.q_)(current, knowledge_flags/* IPVS */.dJ.deprecatedIn) < 0 || (0,model_version/* minorsAhead */.q_)(knowledge_flags/* IPVS */.dJ.offByDefaultIn, final) <= 1;
    return [
        {
            code: 'removed-flag',
            severity: isUrgent ? 'warning' : 'note',
            subject: '--proxy-mode=ipvs',
            message: `kube-proxy runs in IPVS mode, as set in ${use.where}. That is deprecated from ${knowledge_flags/* IPVS */.dJ.deprecatedIn}, and due to be switched off in ${knowledge_flags/* IPVS */.dJ.offByDefaultIn} and removed in ${knowledge_flags/* IPVS */.dJ.removedIn}.`,
            fix: 'Move to `nftables`, which needs Linux 5.13, or to `iptables`. Do that in a change of its own.',
            at: use.flag.at
        }
    ];
}
function unreadKubeadmConfig({ snapshot, current, final }) {
    if (final === current || !snapshot.evidence || snapshot.evidence.componentConfigs || !(0,kubeadm/* isBuiltByKubeadm */.b)(snapshot.pods))
        return [];
    return [
        {
            code: 'not-checked',
            severity: 'warning',
            subject: "the flags and feature gates in kubeadm's config",
            message: 'The file does not hold the ConfigMaps of kubeadm, the kubelet and kube-proxy.',
            fix: snapshot.source === 'dump' ? 'Add `configmaps` to `kubectl get`.' : 'Take the snapshot again with this config.'
        }
    ];
}

// EXTERNAL MODULE: ./build/bundle/checks/held-nodes.js
var held_nodes = __webpack_require__(99216);
// EXTERNAL MODULE: ./build/bundle/checks/identity.js
var identity = __webpack_require__(59669);
;// CONCATENATED MODULE: ./build/bundle/checks/images.js

function missingImages({ rolls }) {
    return rolls.flatMap(({ group: { name, state }, provider, phases, driven, inPlace }) => {
        const finding = { code: 'image-missing', subject: name };
        for (const { version } of phases) {
            const lookup = state.images[version];
            if (lookup && 'missing' in lookup)
                return [{ ...finding, severity: 'blocker', message: lookup.missing, fix: lookup.fix, at: state.pin?.at }];
        }
        const { templateVersion } = state;
        if (state.pin || !driven || inPlace || provider.versionsItsTemplate || !templateVersion)
            return [];
        const ahead = phases.find(({ image, version }) => !image && (0,model_version/* minorsAhead */.q_)(version, templateVersion) > 0);
        if (!ahead)
            return [];
        return [
            {
                ...finding,
                severity: 'warning',
                message: `Its nodes must move to ${ahead.version}, but Skewless does not choose its image and its template is on ${templateVersion}.`,
                fix: `Have the template's owner move it once the control plane runs ${ahead.version}, and not before. Or give the group an \`image\`.`
            }
        ];
    });
}

// EXTERNAL MODULE: ./build/bundle/checks/input.js
var checks_input = __webpack_require__(72707);
// EXTERNAL MODULE: ./build/bundle/checks/listed-groups.js
var listed_groups = __webpack_require__(4091);
;// CONCATENATED MODULE: ./build/bundle/knowledge/volumes.js
const STORES = [
    'alertmanager',
    'cassandra',
    'clickhouse',
    'cockroach',
    'consul',
    'couchdb',
    'elasticsearch',
    'etcd',
    'gitea',
    'grafana',
    'influxdb2?',
    'kafka',
    'loki',
    'mariadb',
    'minio',
    'mongodb',
    'mysql',
    'neo4j',
    'opensearch',
    'pgsql',
    'postgresql',
    'prometheus',
    'rabbitmq',
    'redis',
    'registry',
    'scylla',
    'tempo',
    'valkey',
    'vault',
    'zookeeper'
].join('|');
const DATA_PATHS = [
    new RegExp(`^(/var/lib|/var|/bitnami)?/(${STORES})$`),
    new RegExp(`/(${STORES})(/\\d+)?/(data|db|file|mnesia)$`),
    /^\/(data\/db|pgdata|nexus-data|var\/jenkins_home|var\/opt\/(mssql|gitlab))$/
];
const anyWordOf = (words) => new RegExp(`(^|[^a-z])(${words})s?(dir)?($|[^a-z])`, 'i');
const SCRATCH = anyWordOf('tmp|temp|scratch|cache|sock|socket|run|shm|log|plugin|extension|bin|conf|config|cert|tls|secret|token|keyring|home|' +
    'work|working|workspace|static|asset|shared|empty|docker|dind|nginx');
const DATA = anyWordOf('data|db|database|storage|store|wal|journal|queue|spool|upload|backup|state|persistence');
const INJECTED = /^(istio|linkerd|vault-(secrets|config)|workload-(socket|certs)$|credential-socket$)/;
function contentsOf({ name, paths, onHost }) {
    if (paths.some((path) => DATA_PATHS.some((pattern) => pattern.test(path))))
        return 'database';
    if (INJECTED.test(name) || SCRATCH.test(name))
        return 'scratch';
    const named = paths.filter((path) => DATA.test(lastPartOf(path)) && !SCRATCH.test(lastPartOf(path)));
    if (named.length === 0 && paths.length > 0 && paths.every((path) => SCRATCH.test(path)))
        return 'scratch';
    return onHost === true || named.length > 0 || DATA.test(name) ? 'data' : 'unknown';
}
const lastPartOf = (path) => path.slice(path.lastIndexOf('/') + 1);

;// CONCATENATED MODULE: ./build/bundle/checks/local-data.js








function volumesAtStake(pod) {
    if (pod.localStorage.length === 0 || (0,knowledge_work/* isExpendable */.J_)(pod) || (0,knowledge_work/* endsByItself */.Rw)(pod))
        return [];
    const expendable = pod.annotations[`${autoscalers/* SAFE_TO_EVICT */.gG}-local-volumes`]?.split(',').map((name) => name.trim()) ?? [];
    const volumes = pod.localVolumes ?? pod.localStorage.map((name) => ({ name, paths: [] }));
    return volumes.filter((volume) => !expendable.includes(volume.name) && contentsOf(volume) !== 'scratch');
}
const localDataOf = (pod) => volumesAtStake(pod).filter((volume) => {
    const contents = contentsOf(volume);
    const isLikely = !isSystemPod(pod) && (pod.claims.length === 0 || volume.onHost === true);
    return contents === 'database' || (contents === 'data' && isLikely);
});
const placesOf = (volumes) => (0,util_text/* listNames */.Zv)((0,collections/* unique */.Am)(volumes.map(({ name, paths }) => paths[0] ?? name)));
function localStorage({ moving }) {
    const unclear = [];
    const findings = moving.flatMap((all) => {
        const withVolumes = all.filter((pod) => pod.localStorage.length > 0);
        const samples = [...(0,collections/* indexBy */.wQ)(withVolumes, (pod) => pod.localVolumes ?? pod.localStorage).values()];
        const data = samples.flatMap(localDataOf);
        if (data.length === 0) {
            unclear.push(...samples.filter((pod) => volumesAtStake(pod).length > 0 && !isSystemPod(pod)));
            return [];
        }
        const fate = data.every(({ onHost }) => onHost) ? 'stays on the old node' : 'is lost';
        return [
            {
                code: 'local-storage',
                severity: 'warning',
                subject: all[0].owner,
                message: `Its data in ${placesOf(data)} ${fate} when a pod moves.`,
                fix: `Keep it in a PersistentVolume, or annotate the pods ${(0,util_text/* code */.aY)(`${autoscalers/* SAFE_TO_EVICT */.gG}: "true"`)} if it may go.`,
                evidence: [
                    ...(0,collections/* unique */.Am)(data.map(({ name }) => `The volume is ${(0,util_text/* code */.aY)(name)}.`)),
                    ...listedPods(withVolumes.filter((pod) => samples.length === 1 || localDataOf(pod).length > 0))
                ]
            }
        ];
    });
    return [
        ...findings,
        ...(0,subjects/* mergedOver */.zC)((0,subjects/* coveredBy */.UJ)(unclear, (pod) => placesOf(volumesAtStake(pod))), {
            code: 'local-storage',
            severity: 'note',
            message: 'A volume that may be only scratch space is emptied when its pod moves.',
            fix: 'Keep what matters in a PersistentVolume.'
        })
    ];
}

// EXTERNAL MODULE: ./build/bundle/model/groups.js
var model_groups = __webpack_require__(19643);
// EXTERNAL MODULE: ./build/bundle/rolling-update/execute/marks.js
var marks = __webpack_require__(51625);
;// CONCATENATED MODULE: ./build/bundle/checks/lost-journal.js




function lostJournal({ snapshot, groups }) {
    if (snapshot.source === 'dump' || snapshot.journal?.rollout)
        return [];
    return groups.flatMap((group) => {
        const marked = (0,model_groups/* nodesOf */.Nh)(group, snapshot.nodes).filter((node) => marks/* MARKS_ANNOTATION */.dn in node.annotations);
        if (marked.length === 0)
            return [];
        const settings = (0,providers/* nodeProvider */.ov)(group.declared.provider).temporarySettings(group.state);
        const unknown = settings.length > 0
            ? ` That run may have left these, and Skewless cannot put them back: ${settings.join('; ')}.`
            : '';
        return [
            {
                code: 'lost-journal',
                severity: settings.length > 0 ? 'warning' : 'note',
                subject: group.name,
                message: `A rollout that the journal does not know of has marked ${(0,util_text/* count */.U9)(marked.length, 'of its nodes', 'of its nodes')}.${unknown}`,
                fix: `An apply takes the marks off.${settings.length > 0 ? ' Compare the settings with the group’s definition, and drain any extra node before you lower its size.' : ''}`
            }
        ];
    });
}

// EXTERNAL MODULE: ./build/bundle/knowledge/node-changes.js
var node_changes = __webpack_require__(67704);
// EXTERNAL MODULE: ./build/bundle/knowledge/removed-apis.js
var removed_apis = __webpack_require__(98994);
// EXTERNAL MODULE: ./build/bundle/model/declaration.js
var model_declaration = __webpack_require__(88279);
;// CONCATENATED MODULE: ./build/bundle/checks/node-changes.js








function renamedLabels(input) {
    const { snapshot, podsByOwner, current, final } = input;
    if (final === current)
        return [];
    const placements = new Map([
        ...[...podsByOwner].flatMap(([owner, [pod]]) => (pod && !pod.mirror ? [[owner, pod.placement]] : [])),
        ...snapshot.workloads.map((workload) => [(0,cluster/* qualifiedName */.OL)(workload), workload.placement])
    ]);
    const losesMasterRole = (0,model_version/* minorsAhead */.q_)(final, node_changes/* MASTER_ROLE */.Ky.removedIn) >= 0 && snapshot.nodes.some((node) => node_changes/* MASTER_ROLE */.Ky.label in node.labels);
    const gainsTaint = (0,removed_apis/* isRemovedBetween */.Jc)(node_changes/* MASTER_ROLE */.Ky, current, final) && snapshot.nodes.some((node) => node.controlPlane);
    return [...placements].flatMap(([subject, placement]) => {
        const { antiAffinity = [], affinity = [], spread = [], tolerations } = placement;
        const keys = [...(0,selectors/* keysOf */.YD)(placement), ...[...antiAffinity, ...affinity, ...spread].map((rule) => rule.topologyKey)];
        const findings = node_changes/* RENAMED_LABELS */.lM.filter(({ label, replacement }) => keys.includes(label) && !keys.includes(replacement))
            .filter(({ removedIn }) => !removedIn || losesMasterRole)
            .map(({ label, replacement, removedIn }) => ({
            code: 'renamed-label',
            severity: removedIn ? 'warning' : 'note',
            subject,
            message: removedIn
                ? `It is placed by ${(0,util_text/* code */.aY)(label)}, which nodes no longer get from ${removedIn}. Its selector would match nothing.`
                : `It is placed by ${(0,util_text/* code */.aY)(label)}, which is deprecated.`,
            fix: `Use ${(0,util_text/* code */.aY)(replacement)}.`
        }));
        const toleratesRole = (key) => (0,selectors/* tolerates */.GD)(tolerations, { key, effect: 'NoSchedule' });
        if (gainsTaint && toleratesRole(node_changes/* MASTER_ROLE */.Ky.label) && !toleratesRole(node_changes/* MASTER_ROLE */.Ky.replacement)) {
            findings.push({
                code: 'renamed-label',
                severity: 'warning',
                subject,
                message: `It tolerates ${(0,util_text/* code */.aY)(node_changes/* MASTER_ROLE */.Ky.label)} only, and from ${node_changes/* MASTER_ROLE */.Ky.removedIn} the control plane's nodes get another taint.`,
                fix: `Tolerate ${(0,util_text/* code */.aY)(node_changes/* MASTER_ROLE */.Ky.replacement)} too.`
            });
        }
        return findings;
    });
}
function unsupportedRuntimes({ rolls, platform, hostsInPlace, controlPlanePhases }) {
    const reaches = (limit) => ({ version }) => (0,model_version/* minorsAhead */.q_)(version, limit.from) >= 0;
    const concerned = (limit, nodes, inPlace) => nodes.filter((node) => limit.concerns(node, inPlace) && (0,model_version/* minorsAhead */.q_)(node.version ?? limit.from, limit.from) < 0);
    const ofControlPlane = platform.runtimeLimits.flatMap((limit) => {
        const nodes = controlPlanePhases.some(reaches(limit)) ? concerned(limit, hostsInPlace, true) : [];
        return nodes.length ? [unsupportedRuntime('control-plane', limit, nodes, true)] : [];
    });
    const ofGroups = rolls.flatMap((roll) => {
        for (const limit of platform.runtimeLimits) {
            const phase = roll.phases.find(reaches(limit));
            if (!phase || (phase.image && !roll.inPlace))
                continue;
            const nodes = concerned(limit, roll.nodes, roll.inPlace);
            if (nodes.length && !leavesFamily(roll, limit))
                return [unsupportedRuntime(roll.group.name, limit, nodes, keepsTheFault(roll, limit))];
        }
        return [];
    });
    return [...ofControlPlane.slice(0, 1), ...ofGroups];
}
function leavesFamily({ group: { declared } }, limit) {
    const family = (0,model_declaration/* declaredFamily */.X)(declared);
    return family !== undefined && limit.family?.test(family) === false;
}
function keepsTheFault({ group, provider, inPlace }, limit) {
    const staysInFamily = !provider.onlyWaits && (group.declared.image?.kind ?? 'family') === 'family';
    return inPlace || (limit.family !== undefined && staysInFamily);
}
function unsupportedRuntime(subject, limit, nodes, certain) {
    const describe = ({ osImage, runtime }) => `${(0,util_text/* code */.aY)(osImage)} with ${(0,util_text/* code */.aY)(runtime)}`;
    const systems = (0,collections/* unique */.Am)(nodes.map(describe));
    return {
        code: 'runtime-unsupported',
        severity: limit.fatal && certain ? 'blocker' : 'warning',
        subject,
        message: `It has ${(0,util_text/* count */.U9)(nodes.length, 'node')} on ${systems.length > 2 ? `${systems.length} kinds of system` : systems.join(' or ')}, and ${limit.problem}.`,
        fix: limit.fix,
        evidence: (0,util_text/* listed */.KE)(nodes, (node) => `${(0,util_text/* code */.aY)(node.name)}: ${describe(node)}`)
    };
}

// EXTERNAL MODULE: ./build/bundle/model/snapshot.js + 1 modules
var model_snapshot = __webpack_require__(56292);
;// CONCATENATED MODULE: ./build/bundle/checks/not-checked.js



const FORMER_SUBJECTS = new Map([
    ['kinds that the dump lacks', ['other kinds']],
    ['node templates and images', ['the cloud']]
]);
function notChecked({ snapshot }) {
    const findings = snapshot.unread.map(({ what, reason, fix, essential }) => ({
        code: 'not-checked',
        severity: essential ? 'blocker' : what === model_snapshot/* WANTS_OPTIONAL_RIGHTS */.N ? 'note' : 'warning',
        subject: what,
        formerSubjects: FORMER_SUBJECTS.get(what),
        message: essential ? `No safe plan can be made without this, and it could not be read. ${reason}` : reason,
        fix: fix ?? 'Remove the cause, and plan again.'
    }));
    const unversioned = snapshot.nodes.filter((node) => !node.version && (node.ready || node.kubeletVersion));
    if (!unversioned.length)
        return findings;
    return [
        ...findings,
        {
            code: 'not-checked',
            severity: 'warning',
            subject: 'kubelet versions',
            message: `The kubelet version of ${(0,util_text/* count */.U9)(unversioned.length, 'node')} is not understood, so its skew was not checked.`,
            fix: 'Check those versions against the skew policy yourself.',
            evidence: listedNodes(unversioned)
        }
    ];
}

;// CONCATENATED MODULE: ./build/bundle/knowledge/owners.js
const isStack = (owner) => /CloudFormation|eksctl/i.test(owner);

// EXTERNAL MODULE: ./build/bundle/model/image.js
var model_image = __webpack_require__(2554);
;// CONCATENATED MODULE: ./build/bundle/checks/owners.js




function ownedElsewhere({ snapshot, rolls, controlPlanePhases }) {
    const { owner, provider } = snapshot.controlPlane;
    const movesVersion = controlPlanePhases.some(({ from, version }) => from !== version);
    const controlPlane = owner && !(0,providers/* controlPlaneProvider */.Zg)(provider).onlyWaits && movesVersion
        ? [owned('control-plane', owner, "the cluster's version", '`controlPlane: { provider: external }`')]
        : [];
    const groups = rolls.flatMap((roll) => {
        const { name, state } = roll.group;
        if (!state.owner || roll.provider.onlyWaits || !changesImage(roll))
            return [];
        return [owned(name, state.owner, 'its image', roll.driven ? '`image: follow`' : '`provider: external`')];
    });
    return [...controlPlane, ...groups];
}
function changesImage({ group: { state }, phases, driven }) {
    return phases.some(({ image, from, version }) => image ? !(0,model_image/* sameImage */.G4)(image, state.image) : !driven && from !== version);
}
function owned(subject, owner, field, following) {
    const isOfStack = isStack(owner);
    const reverts = isOfStack ? 'may put it back when the stack is next updated' : 'would put it back';
    return {
        code: 'owned-elsewhere',
        severity: isOfStack ? 'warning' : 'blocker',
        subject,
        message: `The plan changes ${field}, which ${owner} manages and ${reverts}.`,
        fix: `Either follow the owner: set ${following} and make the change there. Or have the owner ${isOfStack ? 'leave the field alone' : 'ignore the field'}, and allow ${(0,util_text/* code */.aY)(`owned-elsewhere:${subject}`)}.`
    };
}

// EXTERNAL MODULE: ./build/bundle/model/reverts.js
var reverts = __webpack_require__(31760);
;// CONCATENATED MODULE: ./build/bundle/checks/pins.js




function mismatchedImages({ groups, declaration }) {
    return groups.flatMap(({ name, target, state: { pin } }) => {
        if (!pin?.version || pin.version === target)
            return [];
        const { key, value, version, at } = pin;
        const isOlder = (0,model_version/* minorsAhead */.q_)(version, target) < 0;
        const otherWay = isOlder ? ` Or hold the group at ${version}, and move it later.` : '';
        return [
            {
                code: 'image-mismatch',
                severity: 'blocker',
                subject: name,
                message: `It is to run ${target}, but ${(0,util_text/* code */.aY)(key)} pins ${(0,util_text/* code */.aY)(value)}, an image for ${version}.`,
                fix: `In ${(0,reverts/* fileAndLineOf */.hT)(pin)}, pin an image for ${target}.${otherWay}`,
                at,
                unacceptable: (0,model_version/* minorsAhead */.q_)(version, declaration.version) > 0
            }
        ];
    });
}
function addonsGoingBack({ declaration: { owned }, snapshot }) {
    return (owned?.addons ?? []).flatMap((pin) => {
        const { addon, key, value, at } = pin;
        const { version } = snapshot.addons.find(({ name }) => name === addon) ?? {};
        if (!(0,addons_version/* isVersion */.lF)(value) || !(0,addons_version/* isVersion */.lF)(version) || (0,addons_version/* compareVersions */.Zy)(value, version) >= 0)
            return [];
        return [
            {
                code: 'addon-path',
                severity: 'warning',
                subject: addon,
                message: `${(0,util_text/* code */.aY)(addon)} runs ${version}, and ${(0,util_text/* code */.aY)(key)} pins ${value}, so its owner would take it back. Skewless neither checks nor waits for that.`,
                fix: `Unless that is meant, pin ${(0,util_text/* code */.aY)(version)} or later in ${(0,reverts/* fileAndLineOf */.hT)(pin)}.`,
                at
            }
        ];
    });
}
function unreadPins({ declaration: { owned } }) {
    const templated = (owned?.objects ?? [])
        .flatMap(({ fields }) => fields.filter((field) => field.templated))
        .map(({ key, at }) => ({ message: `${(0,util_text/* code */.aY)(key)} holds a placeholder, so a change of it is not planned.`, at }));
    const unread = [...(owned?.unread ?? []), ...templated];
    const [first] = unread;
    if (!first)
        return [];
    const told = unread.map(({ message, at }) => `${at ? `In ${(0,reverts/* fileAndLineOf */.hT)({ at })}, ` : ''}${message}`);
    return [
        {
            code: 'not-checked',
            severity: 'note',
            subject: 'pins',
            message: told[0] ?? '',
            fix: 'Review a change of it by hand.',
            evidence: told.slice(1),
            at: first.at
        }
    ];
}
const pinChecks = (input) => [mismatchedImages, addonsGoingBack, unreadPins].flatMap((check) => check(input));

// EXTERNAL MODULE: ./build/bundle/platforms/index.js + 13 modules
var platforms = __webpack_require__(24735);
// EXTERNAL MODULE: ./build/bundle/util/domains.js
var domains = __webpack_require__(74903);
;// CONCATENATED MODULE: ./build/bundle/checks/placement.js











const OWN_NAME = /^kubernetes\.io\/hostname$|\/(node|nodename|hostname|instance-id)$/;
const WELL_KNOWN = (0,domains/* keysUnder */.r)([
    'kubernetes.io',
    'k8s.io',
    'nvidia.com',
    ...autoscalers/* AUTOSCALERS */.hR.map(({ domain }) => domain),
    ...platforms/* PLATFORMS */.P.flatMap(({ labelDomains }) => labelDomains)
]);
function successors({ snapshot, drainOf, rolls }) {
    const replaced = new Map(rolls.flatMap((roll) => (roll.inPlace ? [] : roll.nodes.map((node) => [node, roll]))));
    const onEveryNode = (0,collections/* memoize */.Bj)((roll) => (0,collections/* memoize */.Bj)((key) => roll.provider.launchesForPods || roll.nodes.every((node) => key in node.labels)));
    const successor = (keeps) => (0,collections/* memoize */.Bj)((node) => {
        const roll = replaced.get(node);
        if (!roll)
            return node;
        const kept = Object.entries(node.labels).filter(([key]) => keeps(key, roll));
        const labels = Object.fromEntries(kept.map(([key, value]) => [key, OWN_NAME.test(key) ? '' : value]));
        return { ...node, name: '', labels: { ...labels, ...roll.group.declared.labels } };
    });
    const atBest = successor(() => true);
    const likely = successor((key, roll) => WELL_KNOWN.test(key) || onEveryNode(roll)(key));
    const distinct = (0,collections/* memoize */.Bj)((after) => [
        ...(0,collections/* indexBy */.wQ)(snapshot.nodes.map(after), ({ name, labels }) => JSON.stringify([name, labels])).values()
    ]);
    const anyOf = (after) => (pod, suits) => {
        const own = drainOf(pod)?.node;
        return (own !== undefined && suits(after(own))) || distinct(after).some(suits);
    };
    return { possible: anyOf(atBest), likely: anyOf(likely) };
}
const isReplaced = (drain) => drain?.roll?.inPlace === false;
const strandedSeverity = (pod) => ((0,knowledge_work/* endsByItself */.Rw)(pod) ? 'warning' : 'blocker');
function pinnedPods(input) {
    const after = successors(input);
    return input.moving.flatMap((all) => {
        const template = input.workloadOf(all[0])?.placement;
        const placementOf = (pod) => template ?? pod.placement;
        const selecting = all.filter((pod) => {
            const { nodeSelector, nodeAffinity } = placementOf(pod);
            return (pod.ownerKind && !input.isNodeBound(pod) && (nodeSelector ?? nodeAffinity) && isReplaced(input.drainOf(pod)));
        });
        return ((0,finding/* gravest */.Zk)([...(0,collections/* groupBy */.$z)(selecting, placementOf)].flatMap(([placement, pods]) => pinned(after, placement, pods))) ?? []);
    });
}
function pinned(after, placement, pods) {
    const [pod] = pods;
    const suits = (node) => (0,scheduling/* wantsNode */.UB)({ placement }, node);
    if (after.likely(pod, suits))
        return [];
    const finding = { code: 'pinned-pod', subject: pod.owner, evidence: listedPods(pods) };
    const selects = `It selects nodes by ${(0,util_text/* listNames */.Zv)((0,selectors/* keysOf */.YD)(placement))}`;
    if (after.possible(pod, suits)) {
        const message = `${selects}, which only some nodes of its group match. If they were labelled by hand, no new node takes it.`;
        return [{ ...finding, severity: 'warning', message, fix: "Add the label to the group's `labels` or template." }];
    }
    const message = `${selects}, which no node matches once its own is replaced. It would stay Pending.`;
    return [
        { ...finding, severity: strandedSeverity(pod), message, fix: 'Select a label that every node of the group gets.' }
    ];
}
function boundVolumes(input) {
    const claims = (0,collections/* indexBy */.wQ)(input.snapshot.claims, cluster/* qualifiedName */.OL);
    const { possible } = successors(input);
    const boundClaims = (pod) => pod.claims.flatMap((name) => claims.get(`${pod.namespace}/${name}`) ?? []).filter((claim) => claim.nodeAffinity);
    return input.moving.flatMap((all) => {
        const pods = all.filter((pod) => pod.claims.length && isReplaced(input.drainOf(pod)));
        const lost = pods
            .flatMap((pod) => boundClaims(pod).map((claim) => ({ pod, claim })))
            .filter(({ pod, claim }) => !possible(pod, (node) => (0,selectors/* matchesNodeTerms */.l)(claim.nodeAffinity, node)));
        if (lost[0]) {
            return [
                {
                    code: 'local-storage',
                    severity: strandedSeverity(lost[0].pod),
                    subject: lost[0].pod.owner,
                    message: `The data of ${(0,util_text/* listNames */.Zv)((0,collections/* unique */.Am)(lost.map(({ claim }) => claim.name)))} is on a node that the plan replaces. It would be lost, and the pod would stay Pending.`,
                    fix: 'Move the data to a network volume first, or keep the node out of the groups that roll.',
                    evidence: listedPods((0,collections/* unique */.Am)(lost.map(({ pod }) => pod)))
                }
            ];
        }
        return (0,finding/* gravest */.Zk)(pods.flatMap((pod) => zonalVolume(input, pod, boundClaims(pod)))) ?? [];
    });
}
function zonalVolume({ snapshot, drainOf }, pod, claims) {
    const { node: own, roll } = drainOf(pod) ?? {};
    const zone = own?.zone;
    if (!claims.length || !roll || !zone)
        return [];
    const takesIt = (node) => node !== own && claims.every((claim) => (0,selectors/* matchesNodeTerms */.l)(claim.nodeAffinity, node)) && (0,scheduling/* mayRunOn */.CJ)(pod, node);
    const { name, state } = roll.group;
    const launchesThere = state.subnets?.length ? state.subnets.some((subnet) => subnet.zone === zone) : undefined;
    const finding = { code: 'zonal-volume', subject: pod.owner, evidence: listedPods([pod]) };
    const volume = `The volume of ${(0,util_text/* listNames */.Zv)(claims.map((claim) => claim.name))} is in ${(0,util_text/* code */.aY)(zone)}`;
    if (launchesThere === false) {
        const going = new Set(roll.nodes);
        if (snapshot.nodes.some((node) => !going.has(node) && takesIt(node)))
            return [];
        const message = `${volume}, where ${(0,util_text/* code */.aY)(name)} has no subnet to launch a node in. The pod would stay Pending.`;
        return [{ ...finding, severity: strandedSeverity(pod), message, fix: 'Give the group a subnet in that zone.' }];
    }
    const staysInZone = (launchesThere ? state.subnets : roll.nodes)?.every((each) => each.zone === zone);
    if (snapshot.nodes.some(takesIt) || (staysInZone && (launchesThere ?? roll.nodes.length > 1)))
        return [];
    const provided = (roll.driven && launchesThere === true) || roll.provider.launchesForPods;
    return [
        {
            ...finding,
            severity: provided ? 'note' : 'warning',
            message: `${volume}, where no other node can take the pod. It can move only when a new node comes up in that zone.`,
            fix: 'Keep two nodes in that zone, or one group for each zone.'
        }
    ];
}

;// CONCATENATED MODULE: ./build/bundle/checks/pods.js




function barePods({ moving }) {
    return moving
        .filter(([pod]) => !pod.ownerKind && !(0,knowledge_work/* endsByItself */.Rw)(pod))
        .map(([pod]) => ({
        code: 'bare-pod',
        severity: (0,knowledge_work/* isExpendable */.J_)(pod) ? 'note' : 'blocker',
        subject: pod.owner,
        message: `It has no controller, so nothing starts it again once it is evicted from ${(0,util_text/* code */.aY)(pod.node ?? '')}.`,
        fix: 'Run it from a Deployment, a StatefulSet or a Job, or delete it if it is no longer needed.'
    }));
}
function cordonTolerators({ moving, drainOf, guardedOf }) {
    return moving
        .filter(([pod]) => pod.ownerKind && !(0,knowledge_work/* endsByItself */.Rw)(pod) && (0,scheduling/* toleratesCordon */.DY)(pod) && drainOf(pod)?.roll?.driven && !guardedOf(pod))
        .map(([pod]) => ({
        code: 'tolerates-cordon',
        severity: isSystemPod(pod) ? 'note' : 'warning',
        subject: pod.owner,
        message: 'It tolerates a cordon, so an evicted pod can come back to the node that is being drained. After three evictions, a pod that is not Ready yet goes down with the node.',
        fix: 'Give its tolerations keys, and none for `node.kubernetes.io/unschedulable`.'
    }));
}

;// CONCATENATED MODULE: ./build/bundle/checks/removed-apis.js





const STILL_ACTIVE_MS = 2 * duration/* DAY_MS */.s;
const MOST_FILES = 50;
const OWN_AGENTS = /^(kube-(apiserver|controller-manager|scheduler)|kubelet)\b/;
function removedApis(input) {
    const { apiRequests = [], apiMentions = [] } = input.snapshot.evidence ?? {};
    const onPath = ({ api }) => (0,removed_apis/* isRemovedBetween */.Jc)(api, input.current, input.final);
    const mentions = apiMentions
        .flatMap((mention) => {
        const api = (0,removed_apis/* removedApi */.Z8)(mention.apiVersion, mention.kind);
        return api ? [{ api, mention }] : [];
    })
        .filter(onPath);
    const inFiles = mentions.filter(({ mention }) => mention.at);
    const signs = [
        ...apiRequests.map((request) => ({
            api: apiOf(request),
            live: true,
            source: "the API server's metrics",
            text: `${(0,util_text/* code */.aY)('apiserver_requested_deprecated_apis')} shows a request since the API server started`
        })),
        ...callersInInsights(input),
        ...[...mentions.filter(({ mention }) => !mention.at), ...inFiles.slice(MOST_FILES)].map(({ api, mention }) => ({
            api,
            live: false,
            ...describe(mention)
        }))
    ].filter(onPath);
    return [
        ...[...(0,collections/* groupBy */.$z)(signs, ({ api }) => removed_apis_subjectOf(api)).values()].map((own) => inUse(input, own)),
        ...inFiles.slice(0, MOST_FILES).map(({ api, mention }) => inFile(input, api, mention))
    ];
}
const apiOf = (request) => (0,removed_apis/* removedApi */.Z8)(request.apiVersion, request.resource) ?? { ...request, kind: request.resource, scheduled: true };
const removed_apis_subjectOf = ({ apiVersion, kind }) => `${apiVersion}/${kind}`;
function callersInInsights({ snapshot: { evidence, takenAt }, platform }) {
    return (evidence?.insights ?? [])
        .flatMap((insight) => insight.deprecations)
        .flatMap(({ callers, ...request }) => callers.map(({ agent, requests, lastAt }) => ({
        api: apiOf(request),
        live: takenAt - (lastAt ?? 0) < STILL_ACTIVE_MS && !OWN_AGENTS.test(agent),
        source: `${platform.title} insights`,
        text: `${(0,util_text/* code */.aY)(agent)} made ${(0,util_text/* count */.U9)(requests, 'request')} in 30 days${lastAt ? `, the last on ${(0,util_text/* day */.vd)(lastAt)}` : ''}`
    })));
}
function describe({ source, object = 'an object', by = 'a client', time, at = { file: 'a file' } }) {
    switch (source) {
        case 'managed-fields':
            return {
                source: 'managedFields',
                text: `${(0,util_text/* code */.aY)(by)} wrote ${(0,util_text/* code */.aY)(object)} through it${time ? ` on ${(0,util_text/* day */.vd)(time)}` : ''}`
            };
        case 'last-applied':
            return { source: 'last-applied annotations', text: `${(0,util_text/* code */.aY)(object)} was last applied through it` };
        case 'helm':
            return {
                source: 'Helm releases',
                text: `the release ${(0,util_text/* code */.aY)(by)} holds ${(0,util_text/* code */.aY)(object)}, so its next upgrade would fail`
            };
        case 'file':
            return {
                source: 'the repository',
                text: `${(0,util_text/* fileRef */.M9)(at)} declares ${(0,util_text/* code */.aY)(object)}`
            };
    }
}
const removal = ({ apiVersion, kind, removedIn, scheduled, isFile }) => `${removedIn} ${scheduled ? 'is due to stop' : 'stops'} ${isFile ? 'reading' : 'serving'} ${(0,util_text/* code */.aY)(kind)} in ${(0,util_text/* code */.aY)(apiVersion)}`;
function inUse(input, signs) {
    const { api } = signs[0];
    const live = signs.filter((sign) => sign.live);
    const sources = (0,collections/* unique */.Am)((live.length ? live : signs).map((sign) => sign.source)).join(' and ');
    const certain = live.length > 0 && !api.scheduled && isReplaceable(input, api);
    const caller = live.length
        ? ' The audit log marks its callers with `k8s.io/deprecated`. The metric clears only when the API server restarts, so allow this finding once they are fixed.'
        : '';
    return {
        code: 'removed-api',
        severity: certain ? 'blocker' : 'warning',
        subject: removed_apis_subjectOf(api),
        message: live.length
            ? `${removal(api)}, and it is in use, as seen in ${sources}.`
            : `${removal(api)}. It was used, as seen in ${sources}, though that may be out of date.`,
        fix: migration(input, api) + caller,
        evidence: (0,util_text/* listed */.KE)(signs, ({ source, text }) => `From ${source}: ${text}`)
    };
}
function inFile(input, api, { object, at }) {
    const file = at ? (0,util_text/* fileRef */.M9)(at) : 'a file';
    const result = api.isFile
        ? `${file} would be refused`
        : `${object ? (0,util_text/* code */.aY)(object) : 'an object'} in ${file} could no longer be applied`;
    return {
        code: 'removed-api',
        severity: 'warning',
        subject: removed_apis_subjectOf(api),
        message: `${removal(api)}, so ${result}.`,
        fix: migration(input, api),
        at
    };
}
const isReplaceable = ({ current }, { replacement }) => replacement !== undefined && (0,model_version/* minorsAhead */.q_)(current, replacement.since) >= 0;
function migration(input, api) {
    const { replacement, kind } = api;
    if (kind === 'PodSecurityPolicy')
        return 'Move to Pod Security Admission, and delete the policies.';
    if (!replacement)
        return api.scheduled
            ? 'Move to a newer version of the API.'
            : 'Delete the objects first: no later version has this kind.';
    if (replacement.since === api.removedIn)
        return `No minor serves both versions. Delete the objects first, and create them again in ${(0,util_text/* code */.aY)(replacement.apiVersion)} on ${replacement.since}.`;
    return isReplaceable(input, api)
        ? `Move to ${(0,util_text/* code */.aY)(replacement.apiVersion)}.`
        : `Upgrade to ${replacement.since} first, and move to ${(0,util_text/* code */.aY)(replacement.apiVersion)} there.`;
}

// EXTERNAL MODULE: ./build/bundle/checks/restart/restarting.js
var restarting = __webpack_require__(21866);
;// CONCATENATED MODULE: ./build/bundle/checks/restart/admission.js




function podSecurity(all, { current, final }) {
    const troubles = all.flatMap(({ pod, needs, admission }) => {
        if (!admission?.enforces)
            return [];
        const { level, version: pinned = final } = admission.enforces;
        const version = (0,model_version/* older */.$L)(pinned, final);
        const controls = needs
            .flatMap(({ violations }) => violations)
            .filter((violation) => level === 'restricted' || violation.level === 'baseline')
            .filter(({ from = version, until }) => (0,model_version/* minorsAhead */.q_)(version, from) >= 0 && !(until && (0,model_version/* minorsAhead */.q_)(version, until) >= 0))
            .map(({ control, from }) => (from && (0,model_version/* minorsAhead */.q_)(from, current) > 0 ? `${control} (from ${from})` : control));
        return controls.length > 0
            ? [{ pod, severity: 'blocker', detail: `${(0,util_text/* code */.aY)(level)} refuses ${(0,collections/* unique */.Am)(controls).join(', ')}` }]
            : [];
    });
    return (0,restarting/* merged */.Z)(troubles, {
        code: 'pod-security',
        message: "The namespace's Pod Security level spares running pods, and would refuse their replacements.",
        fix: "Change the pod template to meet the level, or relax the namespace's `pod-security.kubernetes.io/enforce` labels."
    });
}
function missingReferences(all) {
    const troubles = all.flatMap(({ pod, needs }) => needs
        .flatMap(({ missing }) => missing)
        .map(({ kind, name, deleting }) => {
        const fate = deleting ? 'is being deleted, and goes with its pod' : 'does not exist';
        return { pod, severity: 'blocker', detail: `the ${kind} ${(0,util_text/* code */.aY)(name)} ${fate}` };
    }));
    return (0,restarting/* merged */.Z)(troubles, {
        code: 'missing-reference',
        message: 'A new pod needs an object that is gone, so it would not start.',
        fix: 'Create the object again, or take it out of the pod template. Copy the data off a claim that is being deleted.'
    });
}

;// CONCATENATED MODULE: ./build/bundle/checks/restart/grace.js


function drainLimitOf({ roll }, { declaration, platform }) {
    const { drainTimeout, timeout } = (roll?.group.declared ?? declaration.groupDefaults).rollout;
    if (!roll || roll.driven || roll.provider.honours.rollout.includes('drainTimeout'))
        return { seconds: drainTimeout, name: (0,util_text/* code */.aY)('rollout.drainTimeout') };
    const seconds = roll.provider.drainSeconds ?? platform.pools?.drainSeconds;
    return seconds
        ? { seconds, name: `the drain limit of ${(0,util_text/* code */.aY)(roll.group.name)}` }
        : { seconds: timeout, name: (0,util_text/* code */.aY)('rollout.timeout') };
}
function longGracePeriods(all, input) {
    const troubles = all.flatMap((each) => {
        const { pod } = each;
        const { seconds, name } = drainLimitOf(each, input);
        if (pod.ownerKind === 'DaemonSet' || pod.graceSeconds <= seconds)
            return [];
        const limit = `and ${name} is ${(0,util_text/* duration */.p0)(seconds)}`;
        if (pod.preStopSeconds > seconds)
            return [
                { pod, severity: 'blocker', detail: `its \`preStop\` sleeps for ${(0,util_text/* duration */.p0)(pod.preStopSeconds)}, ${limit}` }
            ];
        const severity = input.guardedOf(pod) ? 'note' : 'warning';
        return [{ pod, severity, detail: `its grace period is ${(0,util_text/* duration */.p0)(pod.graceSeconds)}, ${limit}` }];
    });
    return (0,restarting/* merged */.Z)(troubles, (severity) => ({
        code: 'long-grace-period',
        message: severity === 'blocker'
            ? 'The pod takes longer to stop than a drain is given.'
            : 'The grace period exceeds the time that a drain is given. If a pod uses it, the drain fails or its work is cut short.',
        fix: 'Raise that limit where you can, or shorten `terminationGracePeriodSeconds`.'
    }));
}

// EXTERNAL MODULE: ./build/bundle/knowledge/retired.js
var retired = __webpack_require__(14003);
;// CONCATENATED MODULE: ./build/bundle/checks/restart/kubelet.js





function retiredImages(all) {
    const retirement = (0,collections/* memoize */.Bj)(retired/* retirementOf */.T8);
    const troubles = all.flatMap(({ pod, needs }) => (needs.length > 0 ? needs : [pod])
        .flatMap(({ images }) => images)
        .flatMap((image) => {
        const { fate, redirected } = retirement(image) ?? {};
        return fate ? [{ pod, severity: redirected ? 'note' : 'warning', detail: `${(0,util_text/* code */.aY)(image)} ${fate}` }] : [];
    }));
    return (0,restarting/* merged */.Z)(troubles, (severity) => ({
        code: 'retired-image',
        message: severity === 'note'
            ? 'The image comes from a retired registry, which still answers for now.'
            : 'The image is gone from its registry. A node that does not have it already cannot pull it, unless a mirror keeps it.',
        fix: 'Point the pod template at a registry that has the image, before you merge.'
    }));
}
function droppedVolumes(all) {
    const troubles = all.flatMap(({ pod, node, version, needs }) => needs
        .flatMap(({ volumes }) => volumes)
        .flatMap(({ name, type }) => {
        const dropped = retired/* DROPPED_VOLUMES */.z7.find((each) => each.type === type &&
            (0,model_version/* minorsAhead */.q_)(version, each.from) >= 0 &&
            (0,model_version/* minorsAhead */.q_)(node.version ?? version, each.from) < 0);
        if (!dropped)
            return [];
        const { from, driver } = dropped;
        const fate = driver ? `needs ${(0,util_text/* code */.aY)(driver)}` : 'is not mounted';
        const detail = `${(0,util_text/* code */.aY)(name)} is of type ${(0,util_text/* code */.aY)(type)}, which ${fate} from ${from}`;
        return [{ pod, severity: driver ? 'warning' : 'blocker', detail }];
    }));
    return (0,restarting/* merged */.Z)(troubles, (severity) => ({
        code: 'removed-volume',
        ...(severity === 'blocker'
            ? {
                message: 'The new kubelet has no driver for a volume, so the pod would never start.',
                fix: "Move the data to a CSI driver's volume. In place of `gitRepo`, clone into an `emptyDir` from an init container."
            }
            : {
                message: 'The new kubelet hands a volume to a CSI driver, and the pod does not start without that.',
                fix: 'Check with `kubectl get csidrivers` that the driver is installed.'
            })
    }));
}
function socketTrouble({ pod, node, version, inPlace, needs }) {
    const sockets = (0,collections/* unique */.Am)(needs.flatMap((each) => each.sockets));
    if (sockets.length === 0)
        return [];
    const trouble = (severity, why) => [
        { pod, severity, detail: `${(0,util_text/* listNames */.Zv)(sockets)}${why}` }
    ];
    const needsDocker = sockets.every((path) => path.includes('docker'));
    const leavesDocker = !inPlace || (node.runtime.startsWith('docker://') && (0,model_version/* minorsAhead */.q_)(node.version ?? version, '1.24') < 0);
    if (needsDocker && leavesDocker && (0,model_version/* minorsAhead */.q_)(version, '1.24') >= 0)
        return trouble('warning', ', and nodes need no Docker from 1.24');
    if (inPlace)
        return [];
    const mayGetContainerd2 = node.runtime.startsWith('containerd://1.') &&
        node.version !== version &&
        (0,model_version/* minorsAhead */.q_)(version, retired/* CONTAINERD_2_FROM */.Yq) >= 0;
    return mayGetContainerd2 ? trouble('warning', ', and containerd 2 drops CRI v1alpha2') : trouble('note', '');
}
function runtimeSockets(all) {
    return (0,restarting/* merged */.Z)(all.flatMap(socketTrouble), {
        code: 'runtime-socket',
        message: "The pod mounts the container runtime's socket, and the new nodes may have another runtime or version.",
        fix: "Check that the program supports the new nodes' runtime, and upgrade it first if it does not."
    });
}

// EXTERNAL MODULE: ./build/bundle/model/amount.js
var amount = __webpack_require__(53279);
;// CONCATENATED MODULE: ./build/bundle/checks/restart/quotas.js






const MANDATORY = ['requests.cpu', 'requests.memory', 'limits.cpu', 'limits.memory'];
function usageOf(containers, resource) {
    if (resource === 'pods' || resource === 'count/pods')
        return 1;
    const amounts = (init) => containers.filter((each) => Boolean(each.init) === init).map(({ resources }) => resources[resource] ?? 0);
    return Math.max((0,collections/* sum */.cz)(amounts(false)), ...amounts(true));
}
const withDefaults = (containers, defaults) => containers.map((each) => ({ ...each, resources: { ...defaults, ...each.resources } }));
function scopesOf({ pod }, { quotaScopes }, containers) {
    const isBestEffort = MANDATORY.every((resource) => usageOf(containers, resource) === 0);
    const scopes = [
        ...quotaScopes,
        ...(quotaScopes.includes('Terminating') ? [] : ['NotTerminating']),
        isBestEffort ? 'BestEffort' : 'NotBestEffort'
    ];
    return {
        ...Object.fromEntries(scopes.map((scope) => [scope, ''])),
        ...(pod.priorityClass && { PriorityClass: pod.priorityClass })
    };
}
function whenOverlapping({ pod, roll }, { handsOver }) {
    if (handsOver(pod))
        return { severity: 'blocker', detail: 'the second pod of `singleReplica: surge`' };
    if ((0,workloads/* isReplacedAtOnce */.l)(pod))
        return { severity: 'warning', detail: 'one more pod' };
    if (pod.ownerKind !== 'DaemonSet')
        return undefined;
    const surges = roll?.driven && (0,amount/* resolveAmount */.L)(roll.group.declared.rollout.maxSurge, 100, 'up') > 0;
    return { severity: surges ? 'blocker' : 'warning', detail: 'its pod on an extra node' };
}
function troubleWith(quota, each, needs, input) {
    const { pod, admission } = each;
    const { hard, used, scopes } = quota;
    const next = withDefaults(needs.containers, admission?.defaults ?? {});
    if (!(0,selectors/* selects */.ko)(scopes, scopesOf(each, needs, next)))
        return [];
    const name = (0,util_text/* code */.aY)(quota.name);
    const unstated = MANDATORY.filter((key) => key in hard && next.some(({ resources }) => !(key in resources)));
    if (unstated.length > 0)
        return [{ pod, severity: 'blocker', detail: `${name} needs ${(0,util_text/* listNames */.Zv)(unstated)} on every container` }];
    const exceeded = (leaving) => Object.entries(used).flatMap(([resource, amount]) => {
        const asked = usageOf(next, resource);
        return asked > 0 && amount - leaving(resource) + asked > (hard[resource] ?? Infinity) ? resource : [];
    });
    const isCounted = (0,selectors/* selects */.ko)(scopes, scopesOf(each, needs, needs.containers));
    const overdrawn = exceeded((resource) => (isCounted ? usageOf(needs.containers, resource) : 0));
    if (overdrawn.length > 0)
        return [{ pod, severity: 'blocker', detail: `${name} lacks ${(0,util_text/* listNames */.Zv)(overdrawn)} even once the old pod is gone` }];
    const full = exceeded(() => 0);
    const overlap = full.length > 0 ? whenOverlapping(each, input) : undefined;
    return overlap ? [{ pod, ...overlap, detail: `${name} lacks ${(0,util_text/* listNames */.Zv)(full)} for ${overlap.detail}` }] : [];
}
function fullQuotas(all, input) {
    const troubles = all.flatMap((each) => (each.admission?.quotas ?? []).flatMap((quota) => each.needs.flatMap((needs) => troubleWith(quota, each, needs, input))));
    return (0,restarting/* merged */.Z)(troubles, (severity) => ({
        code: 'resource-quota',
        message: severity === 'blocker'
            ? 'A ResourceQuota would refuse the new pod.'
            : 'A ResourceQuota is full. The new pod is refused until the old one has stopped, and another may take the room first.',
        fix: severity === 'blocker'
            ? "Raise the quota, or set the containers' resources so that they meet it."
            : 'Raise the quota for the time of the upgrade.'
    }));
}

;// CONCATENATED MODULE: ./build/bundle/checks/restart/index.js





const OLD_SNAPSHOT = {
    code: 'not-checked',
    severity: 'warning',
    subject: 'what new pods depend on',
    message: 'The snapshot was taken by an earlier release, which did not read it.',
    fix: 'Take the snapshot again.'
};
function restartChecks(input) {
    const all = (0,restarting/* restarting */.O)(input);
    const recreated = all.filter(({ stays }) => !stays);
    return [
        ...(all.length > 0 && input.snapshot.evidence && !input.snapshot.restart ? [OLD_SNAPSHOT] : []),
        ...podSecurity(recreated, input),
        ...fullQuotas(recreated, input),
        ...missingReferences(recreated),
        ...retiredImages(recreated),
        ...droppedVolumes(all),
        ...runtimeSockets(all),
        ...longGracePeriods(recreated, input)
    ];
}

;// CONCATENATED MODULE: ./build/bundle/checks/runner.js
function runnerInCluster({ snapshot, rolls, controlPlanePhases }) {
    const { runnerNode, controlPlane } = snapshot;
    if (!runnerNode)
        return [];
    const drained = rolls.some(({ nodes }) => nodes.some((node) => node.name === runnerNode)) ||
        (controlPlanePhases.length > 0 && controlPlane.nodes.includes(runnerNode));
    if (!drained)
        return [];
    return [
        {
            code: 'runner-in-cluster',
            severity: 'warning',
            subject: runnerNode,
            message: 'This run is on a node that the plan drains. An apply from here cannot finish in one run.',
            fix: 'Apply from a runner outside the groups that roll. Otherwise start a second run when the first one stops.'
        }
    ];
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./build/bundle/providers/way-back.js
var way_back = __webpack_require__(97355);
// EXTERNAL MODULE: ./build/bundle/util/suggestions.js
var suggestions = __webpack_require__(10379);
;// CONCATENATED MODULE: ./build/bundle/checks/settings.js








const TUNING = ['maxSurge', 'drainAhead', 'drainTimeout', 'timeout'];
function ignoredSettings(input) {
    return input.groups.flatMap((group) => {
        const roll = input.rolls.find((each) => each.group === group);
        const isRolled = roll?.phases.some(({ nodes }) => nodes > 0) ?? false;
        return [unhonoured(group, input), ...withoutEffect(group, roll, input)].flatMap((ignored) => {
            if (!ignored)
                return [];
            const { keys, message, fix } = ignored;
            const matters = isRolled && keys.some((key) => !TUNING.includes(key));
            return [{ code: 'ignored-setting', severity: matters ? 'warning' : 'note', subject: group.name, message, fix }];
        });
    });
}
function unhonoured({ name, declared }, { declaration }) {
    const { honours, onlyWaits } = (0,providers/* nodeProvider */.ov)(declared.provider);
    const { groupDefaults } = declaration;
    const overrides = (0,model_groups/* overridesOf */.FB)(declaration, name);
    const own = Object.entries(declared.rollout).filter(([key]) => declared.rollout.declared.includes(key));
    const asked = overrides.reduce((all, { rollout }) => ({ ...all, ...rollout }), {
        ...groupDefaults.rollout,
        timeout: model_declaration/* DEFAULT_ROLLOUT */.K.timeout,
        ...Object.fromEntries(own)
    });
    const isLost = (key) => !honours.rollout.includes(key) && key !== 'declared' && !(0,external_node_util_.isDeepStrictEqual)(asked[key], model_declaration/* DEFAULT_ROLLOUT */.K[key]);
    const keys = Object.keys(asked).filter(isLost).sort();
    const image = [groupDefaults, ...overrides].findLast((layer) => layer.image)?.image;
    const hasOwnImage = declaration.nodeGroups !== undefined && declared.image !== undefined;
    if (!hasOwnImage && isUnusable(image, honours.images))
        keys.push('image');
    if (keys.length === 0)
        return undefined;
    const who = onlyWaits ? 'Someone else replaces its nodes' : `Its provider is ${(0,util_text/* code */.aY)(declared.provider)}`;
    const written = keys.map((key) => (key === 'strategy' ? `strategy: ${asked.strategy}` : key));
    const where = declaration.nodeGroups
        ? `on the entries of ${(0,util_text/* code */.aY)('nodeGroups')} that can honour it`
        : `under ${(0,util_text/* code */.aY)('groupOverrides')}, with this group under ${(0,util_text/* code */.aY)('except')}`;
    return {
        keys,
        message: `${who}, so it rolls without ${(0,util_text/* listNames */.Zv)(written, Infinity)}.`,
        fix: `If that is acceptable, move each such setting to where it applies: ${where}.`
    };
}
const isUnusable = (image, kinds) => image !== undefined && image.kind !== 'follow' && !kinds.includes(image.kind);
function withoutEffect({ declared, state }, roll, { snapshot }) {
    const { provider, rollout } = declared;
    const honours = (key) => (0,providers/* nodeProvider */.ov)(provider).honours.rollout.includes(key);
    const { strategy, canary, waves, approval, soak, onFailure } = rollout;
    const staged = [canary && 'canary', waves.length > 0 && 'waves', approval !== 'none' && 'approval'].flatMap((key) => key || []);
    const obstacle = roll?.phases.map((phase) => (0,way_back/* obstacleAfter */.W)({ declared, state }, phase)).find(Boolean);
    const isIrreversible = !state.pin &&
        roll?.phases.some((phase) => phase.reason !== 'forced' && (obstacle ?? !(0,model_groups/* hasWayBack */.F6)(state, phase, snapshot)));
    return [
        strategy === 'blue-green' &&
            honours('strategy') &&
            staged.length > 0 && {
            keys: staged,
            message: `Blue/green moves every pod in one go, so it rolls without ${(0,util_text/* listNames */.Zv)(staged)}.`,
            fix: `Choose one: ${(0,util_text/* code */.aY)('strategy: rolling')}, or blue/green with a ${(0,util_text/* code */.aY)('soak')}.`
        },
        strategy === 'rolling' &&
            soak > 0 &&
            honours('soak') && {
            keys: ['soak'],
            message: `${(0,util_text/* code */.aY)('rollout.soak')} is how long blue/green keeps the old nodes, and this group rolls without that.`,
            fix: `To wait after the first nodes, set ${(0,util_text/* code */.aY)('canary.soak')}.`
        },
        strategy === 'rolling' &&
            honours('approval') &&
            ((approval === 'canary' && !canary) || (approval === 'waves' && waves.length === 0)) && {
            keys: ['approval'],
            message: `It has no ${(0,util_text/* code */.aY)(approval)}, so ${(0,util_text/* code */.aY)(`approval: ${approval}`)} has none to wait after.`,
            fix: `Set ${(0,util_text/* code */.aY)(`rollout.${approval}`)}.`
        },
        onFailure === 'rollback' &&
            honours('onFailure') &&
            isIrreversible && {
            keys: ['onFailure'],
            message: obstacle
                ? `${obstacle} A failure stops the rollout, in spite of ${(0,util_text/* code */.aY)('onFailure: rollback')}.`
                : `Skewless does not change its image in this roll, so ${(0,util_text/* code */.aY)('onFailure: rollback')} has nothing to return to. A failure stops the rollout.`,
            fix: obstacle
                ? 'Be ready to declare an image that works.'
                : `Be ready to revert the change where it was made, or give the group an ${(0,util_text/* code */.aY)('image')} that names a release.`
        }
    ].map((ignored) => ignored || undefined);
}
function unmatchedNames({ declaration, groups, snapshot }) {
    const { groupOverrides = [], groupOrder = [] } = declaration;
    const names = groups.map(({ name }) => name);
    const lists = [
        { key: 'groupOverrides', patterns: groupOverrides.flatMap(({ match, except }) => [...match, ...except]) },
        { key: 'rollout.order', patterns: groupOrder }
    ];
    return lists.flatMap(({ key, patterns }) => (0,collections/* unique */.Am)(patterns)
        .filter((pattern) => pattern !== '*' && !names.some((name) => (0,model_groups/* isNamedBy */.$8)(pattern, name)))
        .map((pattern) => ({
        code: 'ignored-setting',
        severity: snapshot.source === 'dump' ? 'note' : 'warning',
        subject: pattern,
        message: `${(0,util_text/* code */.aY)(key)} names it, and no group matches.${(0,suggestions/* didYouMean */.a)(pattern, names)}`,
        fix: `Correct it or remove it.${names.length > 0 ? ` The groups are ${(0,util_text/* listNames */.Zv)(names, 10)}.` : ''}`
    })));
}

;// CONCATENATED MODULE: ./build/bundle/checks/webhooks.js






function webhookServers({ snapshot: { evidence, pods } }) {
    if (!evidence?.webhooks.length)
        return [];
    const namespaces = new Set(evidence.webhooks.map((webhook) => webhook.namespace));
    const candidates = pods.filter((pod) => namespaces.has(pod.namespace) && (0,cluster/* isServing */.PA)(pod));
    return [...(0,collections/* groupBy */.$z)(evidence.webhooks, ({ namespace, service }) => `${namespace}/${service}`)].map(([service, webhooks]) => {
        const [{ namespace, podLabels }] = webhooks;
        const servers = podLabels
            ? candidates.filter((pod) => pod.namespace === namespace && (0,selectors/* hasLabels */.cP)(pod.labels, podLabels))
            : [];
        return { service, webhooks, servers };
    });
}
function unreachableWebhooks(input) {
    const all = input.moving.length > 0 ? webhookServers(input) : [];
    const interrupted = all.filter((served) => goesDown(input, served));
    const returning = interrupted.filter((served) => !deadlocks(served));
    const admittingPods = new Set(returning.filter(({ webhooks }) => webhooks.some(({ admitsPods }) => admitsPods)).flatMap(({ servers }) => servers));
    const covers = (0,subjects/* coveredBy */.UJ)(returning.flatMap(({ servers }) => servers), (pod) => (admittingPods.has(pod) ? 'admits pods' : undefined));
    return [
        ...all.filter(({ servers }) => servers.length === 0).map((served) => unserved(input, served)),
        ...interrupted.filter(deadlocks).flatMap(deadlocked),
        ...(0,subjects/* mergedOver */.zC)(covers, {
            code: 'webhook-unreachable',
            severity: 'warning',
            message: 'A webhook fails closed, and the plan drains its only node. The requests that it covers fail until it is back.',
            fix: `${TWO_PODS}.`
        })
    ];
}
const TWO_PODS = 'Keep two Ready pods on different nodes, under a PodDisruptionBudget';
const isAskedAbout = ({ admitsPods }, { labels, namespace }) => (0,selectors/* selects */.ko)(admitsPods?.objectSelector, labels) &&
    (admitsPods?.namespaces?.includes(namespace) ??
        (0,selectors/* selects */.ko)(admitsPods?.namespaceSelector ?? {}, { 'kubernetes.io/metadata.name': namespace }));
function failsClosed(webhooks) {
    const names = (0,collections/* unique */.Am)(webhooks.map(({ name }) => name));
    return `${(0,util_text/* listNames */.Zv)(names)} ${names.length > 1 ? 'fail' : 'fails'} closed`;
}
function unserved({ moving, resuming }, { service, webhooks }) {
    const stopsPods = webhooks.some((webhook) => moving.some(([moved]) => isAskedAbout(webhook, moved)));
    return {
        code: 'webhook-unreachable',
        severity: stopsPods && !resuming ? 'blocker' : 'warning',
        subject: service,
        covers: [],
        message: `${failsClosed(webhooks)}, and no Ready pod serves ${(0,util_text/* code */.aY)(service)}.${stopsPods ? ' Evicted pods could not be created again.' : ' The requests that it covers fail.'}`,
        fix: 'Bring its pods back, or delete the webhook configuration if it is left over.'
    };
}
function goesDown({ drainOf, handsOver, budgetsOf }, { servers }) {
    const [pod, second] = servers;
    const drain = pod && drainOf(pod);
    if (!pod || !drain || handsOver(pod))
        return false;
    if (!servers.every((each) => each.node === pod.node && (0,cluster/* isMovable */.dS)(each)))
        return false;
    return !second || !(budgetsOf(pod).length > 0 || drain.roll?.driven);
}
const deadlocks = ({ webhooks, servers: [pod] }) => webhooks.some(({ admitsPods }) => pod && admitsPods?.ownNamespace && (0,selectors/* selects */.ko)(admitsPods.objectSelector, pod.labels));
const deadlocked = ({ webhooks, servers }) => (0,subjects/* coveredBy */.UJ)(servers).map((workload) => ({
    ...workload,
    code: 'webhook-unreachable',
    severity: 'blocker',
    message: `${failsClosed(webhooks)}, and the plan drains the only node that serves it. It is asked about its own new pod too, so it would never come back.`,
    fix: `${TWO_PODS}, and exempt its own namespace.`,
    evidence: listedPods(servers)
}));

;// CONCATENATED MODULE: ./build/bundle/checks/single-replica.js









const REPLICATED = ['Deployment', 'StatefulSet', 'ReplicaSet'];
const CONTROLLER = /[/-](controller(-manager)?|operator|exporter|autoscaler|provisioner|reloader|metrics)(-|$)/;
function reasonFinder({ declaration, snapshot }) {
    const services = snapshot.evidence?.services && (0,collections/* groupBy */.$z)(snapshot.evidence.services, ({ namespace }) => namespace);
    const addons = (0,inventory/* installedAddons */._T)(declaration, snapshot);
    const addonNamespaces = new Set(addons.map(({ namespace }) => namespace).filter((own) => own !== 'default'));
    return (pod) => {
        const selecting = services?.get(pod.namespace)?.filter(({ selector }) => (0,selectors/* hasLabels */.cP)(pod.labels, selector)) ?? [];
        if (selecting.some(({ entryPoint }) => entryPoint))
            return 'serves traffic';
        if (pod.claims.length > 0 || localDataOf(pod).length > 0)
            return 'holds state';
        if (isSystemPod(pod) || addonNamespaces.has(pod.namespace) || CONTROLLER.test(pod.owner))
            return undefined;
        if (selecting.length > 0)
            return 'serves traffic';
        if (pod.ownerKind === 'StatefulSet')
            return 'holds state';
        return services ? undefined : 'may serve traffic';
    };
}
function singleReplicas(input) {
    const { moving, podsByOwner, workloadOf } = input;
    const sizes = new Map();
    for (const pods of podsByOwner.values()) {
        if (pods[0])
            (0,collections/* tally */.N4)(sizes, (0,workload_names/* workloadNameOf */.u)(pods[0]), pods.filter((pod) => !pod.terminating).length);
    }
    const isAlone = (pod) => REPLICATED.includes(pod.ownerKind ?? '') && (workloadOf(pod)?.replicas ?? sizes.get((0,workload_names/* workloadNameOf */.u)(pod))) === 1;
    const admitting = new Set(webhookServers(input).flatMap(({ servers }) => servers));
    const reasonOf = reasonFinder(input);
    const missed = moving
        .map(([pod]) => pod)
        .filter((pod) => (0,cluster/* isServing */.PA)(pod) && isAlone(pod) && !admitting.has(pod))
        .filter((pod) => !input.guardedOf(pod) && !input.isNodeBound(pod) && !input.handsOver(pod) && reasonOf(pod));
    const detailOf = (pod) => `${reasonOf(pod) ?? ''}${input.couldHandOver(pod) ? ', can surge' : ''}`;
    return (0,subjects/* mergedOver */.zC)((0,subjects/* coveredBy */.UJ)(missed, detailOf), {
        code: 'single-replica',
        severity: 'warning',
        message: 'A workload with one replica is down from its eviction until its new pod is Ready.',
        fix: missed.some(input.couldHandOver)
            ? 'Run two replicas, or accept the gap. For one that can surge, `rollout.singleReplica: surge` starts the new pod first.'
            : 'Run two replicas, or accept the gap.'
    });
}

// EXTERNAL MODULE: ./build/bundle/model/skew.js
var skew = __webpack_require__(69321);
// EXTERNAL MODULE: ./build/bundle/providers/held-nodes.js
var providers_held_nodes = __webpack_require__(86849);
// EXTERNAL MODULE: ./build/bundle/platforms/node-kinds.js
var node_kinds = __webpack_require__(99114);
;// CONCATENATED MODULE: ./build/bundle/checks/unmanaged-nodes.js





const HELD_BY_HOOK = {
    name: 'terminating',
    matches: () => false,
    noun: 'terminating node',
    finding: {
        severity: 'note',
        message: 'Their group has been told to terminate them, and a termination lifecycle hook still holds them.',
        fix: 'Complete the hook’s action, or wait for its timeout.'
    },
    remedy: 'Complete the action of the termination lifecycle hook that holds them'
};
function ungroupedNodes({ snapshot, groups }) {
    const grouped = new Set([...snapshot.controlPlane.nodes, ...groups.flatMap((group) => group.state.nodes)]);
    const ungrouped = snapshot.nodes.filter((node) => !node.controlPlane && !grouped.has(node.name));
    const held = new Set(groups.flatMap(({ state }) => state.heldByHook ?? []));
    return [...(0,collections/* groupBy */.$z)(ungrouped, (node) => (held.has(node.name) ? HELD_BY_HOOK : (0,node_kinds/* nodeKindOf */.c)(node)))].map(([kind, nodes]) => ({
        subject: kind?.name ?? (nodes.length === 1 ? nodes[0].name : 'unmanaged'),
        kind,
        nodes
    }));
}
const OTHER_NODES = {
    noun: 'node',
    finding: {
        severity: 'warning',
        message: 'They are in no group that it knows of, and stay as they are.',
        fix: 'Add their group to `nodeGroups`, with `provider: external` if something else replaces them.'
    }
};
function unlistedNodes(input) {
    const names = (0,listed_groups/* unlistedGroups */.f)(input).flatMap(({ name }) => name ?? []);
    if (names.length === 0)
        return OTHER_NODES;
    const message = `${(0,util_text/* code */.aY)('nodeGroups')} leaves out ${(0,util_text/* listNames */.Zv)(names)}, so what would block their drains is not checked.`;
    const fix = `List them too. Or, to change only some groups' settings, use ${(0,util_text/* code */.aY)('groupOverrides')} in place of ${(0,util_text/* code */.aY)('nodeGroups')}.`;
    return { noun: 'node', finding: { severity: 'warning', message, fix } };
}
function unmanagedNodes(input) {
    return ungroupedNodes(input).map(({ subject, kind: { noun, finding } = unlistedNodes(input), nodes }) => ({
        code: 'unmanaged-nodes',
        severity: finding.severity,
        subject,
        message: `Skewless does not manage ${(0,util_text/* count */.U9)(nodes.length, noun)}. ${finding.message}`,
        fix: finding.fix,
        evidence: listedNodes(nodes)
    }));
}

;// CONCATENATED MODULE: ./build/bundle/checks/skew.js








function kubeletSkew(input) {
    return cohortsOf(input).flatMap((cohort) => ['newer', 'too-old'].flatMap((fault) => judge(input, cohort, fault)));
}
function nodesThatCount(group, { snapshot, platform }) {
    const held = (0,providers_held_nodes/* heldNodesOf */.g)(group, snapshot).map(({ name }) => name);
    return (0,model_groups/* nodesOf */.Nh)(group, snapshot.nodes).filter(({ name, version }) => !held.includes(name) || (version && (0,skew/* skewOf */.Me)(version, snapshot.controlPlane.servers, platform.maxLag) !== 'ok'));
}
function cohortsOf(input) {
    const managed = input.groups.map((group) => ({
        subject: group.name,
        nodes: nodesThatCount(group, input),
        group,
        moves: (phase) => phase.kind === 'nodes' && phase.group === group.name,
        remedy: group.declared.version
            ? `Change or remove the \`version\` of ${(0,util_text/* code */.aY)(group.name)}`
            : `Let this run roll ${(0,util_text/* code */.aY)(group.name)}`
    }));
    const withKubelets = ungroupedNodes(input).filter(({ kind }) => kind?.remedy !== null);
    const others = withKubelets.map(({ subject, kind, nodes }) => ({
        subject,
        nodes,
        moves: () => false,
        remedy: kind?.remedy ?? 'Replace them, or add their group to `nodeGroups`'
    }));
    const controlPlane = {
        subject: 'control-plane',
        nodes: input.snapshot.nodes.filter((node) => node.controlPlane),
        moves: (phase) => phase.kind === 'control-plane',
        remedy: "Bring the kubelets of the control plane's nodes to its version"
    };
    return [...managed, ...others, controlPlane];
}
function walk({ snapshot, phases, platform }, cohort, fault) {
    const breachOf = (kubelets, servers, phase) => kubelets
        .flatMap((kubelet) => servers.map((server) => ({ kubelet, server, phase })))
        .find(({ kubelet, server }) => (0,skew/* skewOf */.Me)(kubelet, [server], platform.maxLag) === fault);
    let kubelets = (0,collections/* unique */.Am)(cohort.nodes.flatMap((node) => node.version ?? [])).sort(model_version/* minorsAhead */.q_);
    let { servers } = snapshot.controlPlane;
    const now = breachOf(kubelets, servers);
    let caused;
    for (const phase of phases) {
        if (cohort.moves(phase) && kubelets.length)
            kubelets = [phase.version];
        if (phase.kind === 'control-plane') {
            const widens = !servers.includes(phase.version) && (0,model_version/* minorsAhead */.q_)(phase.version, phase.from) > 0 === (fault === 'too-old');
            if (widens)
                caused ??= breachOf(kubelets, [phase.version], phase);
            servers = [phase.version];
        }
        else if (cohort.moves(phase))
            caused ??= breachOf(kubelets, servers, phase);
    }
    return { now, caused, cured: !breachOf(kubelets, servers) };
}
function judge(input, cohort, fault) {
    const { subject, group } = cohort;
    const findingCode = fault === 'newer' ? 'kubelet-newer' : 'kubelet-too-old';
    if (fault === 'newer' && group && (0,model_version/* minorsAhead */.q_)(group.target, input.final) > 0) {
        const message = `It is declared at ${group.target}, and the control plane would run ${input.final}. A kubelet must never be newer than the API server.`;
        const fix = `Set the group's \`version\` to ${input.final} or lower, or raise the cluster's.`;
        return [{ code: findingCode, severity: 'blocker', subject, message, fix, unacceptable: true }];
    }
    const { now, caused, cured } = walk(input, cohort, fault);
    const breach = caused ?? now;
    if (!breach)
        return [];
    const { phases, platform } = input;
    const isMoved = breach.phase && phases.slice(0, phases.indexOf(breach.phase) + 1).some((phase) => cohort.moves(phase));
    const affected = cohort.nodes.filter(({ version }) => version && (0,skew/* skewOf */.Me)(version, [breach.server], platform.maxLag) === fault);
    const nodes = isMoved || affected.length === 0 ? cohort.nodes : affected;
    const kubelets = nodes === affected ? (0,collections/* unique */.Am)(nodes.flatMap((node) => node.version ?? [])).sort(model_version/* minorsAhead */.q_) : [breach.kubelet];
    const harmless = !caused && cured;
    return [
        {
            code: findingCode,
            severity: harmless ? 'warning' : 'blocker',
            subject,
            message: skew_describe(breach, fault, nodes.length, kubelets, input.platform),
            fix: harmless
                ? 'Apply this plan soon: it brings them back within the policy.'
                : advise(breach, fault, cohort, input.platform),
            evidence: listedNodes(nodes),
            ...(caused && { unacceptable: true })
        }
    ];
}
function skew_describe({ kubelet, server, phase }, fault, nodes, kubelets, platform) {
    const lag = (0,skew/* allowedLag */.r$)(kubelet, platform.maxLag);
    const when = phase ? `After ${(0,util_text/* code */.aY)(phase.id)}, the kubelet on` : 'The kubelet on';
    const state = `${when} ${(0,util_text/* count */.U9)(nodes, 'node')} ${phase ? 'would be' : 'is'} ${kubelets.join(' or ')}, with an API server on ${server}.`;
    return fault === 'newer'
        ? `${state} A kubelet must never be newer: such a node can show Ready while its pods never start.`
        : `${state} It may be at most ${lag} minors behind${lag < (0,skew/* allowedLag */.r$)(kubelet) ? ` on ${platform.title}` : ''}.`;
}
function advise({ kubelet, server, phase }, fault, { remedy }, { maxLag }) {
    if (fault === 'newer')
        return `Replace the nodes with ones on ${server}, or declare ${kubelet} for the cluster.`;
    return phase
        ? `${remedy}, or go no further than ${(0,model_version/* addMinors */["in"])(kubelet, (0,skew/* allowedLag */.r$)(kubelet, maxLag))} for now.`
        : `${remedy}.`;
}
function mixedApiServers({ snapshot, controlPlanePhases, resuming }) {
    const low = (0,model_version/* oldest */.os)(snapshot.controlPlane.servers);
    const high = (0,model_version/* newest */.BP)(snapshot.controlPlane.servers);
    if (!low || !high || low === high)
        return [];
    const last = controlPlanePhases.at(-1)?.version;
    const goingBack = snapshot.journal?.rollout?.direction === 'back';
    const cured = last !== undefined && (goingBack || (0,model_version/* minorsAhead */.q_)(last, high) >= 0);
    const beyondPolicy = (0,model_version/* minorsAhead */.q_)(high, low) > 1 ? ' They may be at most one minor apart.' : '';
    return [
        {
            code: 'apiserver-mixed',
            severity: cured ? (resuming ? 'note' : 'warning') : 'blocker',
            subject: 'control-plane',
            message: `The API servers are on ${low} and ${high}: an upgrade is under way, or was left unfinished.${beyondPolicy}`,
            fix: cured
                ? 'Apply this plan: it finishes that upgrade before any node moves.'
                : `Declare ${high} or later, so that the upgrade is finished first.`
        }
    ];
}

;// CONCATENATED MODULE: ./build/bundle/checks/system-changes.js



function nextImages({ group: { declared, state }, phases, inPlace }, node) {
    const family = (0,model_declaration/* declaredFamily */.X)(declared);
    return (inPlace ? [] : phases)
        .filter(({ reason }) => reason !== 'rollback')
        .filter(({ version, image }) => version !== node.version || (image && state.image && !(0,model_image/* sameImage */.G4)(image, state.image)))
        .map(({ version, image }) => ({ version, family, name: image?.name }));
}
function systemChanges(input) {
    return input.platform.systemChanges.flatMap((change) => {
        const groups = input.rolls.flatMap((roll) => {
            const nodes = roll.nodes.filter((node) => nextImages(roll, node).some((next) => change.comesWith(next, node)));
            return nodes.length ? [{ name: roll.group.name, nodes }] : [];
        });
        if (!groups.length)
            return [];
        const victims = victimsOf(input, change, new Set(groups.flatMap(({ nodes }) => nodes.map(({ name }) => name))));
        const named = victims.length
            ? ` It has broken programs such as ${(0,util_text/* listNames */.Zv)(victims)}, which ${victims.length === 1 ? 'runs' : 'run'} there.`
            : '';
        return [
            {
                code: 'system-change',
                severity: 'warning',
                subject: change.name,
                message: `${change.message} This concerns ${(0,util_text/* listNames */.Zv)(groups.map(({ name }) => name))}.${named}`,
                fix: change.fix,
                evidence: (0,util_text/* listed */.KE)(groups, ({ name, nodes }) => `${(0,util_text/* code */.aY)(name)}: ${(0,util_text/* count */.U9)(nodes.length, 'node')}`)
            }
        ];
    });
}
function victimsOf({ podsByOwner }, { knownVictims }, nodes) {
    if (!knownVictims)
        return [];
    return [...podsByOwner]
        .filter(([, [first]]) => first?.images.some((image) => knownVictims.test(image)))
        .filter(([, pods]) => pods.some(({ node = '' }) => nodes.has(node)))
        .map(([owner]) => owner);
}

// EXTERNAL MODULE: ./build/bundle/model/metadata.js
var metadata = __webpack_require__(23682);
;// CONCATENATED MODULE: ./build/bundle/checks/taints.js








function evictingTaints({ groups, snapshot }) {
    return groups.flatMap((group) => (group.declared.taints ?? []).flatMap((taint) => {
        const pods = taint.effect === 'NoExecute' ? thrownOut(taint, group, snapshot) : [];
        return [...(0,collections/* groupBy */.$z)(pods, knowledge_work/* endsByItself */.Rw)].map(([ends, own]) => {
            const names = (0,collections/* unique */.Am)(own.map(workload_names/* workloadNameOf */.u));
            const effect = ends
                ? `cut short the running work of ${(0,util_text/* listNames */.Zv)(names)}`
                : `throw out ${(0,util_text/* count */.U9)(own.length, 'running pod')}, of ${(0,util_text/* listNames */.Zv)(names)}, with no regard for budgets`;
            return {
                code: 'taint-evicts',
                severity: ends ? 'warning' : 'blocker',
                subject: group.name,
                message: `The taint ${(0,util_text/* code */.aY)((0,metadata/* taintText */.Om)(taint))} would ${effect}.`,
                fix: ends
                    ? 'Merge when no long job is running.'
                    : 'Give them a toleration, or use `NoSchedule` until they have moved.',
                evidence: names.map(util_text/* code */.aY)
            };
        });
    }));
}
function thrownOut(taint, group, { nodes, pods }) {
    const lacking = (0,model_groups/* nodesOf */.Nh)(group, nodes).filter((node) => !node.taints.map(metadata/* taintText */.Om).includes((0,metadata/* taintText */.Om)(taint)));
    const names = new Set(lacking.map((node) => node.name));
    return pods.filter((pod) => {
        if (!names.has(pod.node ?? '') || pod.mirror || pod.terminating || (0,cluster/* isFinished */.$g)(pod))
            return false;
        const lasting = pod.placement.tolerations?.filter(({ tolerationSeconds }) => tolerationSeconds === undefined);
        return !(0,selectors/* tolerates */.GD)(lasting, taint);
    });
}

;// CONCATENATED MODULE: ./build/bundle/checks/versions.js



function downgrades({ declaration, snapshot, groups, current }) {
    const { rollout } = snapshot.journal ?? {};
    const finding = (version, what, fix) => ({
        code: 'downgrade',
        severity: rollout?.direction === 'back' && rollout.target === version ? 'warning' : 'blocker',
        subject: version,
        message: `${what}, and ${version} is declared.`,
        fix: `${fix} To go back on purpose, start a run by hand that allows ${(0,util_text/* code */.aY)(`downgrade:${version}`)}.`
    });
    if ((0,model_version/* minorsAhead */.q_)(declaration.version, current) < 0) {
        const fix = `Declare ${current} or later: a managed control plane moves on by itself when its support ends.`;
        return [
            { ...finding(declaration.version, `The control plane runs ${current}`, fix), at: declaration.versionSource }
        ];
    }
    return groups.flatMap(({ name, version, target }) => version && (0,model_version/* minorsAhead */.q_)(target, version) < 0 && (0,model_version/* minorsAhead */.q_)(version, current) <= 0
        ? [finding(target, `The group ${(0,util_text/* code */.aY)(name)} runs ${version}`, `Hold it at ${version} or later.`)]
        : []);
}
function impossibleStepsBack({ phases, groups }) {
    return phases.flatMap((phase) => {
        if ((phase.kind !== 'nodes' && phase.kind !== 'control-plane') || (0,model_version/* minorsAhead */.q_)(phase.version, phase.from) >= 0)
            return [];
        const message = obstacleTo(phase, groups);
        if (!message)
            return [];
        const subject = phase.kind === 'nodes' ? phase.group : 'control-plane';
        const fix = `Declare ${phase.from} or later.`;
        return [{ code: 'provider-refuses', severity: 'blocker', unacceptable: true, subject, message, fix }];
    });
}
function obstacleTo(phase, groups) {
    const { provider: name, from, version } = phase;
    const cannot = `${(0,util_text/* code */.aY)(name)} cannot go back from ${from} to ${version}.`;
    if (phase.kind === 'control-plane')
        return (0,providers/* controlPlaneProvider */.Zg)(name).reversible && (0,model_version/* minorsAhead */.q_)(from, version) === 1 ? undefined : cannot;
    const provider = (0,providers/* nodeProvider */.ov)(name);
    const group = groups.find((each) => each.name === phase.group);
    return provider.reversible && group ? provider.obstacleToReturn(group.state, phase) : cannot;
}
function unknownVersion({ declaration, snapshot, current, final, platform }) {
    const { offered, provider } = snapshot.controlPlane;
    const finding = { code: 'unknown-version', subject: final, at: declaration.versionSource };
    if (offered) {
        const absent = (0,model_version/* minorsBetween */.V6)(current, final)
            .slice(1)
            .find((version) => !offered.includes(version));
        if (!absent)
            return [];
        const message = `The provider ${(0,util_text/* code */.aY)(provider)} does not offer ${absent}. Its newest version is ${(0,model_version/* newest */.BP)(offered) ?? current}.`;
        return [{ ...finding, severity: 'blocker', message, fix: 'Declare a version that it offers.' }];
    }
    const known = platform.support.newestKnown;
    if (final === current || (0,model_version/* minorsAhead */.q_)(final, known) <= 0)
        return [];
    const message = `The newest version that this release of Skewless knows is ${known}, so it cannot tell whether ${final} exists or what it changes.`;
    return [{ ...finding, severity: 'warning', message, fix: 'Check the version, and read its release notes.' }];
}
function endingSupport({ current, final, snapshot, platform: { support } }) {
    const before = support.standingOf(current, snapshot);
    const after = final === current ? undefined : support.standingOf(final, snapshot);
    if (!before && !after)
        return [];
    const cured = final !== current && !after;
    const urgent = final === current ? before?.urgent : support.isBinding && after?.urgent;
    return [
        {
            code: 'support-ending',
            severity: urgent ? 'warning' : 'note',
            subject: after ? final : current,
            message: [before?.text, (before && after?.withoutPrice) ?? after?.text].filter(Boolean).join(' '),
            fix: cured ? `Apply this plan: ${final} is supported for longer.` : `Plan the move beyond ${final}.`
        }
    ];
}

;// CONCATENATED MODULE: ./build/bundle/checks/work.js






const LIMIT = (0,util_text/* code */.aY)('rollout.finishTimeout');
function runningWork({ moving, drainOf, guardedOf, finishTimeoutOf }) {
    const work = moving.flat().filter((pod) => (0,knowledge_work/* endsByItself */.Rw)(pod) && (0,knowledge_work/* isWorthWaitingFor */.RO)(pod) && !guardedOf(pod));
    return [...(0,collections/* groupBy */.$z)(work, (pod) => drainOf(pod)?.roll)].flatMap(([roll, pods]) => {
        if (!roll)
            return [];
        const seconds = finishTimeoutOf(pods[0]);
        const finding = { code: 'running-work', subject: roll.group.name, evidence: listedPods(pods) };
        const { provider } = roll.group.declared;
        if (seconds === undefined || pods.some((pod) => (0,knowledge_work/* isSparedBy */.$H)(provider, pod)))
            return [{ ...finding, ...underController(roll.group, pods, seconds) }];
        const runs = `The group ${(0,util_text/* code */.aY)(roll.group.name)} runs pods that end by themselves, of ${workloadsOf(pods)}.`;
        const message = seconds > 0
            ? `${runs} Other nodes go first. A pod that has not finished after ${(0,util_text/* duration */.p0)(seconds)} is evicted, and the summary names it.`
            : `${runs} With ${LIMIT} at 0 they are evicted at once, and the summary names them.`;
        const severity = pods.some(isLostForGood) || seconds === 0 ? 'warning' : 'note';
        return [{ ...finding, severity, message, fix: `If they need longer, raise ${LIMIT}.` }];
    });
}
const workloadsOf = (pods) => (0,util_text/* listNames */.Zv)((0,collections/* unique */.Am)(pods.map(workload_names/* workloadNameOf */.u)).sort());
const isLostForGood = (pod) => !pod.ownerKind;
function underController({ name, declared: { provider } }, pods, seconds = 0) {
    const spared = pods.filter((pod) => (0,knowledge_work/* isSparedBy */.$H)(provider, pod));
    const evicted = pods.filter((pod) => !(0,knowledge_work/* isSparedBy */.$H)(provider, pod));
    const mayIdle = spared.some((pod) => pod.ownerKind && pod.ownerKind !== 'Job');
    return {
        severity: mayIdle || evicted.some(isLostForGood) ? 'warning' : 'note',
        message: [
            `The group ${(0,util_text/* code */.aY)(name)} is drained by its own controller.`,
            evicted.length > 0 &&
                `That cuts short the running work of ${workloadsOf(evicted)}${seconds > 0 ? ` after ${(0,util_text/* duration */.p0)(seconds)}` : ''}.`,
            spared.length > 0 &&
                `The roll waits for ${workloadsOf(spared)} to end${mayIdle ? ', which an idle runner never does' : ''}.`
        ]
            .filter(Boolean)
            .join(' '),
        fix: `Merge when no long job is running${mayIdle ? ', and scale idle runners to zero' : ''}.`
    };
}
function protectedPods({ moving, drainOf, finishTimeoutOf }) {
    const refusalFor = (pod) => {
        const roll = drainOf(pod)?.roll;
        return roll?.provider.refusalFor(pod, roll.group.state);
    };
    return moving.flatMap((all) => {
        const pods = all.filter((pod) => (0,knowledge_work/* protectionsOf */._X)(pod).length && !(0,knowledge_work/* endsByItself */.Rw)(pod));
        const [pod] = pods;
        if (!pod)
            return [];
        const annotated = `It is annotated ${(0,util_text/* listNames */.Zv)((0,collections/* unique */.Am)(pods.flatMap(knowledge_work/* protectionsOf */._X)))}`;
        const finding = { code: 'protected-pod', subject: pod.owner, evidence: listedPods(pods) };
        const refusal = pods.map(refusalFor).find(Boolean);
        if (refusal) {
            const message = `${annotated}, so ${refusal} and the roll would hang.`;
            return [{ ...finding, severity: 'blocker', message, fix: 'Remove the annotation for the time of the upgrade.' }];
        }
        const seconds = pods.map(finishTimeoutOf).find(Boolean);
        if (seconds) {
            const message = `${annotated}, so its node goes last. If it still is after ${(0,util_text/* duration */.p0)(seconds)}, it is evicted all the same.`;
            const fix = `Remove the annotation when it may go, or change ${LIMIT}.`;
            return [{ ...finding, severity: 'warning', message, fix }];
        }
        return [
            {
                ...finding,
                severity: isSystemPod(pod) ? 'note' : 'warning',
                message: `${annotated}. That holds off an autoscaler, but its node is still replaced.`,
                fix: 'Let its work finish before you merge, or give it a PodDisruptionBudget.'
            }
        ];
    });
}

;// CONCATENATED MODULE: ./build/bundle/checks/index.js





































const providerChecks = (planned) => [
    ...(0,providers/* controlPlaneProvider */.Zg)(planned.declaration.controlPlane.provider).check(planned, planned.snapshot.controlPlane, planned.declaration.controlPlane),
    ...planned.groups.flatMap((group) => (0,providers/* nodeProvider */.ov)(group.declared.provider).check(planned, group))
];
const CHECKS = [
    ({ declaration, snapshot }) => (0,identity/* foreignJournal */.S)(declaration.cluster, snapshot.journal),
    identity/* foreignPlatform */.w,
    unmanagedNodes,
    listed_groups/* otherProviders */.V,
    downgrades,
    impossibleStepsBack,
    unknownVersion,
    mixedApiServers,
    kubeletSkew,
    held_nodes/* heldNodes */.XW,
    autoscalerRace,
    missingImages,
    pinChecks,
    unsupportedRuntimes,
    systemChanges,
    ownedElsewhere,
    ignoredSettings,
    unmatchedNames,
    providerChecks,
    addonChecks,
    removedApis,
    removedFlags,
    (input) => input.platform.check(input),
    nodesDown,
    unavailableApiServices,
    expiringCertificates,
    apiOutage,
    unseenEtcd,
    workloadsDown,
    unhealthyData,
    lostJournal,
    surgeAddresses,
    lackOfRoom,
    blockingBudgets,
    overlappingBudgets,
    unreachableWebhooks,
    evictingTaints,
    restartChecks,
    barePods,
    pinnedPods,
    boundVolumes,
    localStorage,
    operators,
    runningWork,
    protectedPods,
    cordonTolerators,
    singleReplicas,
    renamedLabels,
    runnerInCluster,
    endingSupport,
    notChecked
];
function runChecks(planned) {
    const input = (0,checks_input/* checkInput */.D)(planned);
    const findings = CHECKS.flatMap((check) => check(input));
    return (0,subjects/* withLastingSubjects */.i3)(findings, input);
}


/***/ }),

/***/ 72707:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ checkInput)
/* harmony export */ });
/* harmony import */ var _knowledge_operators_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(179);
/* harmony import */ var _knowledge_work_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10125);
/* harmony import */ var _model_budgets_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(57117);
/* harmony import */ var _model_cluster_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22913);
/* harmony import */ var _model_groups_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(19643);
/* harmony import */ var _model_handover_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(91364);
/* harmony import */ var _model_operator_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(76471);
/* harmony import */ var _model_version_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9551);
/* harmony import */ var _model_workloads_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(85421);
/* harmony import */ var _platforms_detect_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(59911);
/* harmony import */ var _providers_contract_roles_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(18366);
/* harmony import */ var _providers_held_nodes_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(86849);
/* harmony import */ var _providers_index_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(3755);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(9323);














function checkInput(planned) {
    const { declaration, snapshot, phases } = planned;
    const nodesByName = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_10__/* .indexBy */ .wQ)(snapshot.nodes, (node) => node.name);
    const controlPlanePhases = phases.filter((phase) => phase.kind === 'control-plane');
    const rolls = rollsOf(planned, nodesByName);
    const controlPlaneNodes = (controlPlanePhases.length ? snapshot.controlPlane.nodes : []).flatMap((name) => nodesByName.get(name) ?? []);
    const drains = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_10__/* .indexBy */ .wQ)([
        ...controlPlaneNodes.map((node) => ({ node })),
        ...rolls.flatMap((roll) => roll.nodes.map((node) => ({ node, roll })))
    ], ({ node }) => node.name);
    const drainOf = (pod) => drains.get(pod.node ?? '');
    const podsByOwner = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_10__/* .groupBy */ .$z)(snapshot.pods.filter((pod) => !(0,_model_cluster_js__WEBPACK_IMPORTED_MODULE_2__/* .isFinished */ .$g)(pod)), (pod) => pod.owner);
    const workloadOf = (0,_model_workloads_js__WEBPACK_IMPORTED_MODULE_5__/* .workloadFinder */ .iE)(snapshot.workloads);
    const operators = (0,_knowledge_operators_js__WEBPACK_IMPORTED_MODULE_0__/* .operatorsIn */ .z)(snapshot, declaration.operators);
    const guardedOf = (0,_model_operator_js__WEBPACK_IMPORTED_MODULE_11__/* .guardedFinder */ .r0)(operators);
    return {
        ...planned,
        current: snapshot.controlPlane.version,
        final: (0,_model_version_js__WEBPACK_IMPORTED_MODULE_4__/* .newer */ .AE)(snapshot.controlPlane.version, declaration.version),
        controlPlanePhases,
        hostsInPlace: (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_9__/* .controlPlaneProvider */ .Zg)(declaration.controlPlane.provider).inPlace ? controlPlaneNodes : [],
        resuming: Boolean(snapshot.journal?.rollout),
        platform: (0,_platforms_detect_js__WEBPACK_IMPORTED_MODULE_6__/* .platformOf */ .tj)(declaration, snapshot),
        nodesByName,
        rolls,
        drainOf,
        moving: [...podsByOwner.values()].flatMap((pods) => [
            ...(0,_util_collections_js__WEBPACK_IMPORTED_MODULE_10__/* .groupBy */ .$z)(pods.filter((pod) => (0,_model_cluster_js__WEBPACK_IMPORTED_MODULE_2__/* .isMovable */ .dS)(pod) && !pod.terminating && drainOf(pod)), (pod) => pod.ownerKind).values()
        ]),
        podsByOwner,
        workloadOf,
        budgetsOf: (0,_model_budgets_js__WEBPACK_IMPORTED_MODULE_12__/* .budgetFinder */ .O8)(snapshot.budgets),
        guardedOf,
        isNodeBound: (pod) => (0,_model_operator_js__WEBPACK_IMPORTED_MODULE_11__/* .isNodeBound */ .Zz)(operators, pod),
        finishTimeoutOf(pod) {
            const roll = drainOf(pod)?.roll;
            return roll?.paced && (roll.driven || (0,_knowledge_work_js__WEBPACK_IMPORTED_MODULE_1__/* .endsByItself */ .Rw)(pod)) && (0,_knowledge_work_js__WEBPACK_IMPORTED_MODULE_1__/* .isWorthWaitingFor */ .RO)(pod) && !guardedOf(pod)
                ? roll.group.declared.rollout.finishTimeout
                : undefined;
        },
        handsOver: (pod) => drainOf(pod)?.roll?.group.declared.rollout.singleReplica === 'surge' &&
            (0,_model_handover_js__WEBPACK_IMPORTED_MODULE_13__/* .canHandOver */ .SZ)(pod, workloadOf(pod), snapshot.claims),
        couldHandOver(pod) {
            const { provider, group } = drainOf(pod)?.roll ?? {};
            const isOffered = provider?.honours.rollout.includes('singleReplica') ?? false;
            return (isOffered &&
                group?.declared.rollout.singleReplica !== 'surge' &&
                (0,_model_handover_js__WEBPACK_IMPORTED_MODULE_13__/* .canHandOver */ .SZ)(pod, workloadOf(pod), snapshot.claims));
        }
    };
}
function rollsOf({ groups, phases, snapshot }, nodesByName) {
    const phasesOf = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_10__/* .groupBy */ .$z)(phases.filter((phase) => phase.kind === 'nodes'), (phase) => phase.group);
    return groups.flatMap((group) => {
        const own = phasesOf.get(group.name);
        if (!own)
            return [];
        const provider = (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_9__/* .nodeProvider */ .ov)(group.declared.provider);
        const forced = new Set((0,_util_collections_js__WEBPACK_IMPORTED_MODULE_10__/* .ownValue */ .eC)(snapshot.journal?.rollout?.forced, group.name));
        const replacedBy = own.map((phase) => {
            const outdated = new Set((0,_model_groups_js__WEBPACK_IMPORTED_MODULE_3__/* .outdatedAfter */ .fn)(group.state, phase));
            const isAll = phase.nodes + (phase.leftBehind?.length ?? 0) >= group.state.nodes.length;
            return ({ name, uid, version }) => isAll || version !== phase.version || forced.has(uid) || outdated.has(name);
        });
        const held = new Set((0,_providers_held_nodes_js__WEBPACK_IMPORTED_MODULE_8__/* .heldNodesOf */ .g)(group, snapshot).map(({ name }) => name));
        const nodes = group.state.nodes
            .flatMap((name) => (held.has(name) ? [] : (nodesByName.get(name) ?? [])))
            .filter((node) => replacedBy.some((replaces) => replaces(node)));
        const driven = provider.kind === 'driven';
        const paced = (0,_providers_contract_roles_js__WEBPACK_IMPORTED_MODULE_7__/* .goesNodeByNode */ .Ak)(provider);
        return [{ group, provider, phases: own, nodes, driven, paced, inPlace: driven && provider.inPlace }];
    });
}


/***/ }),

/***/ 4091:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ otherProviders),
/* harmony export */   f: () => (/* binding */ unlistedGroups)
/* harmony export */ });
/* harmony import */ var _model_groups_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19643);
/* harmony import */ var _observe_labelled_groups_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34492);
/* harmony import */ var _platforms_detect_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(59911);
/* harmony import */ var _platforms_node_kinds_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(99114);
/* harmony import */ var _providers_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3755);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9323);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(37775);







function otherProviders({ declaration, snapshot, groups, platform }) {
    if (!declaration.nodeGroups)
        return [];
    const discovering = (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_4__/* .groupProvidersOf */ .RB)(declaration, platform);
    return groups.flatMap((group) => {
        const { provider, providerIsDefault } = group.declared;
        const claims = (0,_model_groups_js__WEBPACK_IMPORTED_MODULE_0__/* .nodesOf */ .Nh)(group, snapshot.nodes).map((node) => discovering.find((name) => (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_4__/* .nodeProvider */ .ov)(name).claims?.(node, declaration)));
        const [other, ...more] = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .unique */ .Am)(claims);
        if (other === undefined || other === provider || more.length > 0)
            return [];
        const { onlyWaits } = (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_4__/* .nodeProvider */ .ov)(provider);
        const listedAs = providerIsDefault ? `it names no ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_6__/* .code */ .aY)('provider')} and so is` : 'it is listed as';
        const effect = onlyWaits
            ? 'Skewless only waits for it, and neither checks, holds nor paces it.'
            : 'Two controllers would replace its nodes.';
        return [
            {
                code: 'other-provider',
                severity: onlyWaits && !providerIsDefault ? 'note' : 'warning',
                subject: group.name,
                message: `Its nodes are those of ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_6__/* .code */ .aY)(other)}, but ${listedAs} ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_6__/* .code */ .aY)(provider)}. ${effect}`,
                fix: `Set ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_6__/* .code */ .aY)(`provider: ${other}`)}. If it is listed only to change a setting, use ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_6__/* .code */ .aY)('groupOverrides')} in place of ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_6__/* .code */ .aY)('nodeGroups')}.`
            }
        ];
    });
}
function unlistedGroups({ declaration, snapshot, groups }) {
    if (!declaration.nodeGroups)
        return [];
    const taken = new Set([
        ...snapshot.controlPlane.nodes,
        ...groups.flatMap(({ state }) => [...state.nodes, ...(state.heldByHook ?? [])])
    ]);
    const preferred = (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_4__/* .groupProvidersOf */ .RB)(declaration, (0,_platforms_detect_js__WEBPACK_IMPORTED_MODULE_2__/* .platformOf */ .tj)(declaration, snapshot));
    const left = snapshot.nodes.filter((node) => (0,_platforms_node_kinds_js__WEBPACK_IMPORTED_MODULE_3__/* .isGroupable */ .I)(node) && !taken.has(node.name));
    return [...(0,_util_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .groupBy */ .$z)(left, (node) => (0,_observe_labelled_groups_js__WEBPACK_IMPORTED_MODULE_1__/* .namedByLabel */ .JJ)(node, preferred)?.name)]
        .map(([name, nodes]) => ({ name, nodes: nodes.length }))
        .sort((a, b) => b.nodes - a.nodes);
}


/***/ }),

/***/ 21866:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ restarting),
/* harmony export */   Z: () => (/* binding */ merged)
/* harmony export */ });
/* harmony import */ var _knowledge_work_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10125);
/* harmony import */ var _knowledge_workload_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27340);
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(986);
/* harmony import */ var _model_version_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9551);
/* harmony import */ var _model_workloads_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(85421);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9323);
/* harmony import */ var _subjects_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(20474);







function restarting(input) {
    const { snapshot, podsByOwner, drainOf, hostsInPlace, final } = input;
    const needsOf = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .groupBy */ .$z)(snapshot.restart?.workloads ?? [], ({ key }) => key);
    const admissionOf = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .indexBy */ .wQ)(snapshot.restart?.namespaces ?? [], ({ namespace }) => namespace);
    const found = [];
    for (const pods of podsByOwner.values()) {
        const own = [];
        for (const pod of pods) {
            const drain = (0,_knowledge_work_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecreated */ .m2)(pod) ? drainOf(pod) : undefined;
            if (!drain || own.some((each) => each.roll === drain.roll && each.pod.ownerKind === pod.ownerKind))
                continue;
            const { node, roll } = drain;
            const inPlace = roll?.inPlace ?? hostsInPlace.length > 0;
            own.push({
                pod,
                node,
                roll,
                inPlace,
                stays: inPlace && pod.ownerKind === 'DaemonSet',
                version: (0,_model_version_js__WEBPACK_IMPORTED_MODULE_2__/* .newest */ .BP)(roll?.phases.map(({ version }) => version) ?? []) ?? final,
                needs: needsOf.get((0,_model_workloads_js__WEBPACK_IMPORTED_MODULE_3__/* .ownerKey */ .lf)(pod)) ?? [],
                admission: admissionOf.get(pod.namespace)
            });
        }
        found.push(...own);
    }
    return found;
}
function merged(troubles, wording) {
    const workloads = [...(0,_util_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .groupBy */ .$z)(troubles, ({ pod }) => (0,_knowledge_workload_names_js__WEBPACK_IMPORTED_MODULE_1__/* .workloadNameOf */ .u)(pod)).values()].map((own) => {
        const severity = (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_6__/* .gravest */ .Zk)(own)?.severity;
        const details = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .unique */ .Am)(own.filter((trouble) => trouble.severity === severity).map(({ detail }) => detail));
        const more = details.length > 4 ? [`and ${details.length - 3} more`] : details.slice(3);
        const detail = [...details.slice(0, 3), ...more].join('; ');
        return {
            severity,
            covered: (0,_subjects_js__WEBPACK_IMPORTED_MODULE_4__/* .coveredBy */ .UJ)(own.map(({ pod }) => pod), () => detail)
        };
    });
    return _model_finding_js__WEBPACK_IMPORTED_MODULE_6__/* .SEVERITIES */ .oC.flatMap((severity) => {
        const covers = workloads
            .filter((each) => each.severity === severity)
            .flatMap(({ covered }) => covered)
            .sort((a, b) => a.subject.localeCompare(b.subject));
        if (covers.length === 0)
            return [];
        return [
            { ...(typeof wording === 'function' ? wording(severity) : wording), severity, subject: 'workloads', covers }
        ];
    });
}


/***/ }),

/***/ 20474:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   UJ: () => (/* binding */ coveredBy),
/* harmony export */   i3: () => (/* binding */ withLastingSubjects),
/* harmony export */   zC: () => (/* binding */ mergedOver)
/* harmony export */ });
/* harmony import */ var _knowledge_workload_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27340);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9323);


const NOT_OF_A_WORKLOAD = ['pdb-blocks-drain', 'webhook-unreachable'];
function coveredBy(pods, detailOf) {
    const samples = [...(0,_util_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(pods, (pod) => pod.owner).values()].map(([pod]) => pod);
    return [...(0,_util_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(samples, _knowledge_workload_names_js__WEBPACK_IMPORTED_MODULE_0__/* .workloadNameOf */ .u)].map(([subject, own]) => {
        const formerSubjects = own.map((pod) => pod.owner).filter((owner) => owner !== subject);
        const detail = detailOf?.(own[0]);
        return {
            subject,
            ...(detail && { detail }),
            ...(formerSubjects.length > 0 && { formerSubjects })
        };
    });
}
function mergedOver(covers, finding) {
    const [first, second] = covers;
    return first ? [{ ...finding, subject: second ? 'workloads' : first.subject, covers }] : [];
}
function withLastingSubjects(findings, { podsByOwner }) {
    const renamed = findings.map((finding) => {
        const [pod] = NOT_OF_A_WORKLOAD.includes(finding.code) ? [] : (podsByOwner.get(finding.subject) ?? []);
        const subject = pod ? (0,_knowledge_workload_names_js__WEBPACK_IMPORTED_MODULE_0__/* .workloadNameOf */ .u)(pod) : finding.subject;
        if (subject === finding.subject)
            return finding;
        return { ...finding, subject, formerSubjects: [finding.subject, ...(finding.formerSubjects ?? [])] };
    });
    const alike = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(renamed, ({ code, severity, subject, message }) => `${code} ${severity} ${subject} ${message}`);
    return [...alike.values()].map((all) => {
        const formerSubjects = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)(all.flatMap((finding) => finding.formerSubjects ?? []));
        return formerSubjects.length > 0 ? { ...all[0], formerSubjects } : all[0];
    });
}


/***/ }),

/***/ 27340:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ workloadNameOf)
/* harmony export */ });
/* harmony import */ var _work_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10125);

const RUN_OF = [
    'actions.github.com/scale-set-name',
    'runner-deployment-name',
    'workflows.argoproj.io/cron-workflow',
    'workflows.argoproj.io/workflow-template',
    'tekton.dev/pipeline',
    'tekton.dev/task',
    'scaledjob.keda.sh/name',
    'sparkoperator.k8s.io/scheduled-app-name',
    'dag_id'
];
const RUN_SUFFIX = /-(\d{8,}|[bcdfghjklmnpqrstvwxz24-9]{5})$/;
const ONE_OFF = 'one-off-pods';
function workloadNameOf(pod) {
    const { namespace, owner, ownerKind, labels } = pod;
    if (ownerKind === 'ReplicaSet') {
        const hash = labels['rollouts-pod-template-hash'];
        return hash && owner.endsWith(`-${hash}`) ? owner.slice(0, -hash.length - 1) : owner;
    }
    if (!(0,_work_js__WEBPACK_IMPORTED_MODULE_0__/* .endsByItself */ .Rw)(pod))
        return owner;
    const labelled = RUN_OF.map((key) => labels[key]).find(Boolean);
    if (labelled)
        return `${namespace}/${labelled}`;
    return ownerKind && ownerKind !== 'Pod' ? owner.replace(RUN_SUFFIX, '') : `${namespace}/${ONE_OFF}`;
}


/***/ }),

/***/ 12621:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CJ: () => (/* binding */ mayRunOn),
/* harmony export */   DY: () => (/* binding */ toleratesCordon),
/* harmony export */   UB: () => (/* binding */ wantsNode),
/* harmony export */   pg: () => (/* binding */ isSchedulable),
/* harmony export */   zg: () => (/* binding */ SchedulingSimulator)
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9323);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(37775);
/* harmony import */ var _cluster_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22913);
/* harmony import */ var _selectors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3441);
/* harmony import */ var _workloads_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(85421);





const ENOUGH_CANDIDATES = 100;
const CORDON = { key: 'node.kubernetes.io/unschedulable', effect: 'NoSchedule' };
const toleratesCordon = ({ placement }) => (0,_selectors_js__WEBPACK_IMPORTED_MODULE_2__/* .tolerates */ .GD)(placement.tolerations, CORDON);
const isSchedulable = (node) => node.ready && !node.cordoned;
const wantsNode = ({ placement }, node) => (0,_selectors_js__WEBPACK_IMPORTED_MODULE_2__/* .hasLabels */ .cP)(node.labels, placement.nodeSelector) && (0,_selectors_js__WEBPACK_IMPORTED_MODULE_2__/* .matchesNodeTerms */ .l)(placement.nodeAffinity, node);
const toleratesNode = ({ placement }, node) => node.taints.every((taint) => taint.effect === 'PreferNoSchedule' || (0,_selectors_js__WEBPACK_IMPORTED_MODULE_2__/* .tolerates */ .GD)(placement.tolerations, taint));
const mayRunOn = (pod, node) => wantsNode(pod, node) && toleratesNode(pod, node);
class SchedulingSimulator {
    hosts = new Map();
    claims;
    homes = new Map();
    repelling = new Set();
    trials = [];
    byOwner;
    cursor = 0;
    constructor(nodes, pods, claims) {
        this.claims = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .indexBy */ .wQ)(claims, _cluster_js__WEBPACK_IMPORTED_MODULE_0__/* .qualifiedName */ .OL);
        for (const node of nodes)
            this.hosts.set(node.name, { node, used: {}, pods: 0, ports: [] });
        for (const pod of pods) {
            const host = pod.node === undefined ? undefined : this.hosts.get(pod.node);
            if (!host || (0,_cluster_js__WEBPACK_IMPORTED_MODULE_0__/* .isFinished */ .$g)(pod))
                continue;
            occupy(host, pod, 1);
            if (!pod.terminating)
                this.settle(pod, host.node);
        }
    }
    suits(pod, node) {
        return mayRunOn(pod, node) && this.reachesVolumes(pod, node);
    }
    reachesVolumes(pod, node) {
        return pod.claims.every((name) => (0,_selectors_js__WEBPACK_IMPORTED_MODULE_2__/* .matchesNodeTerms */ .l)(this.claims.get(`${pod.namespace}/${name}`)?.nodeAffinity, node));
    }
    place(pod, candidates) {
        return this.bind(pod, (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .minBy */ .wq)(this.feasible(pod, candidates), (host) => loadOf(host, pod)));
    }
    schedule(pod, candidates) {
        const hosts = this.feasible(pod, candidates);
        const homes = this.homesOf(pod).flatMap(([other, node]) => (other === pod ? [] : node));
        const zones = new Set(hosts.map(({ node }) => node.zone)).size;
        const crowding = hosts.map(({ node }) => Math.round(homes.filter((home) => home === node).length * Math.log(hosts.length + 2) +
            homes.filter((home) => home.zone === node.zone).length * Math.log(zones + 2) +
            6));
        const most = Math.max(...crowding);
        const best = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .minBy */ .wq)(hosts.entries(), ([at, host]) => (2 * (crowding[at] ?? 0)) / most + loadOf(host, pod) / 2);
        return this.bind(pod, best?.[1]);
    }
    homesOf(pod) {
        this.byOwner ??= new Map([...(0,_util_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(this.homes.keys(), _workloads_js__WEBPACK_IMPORTED_MODULE_1__/* .ownerKey */ .lf)].map(([key, pods]) => [key, new Set(pods)]));
        const homes = [];
        for (const each of this.byOwner.get((0,_workloads_js__WEBPACK_IMPORTED_MODULE_1__/* .ownerKey */ .lf)(pod)) ?? []) {
            const node = this.homes.get(each);
            if (node)
                homes.push([each, node]);
        }
        return homes;
    }
    obstacleTo(pod, candidates) {
        const hostOf = (node) => this.hosts.get(node.name) ?? { node, used: {}, pods: 0, ports: [] };
        const rules = [
            { name: 'its node selector or node affinity', allows: (node) => wantsNode(pod, node) },
            { name: 'the taints that it does not tolerate', allows: (node) => toleratesNode(pod, node) },
            { name: 'the node affinity of its volume', allows: (node) => this.reachesVolumes(pod, node) },
            ...this.neighbourRules(pod),
            { name: 'its requests or host ports', allows: (node) => hasRoom(hostOf(node), pod) }
        ];
        let left = candidates;
        if (left.length === 0)
            return 'the lack of any other node';
        return rules.find(({ allows }) => (left = left.filter(allows)).length === 0)?.name;
    }
    holds(pods, candidates) {
        const undo = this.checkpoint();
        const fits = pods.every((pod) => this.place(pod, candidates));
        undo();
        return fits;
    }
    checkpoint() {
        const kept = this.trials.length;
        return () => {
            for (const { pod, host, from } of this.trials.splice(kept).reverse()) {
                occupy(host, pod, -1);
                if (from)
                    this.homes.set(pod, from);
                else
                    this.forget(pod);
            }
        };
    }
    forget(pod) {
        this.homes.delete(pod);
        this.repelling.delete(pod);
    }
    feasible(pod, candidates) {
        const rules = this.neighbourRules(pod);
        const hosts = [];
        for (let seen = 0; seen < candidates.length && hosts.length < ENOUGH_CANDIDATES; seen++) {
            const host = this.hosts.get(candidates[this.cursor++ % candidates.length]?.name ?? '');
            if (host && hasRoom(host, pod) && this.suits(pod, host.node) && rules.every(({ allows }) => allows(host.node)))
                hosts.push(host);
        }
        return hosts;
    }
    bind(pod, host) {
        if (!host)
            return undefined;
        this.trials.push({ pod, host, from: this.homes.get(pod) });
        occupy(host, pod, 1);
        this.settle(pod, host.node);
        return host.node;
    }
    settle(pod, node) {
        this.homes.set(pod, node);
        this.byOwner?.set((0,_workloads_js__WEBPACK_IMPORTED_MODULE_1__/* .ownerKey */ .lf)(pod), (this.byOwner.get((0,_workloads_js__WEBPACK_IMPORTED_MODULE_1__/* .ownerKey */ .lf)(pod)) ?? new Set()).add(pod));
        if (pod.placement.antiAffinity?.length)
            this.repelling.add(pod);
    }
    neighbourRules(pod) {
        const { affinity = [], antiAffinity = [], spread = [] } = pod.placement;
        const rules = spread.map((constraint) => ({
            name: `its topology spread constraint over ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY)(constraint.topologyKey)}`,
            allows: this.spreadRule(pod, constraint)
        }));
        const add = (kind, { topologyKey }, allows) => rules.push({ name: `${kind} over ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY)(topologyKey)}`, allows });
        for (const term of antiAffinity) {
            const taken = this.countByDomain(pod, term.topologyKey, (other) => termSelects(term, pod, other));
            add('its anti-affinity', term, (node) => !taken.has(node.labels[term.topologyKey]));
        }
        for (const term of affinity) {
            const wanted = this.countByDomain(pod, term.topologyKey, (other) => termSelects(term, pod, other));
            const isFirst = wanted.size === 0 && termSelects(term, pod, pod);
            add('its pod affinity', term, (node) => isFirst || wanted.has(node.labels[term.topologyKey]));
        }
        for (const other of this.repelling) {
            for (const term of other === pod ? [] : (other.placement.antiAffinity ?? [])) {
                const domain = this.homes.get(other)?.labels[term.topologyKey];
                if (domain !== undefined && termSelects(term, other, pod))
                    add(`the anti-affinity of ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY)(other.owner)}`, term, (node) => node.labels[term.topologyKey] !== domain);
            }
        }
        return rules;
    }
    spreadRule(pod, constraint) {
        const { topologyKey, maxSkew, labelSelector, matchLabelKeys = [] } = constraint;
        const counts = this.countByDomain(pod, topologyKey, (other) => other.namespace === pod.namespace &&
            (0,_selectors_js__WEBPACK_IMPORTED_MODULE_2__/* .selects */ .ko)(labelSelector, other.labels) &&
            matchLabelKeys.every((key) => other.labels[key] === pod.labels[key]));
        let fewest = Infinity;
        for (const { node } of this.hosts.values()) {
            const isDomain = topologyKey in node.labels &&
                (constraint.nodeAffinityPolicy === 'Ignore' || wantsNode(pod, node)) &&
                (constraint.nodeTaintsPolicy !== 'Honor' || toleratesNode(pod, node));
            if (isDomain)
                fewest = Math.min(fewest, counts.get(node.labels[topologyKey]) ?? 0);
        }
        return (node) => topologyKey in node.labels && (counts.get(node.labels[topologyKey]) ?? 0) + 1 - fewest <= maxSkew;
    }
    countByDomain(pod, key, counts) {
        const byDomain = new Map();
        for (const [other, node] of this.homes) {
            if (other !== pod && key in node.labels && counts(other))
                (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .tally */ .N4)(byDomain, node.labels[key]);
        }
        return byDomain;
    }
}
function termSelects({ labelSelector, namespaces = [], namespaceSelector }, owner, other) {
    const inScope = namespaces.length > 0 || namespaceSelector
        ? namespaces.includes(other.namespace) ||
            (0,_selectors_js__WEBPACK_IMPORTED_MODULE_2__/* .selects */ .ko)(namespaceSelector, { 'kubernetes.io/metadata.name': other.namespace })
        : other.namespace === owner.namespace;
    return inScope && (0,_selectors_js__WEBPACK_IMPORTED_MODULE_2__/* .selects */ .ko)(labelSelector, other.labels);
}
function occupy(host, pod, sign) {
    for (const name in pod.requests)
        host.used[name] = (host.used[name] ?? 0) + sign * (pod.requests[name] ?? 0);
    host.pods += sign;
    for (const port of pod.placement.hostPorts ?? []) {
        if (sign > 0)
            host.ports.push(port);
        else
            host.ports.splice(host.ports.indexOf(port), 1);
    }
}
function hasRoom({ node, used, pods, ports }, pod) {
    for (const name in pod.requests) {
        const wanted = pod.requests[name] ?? 0;
        if (wanted > 0 && (used[name] ?? 0) + wanted > (node.allocatable[name] ?? 0))
            return false;
    }
    return pods < (node.allocatable.pods ?? Infinity) && !pod.placement.hostPorts?.some((port) => ports.includes(port));
}
function loadOf({ node, used }, pod) {
    const share = (name) => ((used[name] ?? 0) + (pod.requests[name] ?? 0)) / (node.allocatable[name] ?? Infinity);
    return share('cpu') + share('memory');
}


/***/ }),

/***/ 3875:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  y: () => (/* binding */ AllowList)
});

// EXTERNAL MODULE: ./build/bundle/model/allow.js
var model_allow = __webpack_require__(59566);
// EXTERNAL MODULE: ./build/bundle/model/finding.js
var model_finding = __webpack_require__(986);
// EXTERNAL MODULE: ./build/bundle/model/selectors.js
var selectors = __webpack_require__(3441);
// EXTERNAL MODULE: ./build/bundle/util/collections.js
var collections = __webpack_require__(9323);
// EXTERNAL MODULE: ./build/bundle/util/text.js
var util_text = __webpack_require__(37775);
// EXTERNAL MODULE: ./build/bundle/model/cluster.js
var cluster = __webpack_require__(22913);
;// CONCATENATED MODULE: ./build/bundle/plan/allow-targets.js




const ABOUT_A_WORKLOAD = [
    'cluster-unhealthy',
    'pdb-overlap',
    'bare-pod',
    'local-storage',
    'single-replica',
    'zonal-volume',
    'pinned-pod',
    'protected-pod',
    'tolerates-cordon',
    'roll-stalls',
    'renamed-label',
    'webhook-unreachable'
];
const namespaceIn = (subject) => /^([a-z0-9-]+)\/[^/ ]+$/.exec(subject)?.[1];
function partsFinder(snapshot) {
    const metadataByName = metadataFinder(snapshot);
    const workloadsOf = (all) => () => {
        const found = all.map(({ subject, formerSubjects = [] }) => [subject, ...formerSubjects].flatMap(metadataByName));
        return found.some((each) => each.length === 0) ? [] : found.flat();
    };
    return (finding) => {
        const { code, subject, covers, formerSubjects = [] } = finding;
        const subjects = [subject, ...formerSubjects];
        const merged = (0,model_finding/* mergedIn */.wS)(finding);
        if (merged.length > 0) {
            return merged.map((covered) => ({
                covered,
                target: {
                    code,
                    subjects: [covered.subject, ...(covered.formerSubjects ?? [])],
                    mergedAs: subjects,
                    namespace: namespaceIn(covered.subject),
                    workloads: workloadsOf([covered])
                }
            }));
        }
        const isWorkload = ABOUT_A_WORKLOAD.includes(code);
        const namespace = isWorkload || code === 'pdb-blocks-drain' ? subjects.map(namespaceIn).find(Boolean) : undefined;
        const workloads = workloadsOf(covers ?? (isWorkload ? [finding] : []));
        return [{ target: { code, subjects, namespace, workloads } }];
    };
}
function metadataFinder(snapshot) {
    const indexed = (0,collections/* memoize */.Bj)(({ pods, workloads }) => ({
        pods: (0,collections/* groupBy */.$z)(pods, (pod) => pod.owner),
        workloads: (0,collections/* groupBy */.$z)(workloads, cluster/* qualifiedName */.OL)
    }));
    return (0,collections/* memoize */.Bj)((name) => {
        const workloads = indexed(snapshot).workloads.get(name) ?? [];
        const pods = (indexed(snapshot).pods.get(name) ?? []).filter((pod) => !(0,cluster/* isFinished */.$g)(pod));
        const withPods = pods.map((pod) => (0,model_allow/* metadataOf */.Nk)(workloads.find(({ kind }) => kind === pod.ownerKind), pod));
        const withNone = workloads.filter(({ kind }) => !pods.some((pod) => pod.ownerKind === kind));
        return [...withPods, ...withNone.map((workload) => (0,model_allow/* metadataOf */.Nk)(workload, undefined))];
    });
}

;// CONCATENATED MODULE: ./build/bundle/plan/allow.js






const FOUND_BY_REHEARSAL = ['pod-refused', 'image-pull'];
const LONGEST_REASON = 300;
class AllowList {
    now;
    inForce;
    expired;
    hasAnnotations;
    partsOf;
    constructor({ allow, digest }, snapshot, added, now = snapshot.takenAt) {
        this.now = now;
        const entries = [...(0,collections/* indexBy */.wQ)([...allow, ...added], (entry) => JSON.stringify(entry)).values()];
        const time = (0,model_allow/* allowTime */.fE)(digest, snapshot.journal, now);
        this.inForce = entries.filter((entry) => !(0,model_allow/* hasExpired */.oN)(entry, time));
        this.expired = entries.filter((entry) => (0,model_allow/* hasExpired */.oN)(entry, time));
        const isAnnotated = ({ annotations }) => model_allow/* ALLOW_ANNOTATION */.OZ in annotations;
        this.hasAnnotations = snapshot.workloads.some(isAnnotated) || snapshot.pods.some(isAnnotated);
        this.partsOf = partsFinder(snapshot);
    }
    judge(findings) {
        return findings.flatMap((finding) => {
            if (finding.severity === 'note')
                return [(0,model_finding/* reported */.Y6)(finding)];
            const parts = this.partsOf(finding).map((part) => ({ ...part, verdict: this.verdictOn(part.target) }));
            return [...(0,collections/* groupBy */.$z)(parts, ({ verdict }) => JSON.stringify(verdict)).values()].map((alike) => {
                const covers = alike.length < parts.length && { covers: alike.flatMap(({ covered }) => covered ?? []) };
                return withVerdict({ ...finding, ...covers }, alike[0].verdict);
            });
        });
    }
    unused(findings) {
        const targets = this.inForce.length > 0 ? findings.flatMap(this.partsOf).map(({ target }) => target) : [];
        return this.inForce
            .filter((entry) => !(0,model_allow/* ruleOf */.Y)(entry).codes.some((each) => FOUND_BY_REHEARSAL.includes(each)))
            .filter((entry) => !(0,model_allow/* ruleOf */.Y)(entry).ifAnnotated && !targets.some((target) => (0,model_allow/* accepts */.G3)(entry, target)))
            .map((entry) => (0,model_finding/* reported */.Y6)({
            code: 'unused-allow',
            severity: 'note',
            subject: nameOf(entry),
            message: `This ${(0,util_text/* code */.aY)('allow')} entry matches no finding.`,
            fix: 'Remove it, so that it cannot hide a later problem.'
        }));
    }
    pastTheirDate() {
        const note = (entry, effect) => (0,model_finding/* reported */.Y6)({
            code: 'expired-allow',
            severity: 'note',
            subject: nameOf(entry),
            message: `This ${(0,util_text/* code */.aY)('allow')} entry expired after ${(0,model_allow/* ruleOf */.Y)(entry).expires ?? ''}, ${effect}.`,
            fix: `Remove it, or set a later date in ${(0,util_text/* code */.aY)('expires')}.`
        });
        return [
            ...this.expired.map((entry) => note(entry, 'and accepts nothing')),
            ...this.inForce
                .filter((entry) => (0,model_allow/* hasExpired */.oN)(entry, this.now))
                .map((entry) => note(entry, 'but holds until the rollout under way has ended'))
        ];
    }
    verdictOn(target) {
        const matching = this.inForce.filter((entry) => (0,model_allow/* accepts */.G3)(entry, target));
        const entry = matching.find((each) => (0,model_allow/* ruleOf */.Y)(each).reason) ?? matching[0];
        if (entry) {
            const { reason, expires, ifAnnotated } = (0,model_allow/* ruleOf */.Y)(entry);
            const own = ifAnnotated && target.workloads?.()[0]?.annotations[model_allow/* REASON_ANNOTATION */.dL]?.trim();
            return { acceptedBy: { entry: nameOf(entry), reason: own ? own.slice(0, LONGEST_REASON) : reason, expires } };
        }
        const expired = this.expired.find((each) => (0,model_allow/* accepts */.G3)(each, target));
        if (expired)
            return { whyNotAllowed: `Its ${(0,util_text/* code */.aY)('allow')} entry expired after ${(0,model_allow/* ruleOf */.Y)(expired).expires ?? ''}.` };
        const workloads = (this.hasAnnotations ? target.workloads?.() : undefined) ?? [];
        if (workloads.length === 0 || !workloads.every((each) => (0,model_allow/* asksToAllow */.x7)(each, target.code)))
            return {};
        return {
            whyNotAllowed: `The annotation ${(0,util_text/* code */.aY)(model_allow/* ALLOW_ANNOTATION */.OZ)} does not count here: that takes an ${(0,util_text/* code */.aY)('allow')} entry with ${(0,util_text/* code */.aY)('ifAnnotated: true')}.`
        };
    }
}
function withVerdict(finding, verdict) {
    if (!verdict.acceptedBy)
        return { ...(0,model_finding/* reported */.Y6)(finding), ...verdict };
    if (finding.unacceptable)
        return (0,model_finding/* reported */.Y6)({ ...finding, fix: `${finding.fix} ${(0,util_text/* code */.aY)('allow')} cannot accept this.` });
    return { ...(0,model_finding/* reported */.Y6)(finding), severity: 'note', allowed: true, ...verdict };
}
function nameOf(entry) {
    const { codes, subject, namespaces, selector, ifAnnotated } = (0,model_allow/* ruleOf */.Y)(entry);
    return [
        codes.join(', ') + (subject === undefined ? '' : `:${subject}`),
        namespaces && `in ${namespaces.join(', ')}`,
        selector && `with ${(0,selectors/* formatSelector */.VH)(selector)}`,
        ifAnnotated && 'if annotated'
    ]
        .filter(Boolean)
        .join(' ');
}


/***/ }),

/***/ 82469:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $c: () => (/* binding */ withFindings),
/* harmony export */   S3: () => (/* binding */ totalSeconds),
/* harmony export */   ZL: () => (/* binding */ stagesOf),
/* harmony export */   fT: () => (/* binding */ assemble)
/* harmony export */ });
/* harmony import */ var _checks_held_nodes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99216);
/* harmony import */ var _checks_listed_groups_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4091);
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(986);
/* harmony import */ var _platforms_detect_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(59911);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9323);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(37775);
/* harmony import */ var _addons_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6528);







const bySeverity = (a, b) => _model_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .SEVERITIES */ .oC.indexOf(a.severity) - _model_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .SEVERITIES */ .oC.indexOf(b.severity);
function assemble(planned, found, allow) {
    const { declaration, snapshot, groups, phases } = planned;
    const findings = [...allow.judge(found), ...allow.pastTheirDate(), ...allow.unused(found)].sort(bySeverity);
    const isWarned = findings.some(({ code, severity }) => code === 'unmanaged-nodes' && severity === 'warning');
    const unlisted = isWarned ? (0,_checks_listed_groups_js__WEBPACK_IMPORTED_MODULE_1__/* .unlistedGroups */ .f)(planned) : [];
    const leftBehind = (0,_checks_held_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .leftBehindBy */ .fb)(planned);
    return {
        formatVersion: 1,
        cluster: declaration.cluster,
        identity: snapshot.identity,
        current: snapshot.controlPlane.version,
        target: declaration.version,
        verdict: findings.some(_model_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .isBlocker */ .BE) ? 'blocked' : phases.length > 0 ? 'ready' : 'up-to-date',
        resumes: Boolean(snapshot.journal?.rollout),
        phases,
        findings,
        groups: groups.map(({ name, declared, state, version, target }) => ({
            name,
            provider: declared.provider,
            nodes: state.nodes.length,
            version,
            target,
            discovered: declaration.nodeGroups === undefined
        })),
        ...(unlisted.length > 0 && { unlisted }),
        ...(leftBehind.length > 0 && { leftBehind }),
        addons: (0,_addons_index_js__WEBPACK_IMPORTED_MODULE_3__/* .addonSummaries */ .L)(declaration, snapshot),
        estimateSeconds: totalSeconds(phases, declaration.parallelGroups),
        ...supportOf(planned)
    };
}
function supportOf({ declaration, snapshot }) {
    const { support } = (0,_platforms_detect_js__WEBPACK_IMPORTED_MODULE_2__/* .platformOf */ .tj)(declaration, snapshot);
    const { standardEnds, extendedEnds } = support.endsOf(snapshot.controlPlane.version, snapshot);
    return {
        ...(standardEnds && { supportEnds: (0,_util_text_js__WEBPACK_IMPORTED_MODULE_5__/* .day */ .vd)(standardEnds) }),
        ...(extendedEnds && { extendedSupportEnds: (0,_util_text_js__WEBPACK_IMPORTED_MODULE_5__/* .day */ .vd)(extendedEnds) })
    };
}
function totalSeconds(phases, parallelGroups) {
    return (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .sum */ .cz)(stagesOf(phases)
        .flatMap((stage) => (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .chunks */ .VN)(stage, parallelGroups))
        .map((together) => Math.max(...together.map((phase) => phase.estimateSeconds))));
}
function stagesOf(phases) {
    const stages = [];
    for (const phase of phases) {
        const stage = stages.at(-1);
        const joins = phase.kind === 'nodes' && stage?.every((other) => other.kind === 'nodes' && other.group !== phase.group);
        if (joins)
            stage?.push(phase);
        else
            stages.push([phase]);
    }
    return stages;
}
function withFindings(plan, more, allow) {
    const isKnown = ({ code, subject, message }) => plan.findings.some((each) => each.code === code && each.subject === subject && each.message === message);
    const added = (allow?.judge(more) ?? more.map(_model_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .reported */ .Y6)).filter((finding) => !isKnown(finding));
    const unused = allow?.unused(more);
    const isUsedNow = ({ code, subject }) => code === 'unused-allow' && unused?.every((entry) => entry.subject !== subject);
    const findings = [
        ...added.filter(_model_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .isBlocker */ .BE),
        ...plan.findings.filter((each) => !isUsedNow(each)),
        ...added.filter((each) => !(0,_model_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .isBlocker */ .BE)(each))
    ].sort(bySeverity);
    return { ...plan, findings, verdict: findings.some(_model_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .isBlocker */ .BE) ? 'blocked' : plan.verdict };
}


/***/ }),

/***/ 75023:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   US: () => (/* binding */ blueGreenSoak),
/* harmony export */   VY: () => (/* binding */ USUAL),
/* harmony export */   aT: () => (/* binding */ bootSeconds),
/* harmony export */   kn: () => (/* binding */ estimateRoll)
/* harmony export */ });
/* harmony import */ var _model_groups_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19643);
/* harmony import */ var _providers_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3755);
/* harmony import */ var _rolling_update_decide_state_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(45489);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9323);




const USUAL = { boot: 90, inPlace: 120, start: 15, stop: 3, launch: 1, detach: 3, controllerPause: 60 };
function estimateRoll(group, old, snapshot) {
    if (old.length === 0)
        return 0;
    const provider = (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_1__/* .nodeProvider */ .ov)(group.declared.provider);
    const { rollout } = group.declared;
    const size = (0,_model_groups_js__WEBPACK_IMPORTED_MODULE_0__/* .nodesOf */ .Nh)(group, snapshot.nodes).length;
    const boot = bootSeconds(group);
    if (provider.kind === 'delegated') {
        const width = rollout.declared.includes('maxUnavailable')
            ? (0,_rolling_update_decide_state_js__WEBPACK_IMPORTED_MODULE_2__/* .policyOf */ .US)(rollout, size, true).maxUnavailable
            : Math.ceil(size / 10);
        const rounds = Math.ceil(old.length / Math.max(1, width));
        return rounds * (boot + USUAL.start + USUAL.controllerPause) + (rollout.canary?.soak ?? 0);
    }
    const policy = (0,_rolling_update_decide_state_js__WEBPACK_IMPORTED_MODULE_2__/* .policyOf */ .US)(rollout, size, provider.inPlace);
    const boots = Math.ceil(old.length / (policy.maxSurge + policy.maxUnavailable)) * boot;
    const soaks = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .sum */ .cz)((0,_rolling_update_decide_state_js__WEBPACK_IMPORTED_MODULE_2__/* .wavesOf */ .gt)(rollout, old.length, policy).map((wave) => wave.soak));
    return Math.round(boots + soaks + blueGreenSoak(rollout));
}
function bootSeconds({ declared, state }) {
    const provider = (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_1__/* .nodeProvider */ .ov)(declared.provider);
    return state.bootSeconds ?? (provider.kind === 'driven' && provider.inPlace ? USUAL.inPlace : USUAL.boot);
}
const blueGreenSoak = ({ strategy, soak }) => (strategy === 'blue-green' ? soak : 0);


/***/ }),

/***/ 9565:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ makePlan),
/* harmony export */   k: () => (/* binding */ requireGroups)
/* harmony export */ });
/* harmony import */ var _checks_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62975);
/* harmony import */ var _model_allow_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(59566);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87656);
/* harmony import */ var _model_groups_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(19643);
/* harmony import */ var _model_version_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9551);
/* harmony import */ var _platforms_detect_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(59911);
/* harmony import */ var _providers_adapt_declaration_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(52825);
/* harmony import */ var _util_suggestions_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(10379);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(37775);
/* harmony import */ var _addons_index_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6528);
/* harmony import */ var _allow_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(3875);
/* harmony import */ var _assemble_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(82469);
/* harmony import */ var _phases_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(66676);













function makePlan(written, snapshot, options) {
    const platform = (0,_platforms_detect_js__WEBPACK_IMPORTED_MODULE_4__/* .platformOf */ .tj)(written, snapshot);
    const declaration = (0,_providers_adapt_declaration_js__WEBPACK_IMPORTED_MODULE_5__/* .adaptDeclaration */ .h)(written, platform);
    const groups = (0,_model_groups_js__WEBPACK_IMPORTED_MODULE_2__/* .managedGroups */ .KH)(declaration, snapshot);
    requireGroups(options.groups, groups);
    const allow = new _allow_js__WEBPACK_IMPORTED_MODULE_8__/* .AllowList */ .y(declaration, snapshot, options.allow, options.now);
    const planning = { declaration, snapshot, platform, groups, forcing: options };
    const current = snapshot.controlPlane.version;
    const addons = (0,_addons_index_js__WEBPACK_IMPORTED_MODULE_7__/* .planAddons */ .l)(declaration, snapshot, (0,_model_version_js__WEBPACK_IMPORTED_MODULE_3__/* .minorsBetween */ .V6)(current, declaration.version));
    let phases = [];
    if ((0,_model_version_js__WEBPACK_IMPORTED_MODULE_3__/* .minorsAhead */ .q_)(declaration.version, current) >= 0)
        phases = (0,_phases_js__WEBPACK_IMPORTED_MODULE_10__/* .upgradePhases */ .Jr)(planning, addons.phases);
    else if ((0,_model_allow_js__WEBPACK_IMPORTED_MODULE_11__/* .isAllowed */ .Jr)(allow.inForce, 'downgrade', declaration.version))
        phases = (0,_phases_js__WEBPACK_IMPORTED_MODULE_10__/* .downgradePhases */ .s5)(planning);
    const planned = { declaration, snapshot, groups, phases };
    return (0,_assemble_js__WEBPACK_IMPORTED_MODULE_9__/* .assemble */ .fT)(planned, [...(0,_checks_index_js__WEBPACK_IMPORTED_MODULE_0__/* .runChecks */ .J)(planned), ...addons.findings], allow);
}
function requireGroups(names, groups) {
    const known = groups.map((group) => group.name);
    const unknown = names.find((name) => !known.includes(name));
    if (unknown === undefined)
        return;
    const hint = (0,_util_suggestions_js__WEBPACK_IMPORTED_MODULE_6__/* .didYouMean */ .a)(unknown, known) || ` The groups are ${known.map(_util_text_js__WEBPACK_IMPORTED_MODULE_12__/* .code */ .aY).join(', ') || 'none'}.`;
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz(`There is no group named ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_12__/* .code */ .aY)(unknown)}.${hint}`);
}


/***/ }),

/***/ 77722:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  T: () => (/* binding */ nodesPhase),
  v: () => (/* binding */ planGroup)
});

// EXTERNAL MODULE: ./build/bundle/model/groups.js
var groups = __webpack_require__(19643);
// EXTERNAL MODULE: ./build/bundle/model/image.js
var model_image = __webpack_require__(2554);
// EXTERNAL MODULE: ./build/bundle/model/owned.js
var owned = __webpack_require__(69382);
// EXTERNAL MODULE: ./build/bundle/model/reverts.js
var reverts = __webpack_require__(31760);
// EXTERNAL MODULE: ./build/bundle/model/skew.js
var skew = __webpack_require__(69321);
// EXTERNAL MODULE: ./build/bundle/model/version.js
var model_version = __webpack_require__(9551);
// EXTERNAL MODULE: ./build/bundle/providers/held-nodes.js
var held_nodes = __webpack_require__(86849);
// EXTERNAL MODULE: ./build/bundle/providers/index.js + 180 modules
var providers = __webpack_require__(3755);
// EXTERNAL MODULE: ./build/bundle/util/collections.js
var collections = __webpack_require__(9323);
// EXTERNAL MODULE: ./build/bundle/plan/estimate.js
var estimate = __webpack_require__(75023);
// EXTERNAL MODULE: ./build/bundle/model/declaration.js
var declaration = __webpack_require__(88279);
// EXTERNAL MODULE: ./build/bundle/providers/way-back.js
var way_back = __webpack_require__(97355);
// EXTERNAL MODULE: ./build/bundle/rolling-update/decide/state.js
var decide_state = __webpack_require__(45489);
// EXTERNAL MODULE: ./build/bundle/util/text.js
var util_text = __webpack_require__(37775);
;// CONCATENATED MODULE: ./build/bundle/plan/pace.js






const MOST_WAVES_LISTED = 5;
function describePace({ declared, state }, nodes, move, snapshot) {
    const provider = (0,providers/* nodeProvider */.ov)(declared.provider);
    const honoured = provider.honours.rollout.map((key) => [key, declared.rollout[key]]);
    const rollout = {
        ...declaration/* DEFAULT_ROLLOUT */.K,
        ...Object.fromEntries(honoured),
        declared: declared.rollout.declared
    };
    const policy = (0,decide_state/* policyOf */.US)(rollout, state.size, provider.kind === 'delegated' || provider.inPlace);
    const width = provider.kind === 'driven' ? drivenWidth(rollout, policy) : delegatedWidth(declared.provider, rollout, policy);
    if (move.reason === 'rollback')
        return [width];
    const goesBack = rollout.onFailure === 'rollback' && (0,groups/* hasWayBack */.F6)(state, move, snapshot) && !(0,way_back/* obstacleAfter */.W)({ declared, state }, move);
    const failure = goesBack
        ? 'A failure is rolled back.'
        : `A failure stops the rollout${state.pin ? ', and says what to revert' : ''}.`;
    const hasWaves = provider.honours.rollout.includes('waves') && rollout.strategy === 'rolling';
    return [
        width,
        ...(hasWaves ? waves(rollout, nodes, policy) : []),
        ...safeguards(provider, rollout, hasWaves),
        failure
    ];
}
function drivenWidth({ strategy, soak }, { inPlace, maxSurge, maxUnavailable }) {
    if (strategy === 'blue-green')
        return `Blue/green: a whole new set comes up, and the old nodes stay for ${(0,util_text/* duration */.p0)(soak)}.`;
    if (inPlace)
        return `In place, ${(0,util_text/* count */.U9)(maxUnavailable, 'node')} at a time.`;
    return `Up to ${(0,util_text/* count */.U9)(maxSurge, 'extra node')}, and ${maxUnavailable || 'none'} unavailable.`;
}
function delegatedWidth(name, { declared, timeout }, { maxUnavailable }) {
    const isSet = declared.includes('maxUnavailable') && (0,providers/* nodeProvider */.ov)(name).honours.rollout.includes('maxUnavailable');
    const width = isSet ? `, ${(0,util_text/* count */.U9)(maxUnavailable, 'node')} at a time` : '';
    return `Rolled by its own controller (${(0,util_text/* code */.aY)(name)})${width}, so the time is a rough guess. It has ${(0,util_text/* duration */.p0)(timeout)}.`;
}
function waves(rollout, nodes, policy) {
    const ends = (0,decide_state/* wavesOf */.gt)(rollout, nodes, policy).map(({ upTo }) => Math.min(upTo, nodes));
    const sizes = ends.map((end, at) => end - (ends[at - 1] ?? 0));
    const { canary } = rollout;
    const soaks = canary?.soak ? `, and soaks for ${(0,util_text/* duration */.p0)(canary.soak)}` : '';
    const approves = rollout.approval === 'none' ? [] : ['A person must then approve it.'];
    const first = canary ? [`A canary of ${(0,util_text/* count */.U9)(sizes.shift() ?? 1, 'node')} goes first${soaks}.`, ...approves] : [];
    if (rollout.waves.length === 0 || sizes.length === 0)
        return first;
    const listed = sizes.slice(0, MOST_WAVES_LISTED).map(util_text/* figure */.vP).join(', ') + (sizes.length > MOST_WAVES_LISTED ? ', …' : '');
    const between = rollout.approval === 'waves' && sizes.length > 1 ? ['A person must approve each but the last.'] : [];
    return [...first, `${canary ? 'Then' : 'In'} ${(0,util_text/* count */.U9)(sizes.length, 'wave')} of nodes: ${listed}.`, ...between];
}
function safeguards({ kind, onlyWaits }, rollout, hasWaves) {
    const { gates, healthCheck, beforeNode, afterNode, singleReplica } = rollout;
    const gatesWhen = kind === 'driven' || hasWaves ? 'before each node' : onlyWaits ? 'afterwards' : 'before and after';
    return [
        gates.length > 0 && `${(0,util_text/* count */.U9)(gates.length, 'gate')} must pass ${gatesWhen}.`,
        beforeNode && `${(0,util_text/* code */.aY)('beforeNode')} runs for each node.`,
        afterNode && `${(0,util_text/* code */.aY)('afterNode')} runs for each node.`,
        singleReplica === 'surge' && 'A single replica is replaced before it leaves.',
        healthCheck && `The health check must pass ${hasWaves ? 'after each wave' : 'afterwards'}.`
    ].flatMap((sentence) => sentence || []);
}

;// CONCATENATED MODULE: ./build/bundle/plan/nodes.js











function planGroup(whole, path, { snapshot, platform }, forced) {
    const group = { ...whole, version: versionWithoutHeld(whole, snapshot) };
    const provider = (0,providers/* nodeProvider */.ov)(group.declared.provider);
    const maxLag = Math.min(provider.maxLag, platform.maxLag);
    const drainNotes = provider.onlyWaits && platform.pools ? [platform.pools.stuckDrain] : [];
    const stops = [];
    let from = group.version;
    for (const at of path) {
        const version = (0,model_version/* older */.$L)(at, group.target);
        const fallsBehind = from !== undefined && (0,model_version/* minorsAhead */.q_)((0,model_version/* addMinors */["in"])(at, 1), from) > (0,skew/* allowedLag */.r$)(from, maxLag);
        const mustMove = fallsBehind && (0,model_version/* minorsAhead */.q_)(version, from ?? version) > 0;
        const isLastChance = at === path.at(-1) || (maxLag === 1 && at === group.target);
        const isUnfinished = stops.length === 0 && isOpen(group, version, snapshot);
        if (!mustMove && !isLastChance && !isUnfinished)
            continue;
        const phase = stops.length === 0
            ? firstRoll(group, version, snapshot, forced)
            : laterRoll(group, from ?? version, version, snapshot);
        if (!phase)
            continue;
        stops.push({ at, phase: { ...phase, notes: [...phase.notes, ...drainNotes] } });
        from = version;
    }
    return stops;
}
function versionWithoutHeld(group, snapshot) {
    const isFree = freeIn(group, snapshot);
    const free = (0,groups/* nodesOf */.Nh)(group, snapshot.nodes).filter(({ name }) => isFree(name));
    return (0,model_version/* oldest */.os)(free.map(({ version }) => version)) ?? group.state.templateVersion ?? group.version;
}
function freeIn(group, snapshot) {
    const held = new Set((0,held_nodes/* heldNodesOf */.g)(group, snapshot).map(({ name }) => name));
    return (name) => !held.has(name);
}
const idOf = (group, version) => `nodes-${group.name}-${version}`;
const isOpen = (group, version, snapshot) => snapshot.journal?.rollout?.open.includes(idOf(group, version)) ?? false;
function firstRoll(group, version, snapshot, forced) {
    const { state } = group;
    const image = (0,model_image/* foundIn */.QR)(group.state.images[version]);
    const offVersion = (0,groups/* nodesOf */.Nh)(group, snapshot.nodes).filter((node) => node.version !== version);
    const templateMoves = (state.templateVersion ?? version) !== version;
    const imageMoves = image ? state.image !== undefined && !(0,model_image/* sameImage */.G4)(image, state.image) : version in state.images;
    const isFree = freeIn(group, snapshot);
    const reasons = [
        ['version', offVersion.some(({ name }) => isFree(name)) || templateMoves],
        ['image', imageMoves],
        ['change', state.changes.length > 0],
        ['forced', forced.some(({ name }) => isFree(name))],
        ['resume', isOpen(group, version, snapshot)],
        ['drift', state.outdated.some(isFree)]
    ];
    const reason = reasons.find(([, holds]) => holds)?.[0];
    if (!reason)
        return undefined;
    const move = { from: group.version ?? version, version, image, reason };
    const all = state.changes.length > 0 || (imageMoves ? !image : templateMoves);
    const old = all
        ? state.nodes
        : (0,collections/* unique */.Am)([...(0,groups/* outdatedAfter */.fn)(state, move), ...[...offVersion, ...forced].map((node) => node.name)]);
    return nodesPhase(group, move, old, snapshot);
}
function laterRoll(group, from, version, snapshot) {
    if (from === version)
        return undefined;
    return nodesPhase({ ...group, state: { ...group.state, changes: [] } }, { from, version, image: (0,model_image/* foundIn */.QR)(group.state.images[version]), reason: 'version' }, group.state.nodes, snapshot);
}
function nodesPhase(group, move, differing, snapshot) {
    const { pin } = group.state;
    const { state, declared } = group;
    const due = (0,providers/* nodeProvider */.ov)(declared.provider).replacedNodes?.(state, move, differing) ?? differing;
    const leftBehind = (0,held_nodes/* heldNodesOf */.g)(group, snapshot).filter(({ name }) => due.includes(name));
    const old = due.filter(freeIn(group, snapshot));
    const mayRevert = state.changes.length > 0 && snapshot.journal?.rollout && state.outdated.length > 0;
    return {
        id: idOf(group, move.version),
        kind: 'nodes',
        group: group.name,
        provider: declared.provider,
        ...move,
        ...(pin && { pin: (0,owned/* barePin */.GE)(pin) }),
        nodes: old.length,
        ...(leftBehind.length > 0 && { leftBehind }),
        estimateSeconds: (0,estimate/* estimateRoll */.kn)(group, old, snapshot),
        notes: [
            ...(pin ? [`Its image is set in ${(0,reverts/* fileAndLineOf */.hT)(pin)}. Skewless waits for its owner to apply it.`] : []),
            ...state.changes.map((change) => `Changes ${change}.`),
            ...(mayRevert ? ['If that undoes an unfinished roll, the nodes which it never reached may stay.'] : []),
            ...(move.revision ? [`Returns to ${move.revision.name}.`] : []),
            ...(old.length > 0 ? describePace(group, old.length, move, snapshot) : [])
        ]
    };
}


/***/ }),

/***/ 66676:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  s5: () => (/* binding */ downgradePhases),
  ZU: () => (/* binding */ forcedNodes),
  Jr: () => (/* binding */ upgradePhases),
  MZ: () => (/* binding */ withPrepareAndVerify)
});

// EXTERNAL MODULE: ./build/bundle/model/groups.js
var groups = __webpack_require__(19643);
// EXTERNAL MODULE: ./build/bundle/model/journal.js
var journal = __webpack_require__(88528);
// EXTERNAL MODULE: ./build/bundle/model/plan.js
var plan = __webpack_require__(82948);
// EXTERNAL MODULE: ./build/bundle/model/version.js
var model_version = __webpack_require__(9551);
// EXTERNAL MODULE: ./build/bundle/providers/index.js + 180 modules
var providers = __webpack_require__(3755);
// EXTERNAL MODULE: ./build/bundle/util/collections.js
var collections = __webpack_require__(9323);
// EXTERNAL MODULE: ./build/bundle/util/text.js
var util_text = __webpack_require__(37775);
// EXTERNAL MODULE: ./build/bundle/model/metadata.js
var metadata = __webpack_require__(23682);
;// CONCATENATED MODULE: ./build/bundle/plan/metadata.js





function planMetadata(groups, snapshot, isNew) {
    const changes = groups.flatMap((group) => changesOf(group, snapshot, isNew));
    const resumes = snapshot.journal?.rollout?.open.includes('metadata');
    if (changes.length === 0 && !resumes)
        return [];
    const changed = (0,collections/* unique */.Am)(changes.map((change) => change.group));
    const notes = groups
        .filter((group) => changed.includes(group.name))
        .map((group) => `${(0,util_text/* code */.aY)(group.name)}: ${(0,providers/* nodeProvider */.ov)(group.declared.provider).laterNodes}`);
    return [
        { id: 'metadata', kind: 'metadata', version: snapshot.controlPlane.version, estimateSeconds: 5, notes, changes }
    ];
}
function changesOf(group, snapshot, isNew) {
    const perNode = (0,groups/* nodesOf */.Nh)(group, snapshot.nodes).flatMap((node) => {
        const { changes, adopted } = (0,metadata/* diffMetadata */.hb)(node, group.declared);
        const adoptions = adopted.map(({ type, text }) => ({
            type,
            action: 'change',
            text: `${text} (already set, now managed)`
        }));
        return isNew ? [...changes, ...adoptions] : changes;
    });
    const alike = (0,collections/* groupBy */.$z)(perNode, ({ type, action, text }) => `${type} ${action} ${text}`);
    return [...alike.values()].map((same) => ({ group: group.name, ...same[0], nodes: same.length }));
}

// EXTERNAL MODULE: ./build/bundle/plan/nodes.js + 1 modules
var plan_nodes = __webpack_require__(77722);
;// CONCATENATED MODULE: ./build/bundle/plan/phases.js









function upgradePhases(planning, addons) {
    const { declaration, snapshot, groups } = planning;
    const path = (0,model_version/* minorsBetween */.V6)(snapshot.controlPlane.version, declaration.version);
    const stops = groups.flatMap((group) => (0,plan_nodes/* planGroup */.v)(group, path, planning, forcedNodes(group, planning)));
    const work = path.flatMap((version, at) => [
        ...controlPlanePhases(planning, path[at - 1] ?? version, version, path),
        ...addons.filter((phase) => phase.version === version),
        ...stops.filter((stop) => stop.at === version).map((stop) => stop.phase)
    ]);
    const isNew = snapshot.journal?.last?.digest !== declaration.digest;
    return withPrepareAndVerify([...planMetadata(groups, snapshot, isNew), ...work], snapshot, declaration);
}
function downgradePhases(planning) {
    const { declaration, snapshot, groups } = planning;
    const target = declaration.version;
    const nodes = groups.flatMap((group) => (0,plan_nodes/* planGroup */.v)(group, [target], planning, [])).map((stop) => stop.phase);
    return withPrepareAndVerify([...nodes, ...controlPlanePhases(planning, snapshot.controlPlane.version, target, [target])], snapshot, declaration);
}
function withPrepareAndVerify(work, { controlPlane, journal }, { version: target, digest }) {
    if (work.length === 0 && !journal?.rollout)
        return [];
    const plain = (kind, version) => ({
        id: kind,
        kind,
        version,
        estimateSeconds: 1,
        notes: []
    });
    const isPrepared = journal?.rollout?.prepared && journal.rollout.digest === digest;
    const prepare = work.length > 0 && !isPrepared ? [plain('prepare', controlPlane.version)] : [];
    return [...prepare, ...work, plain('verify', target)];
}
function controlPlanePhases(planning, from, version, path) {
    const { declaration, snapshot } = planning;
    const state = snapshot.controlPlane;
    const provider = (0,providers/* controlPlaneProvider */.Zg)(declaration.controlPlane.provider);
    const id = (0,plan/* controlPlanePhaseId */.KN)(version);
    const changes = version === (path[1] ?? path[0]) ? state.changes : [];
    const forced = from === version && path.length === 1 && provider.forceable && isControlPlaneForced(planning);
    const isUnfinished = snapshot.journal?.rollout?.open.includes(id) ?? false;
    if (from === version && changes.length === 0 && !forced && !isUnfinished)
        return [];
    const { soak } = declaration.controlPlane;
    const notes = [
        ...(from === version ? [] : (provider.stepNotes?.(snapshot) ?? [])),
        ...(soak > 0 ? [`Then soaks for ${(0,util_text/* duration */.p0)(soak)}.`] : []),
        ...(provider.onlyWaits ? ['Someone else makes this change. Skewless waits for it.'] : []),
        ...(provider.reversible ? waysBack(from, version, from !== state.version) : [])
    ];
    const isDue = (node) => state.nodes.includes(node.name) && (forced || changes.length > 0 || node.version !== version);
    const nodes = provider.onlyWaits ? 0 : snapshot.nodes.filter(isDue).length;
    const estimateSeconds = provider.estimateSeconds(state) + soak;
    return [
        {
            id,
            kind: 'control-plane',
            provider: declaration.controlPlane.provider,
            from,
            version,
            forced,
            changes,
            ...(nodes > 0 && { nodes }),
            estimateSeconds,
            notes
        }
    ];
}
function waysBack(from, version, followsAStep) {
    if ((0,model_version/* minorsAhead */.q_)(version, from) <= 0 || !followsAStep)
        return [];
    return [`This step forfeits the way back from ${from}: a control plane can return by one minor only.`];
}
const isSelected = ({ forceRoll, groups }, name) => forceRoll && (groups.length === 0 || groups.includes(name));
function isControlPlaneForced({ snapshot, forcing }) {
    const left = snapshot.journal?.rollout?.forced[journal/* CONTROL_PLANE_KEY */.j0];
    return left ? left.length > 0 : isSelected(forcing, journal/* CONTROL_PLANE_KEY */.j0);
}
function forcedNodes(group, { snapshot, forcing }) {
    const forced = (0,collections/* ownValue */.eC)(snapshot.journal?.rollout?.forced, group.name);
    if (!forced)
        return isSelected(forcing, group.name) ? (0,groups/* nodesOf */.Nh)(group, snapshot.nodes) : [];
    const left = new Set(forced);
    return snapshot.nodes.filter((node) => left.has(node.uid));
}


/***/ }),

/***/ 31409:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  E: () => (/* binding */ withSimulation)
});

// EXTERNAL MODULE: ./build/bundle/knowledge/autoscalers.js
var autoscalers = __webpack_require__(29534);
// EXTERNAL MODULE: ./build/bundle/knowledge/work.js
var work = __webpack_require__(10125);
// EXTERNAL MODULE: ./build/bundle/knowledge/workload-names.js
var workload_names = __webpack_require__(27340);
// EXTERNAL MODULE: ./build/bundle/model/finding.js
var model_finding = __webpack_require__(986);
// EXTERNAL MODULE: ./build/bundle/model/groups.js
var model_groups = __webpack_require__(19643);
// EXTERNAL MODULE: ./build/bundle/providers/index.js + 180 modules
var providers = __webpack_require__(3755);
// EXTERNAL MODULE: ./build/bundle/util/collections.js
var collections = __webpack_require__(9323);
// EXTERNAL MODULE: ./build/bundle/util/text.js
var util_text = __webpack_require__(37775);
// EXTERNAL MODULE: ./build/bundle/plan/allow.js + 1 modules
var plan_allow = __webpack_require__(3875);
// EXTERNAL MODULE: ./build/bundle/plan/assemble.js
var assemble = __webpack_require__(82469);
// EXTERNAL MODULE: ./build/bundle/knowledge/operators.js
var knowledge_operators = __webpack_require__(179);
// EXTERNAL MODULE: ./build/bundle/model/budgets.js
var budgets = __webpack_require__(57117);
// EXTERNAL MODULE: ./build/bundle/model/cluster.js
var cluster = __webpack_require__(22913);
// EXTERNAL MODULE: ./build/bundle/model/errors.js
var errors = __webpack_require__(87656);
// EXTERNAL MODULE: ./build/bundle/model/operator.js + 1 modules
var operator = __webpack_require__(76471);
// EXTERNAL MODULE: ./build/bundle/model/workloads.js
var workloads = __webpack_require__(85421);
// EXTERNAL MODULE: ./build/bundle/rolling-update/decide/state.js
var state = __webpack_require__(45489);
// EXTERNAL MODULE: ./build/bundle/rolling-update/decide/zones.js
var zones = __webpack_require__(92595);
// EXTERNAL MODULE: ./build/bundle/rolling-update/execute/deadlines.js
var deadlines = __webpack_require__(6310);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
;// CONCATENATED MODULE: ./build/bundle/util/virtual-clock.js

class NeverEnds extends Error {
}
class VirtualClock {
    time;
    timers = [];
    constructor(time = 0) {
        this.time = time;
    }
    now() {
        return this.time;
    }
    after(milliseconds, callback) {
        const { timers } = this;
        const timer = { at: this.time + Math.max(0, milliseconds), callback };
        if (timer.at < Infinity)
            timers.splice(timers.findLastIndex(({ at }) => at <= timer.at) + 1, 0, timer);
        return () => {
            if (timers.includes(timer))
                timers.splice(timers.indexOf(timer), 1);
        };
    }
    async sleep(milliseconds, signal) {
        signal?.throwIfAborted();
        await new Promise((resolve) => {
            const done = () => {
                cancel();
                signal?.removeEventListener('abort', done);
                resolve();
            };
            const cancel = this.after(milliseconds, done);
            signal?.addEventListener('abort', done);
        });
        signal?.throwIfAborted();
    }
    async run(work, mostSteps = 1_000_000) {
        const progress = { hasEnded: false };
        const end = () => (progress.hasEnded = true);
        work.then(end, end);
        for (let step = 0;; step++) {
            await (0,promises_.setImmediate)();
            if (progress.hasEnded)
                return work;
            const [first] = this.timers;
            if (!first || step >= mostSteps)
                throw new NeverEnds(`The work has not ended after ${step} steps of virtual time.`);
            this.time = first.at;
            while (this.timers[0]?.at === this.time)
                this.timers.shift()?.callback();
        }
    }
}

// EXTERNAL MODULE: ./build/bundle/rolling-update/decide/eviction-tracker.js
var eviction_tracker = __webpack_require__(95650);
// EXTERNAL MODULE: ./build/bundle/rolling-update/execute/group.js
var execute_group = __webpack_require__(98352);
// EXTERNAL MODULE: ./build/bundle/model/handover.js
var handover = __webpack_require__(91364);
// EXTERNAL MODULE: ./build/bundle/model/metadata.js
var metadata = __webpack_require__(23682);
// EXTERNAL MODULE: ./build/bundle/model/scheduling.js
var scheduling = __webpack_require__(12621);
// EXTERNAL MODULE: ./build/bundle/rolling-update/execute/cluster.js
var execute_cluster = __webpack_require__(5157);
// EXTERNAL MODULE: ./build/bundle/rolling-update/execute/marks.js
var marks = __webpack_require__(51625);
;// CONCATENATED MODULE: ./build/bundle/rolling-update/simulation/cluster.js









class SimulatedCluster {
    start;
    timings;
    clock;
    changes;
    nodes;
    pods = new Map();
    budgetsOf;
    expected = new Map();
    healthy = new Map();
    isSchedulerDue = false;
    serial = 0;
    constructor(start, timings, clock) {
        this.start = start;
        this.timings = timings;
        this.clock = clock;
        this.changes = new execute_cluster/* ChangeSignal */.p(clock);
        this.nodes = (0,collections/* indexBy */.wQ)(start.nodes, (node) => node.name);
        this.budgetsOf = (0,budgets/* budgetFinder */.O8)(start.budgets);
        for (const pod of start.pods) {
            for (const budget of this.budgetsOf(pod))
                (0,collections/* tally */.N4)(this.expected, budget);
            this.putPod(pod);
        }
    }
    view() {
        const { workloads, claims, operators } = this.start;
        const budgets = [...this.expected.keys()].map((budget) => ({ ...budget, status: this.statusOf(budget) }));
        return Promise.resolve({
            nodes: [...this.nodes.values()],
            pods: [...this.pods.values()],
            budgets,
            workloads,
            claims,
            operators
        });
    }
    podsOn(node) {
        return Promise.resolve([...this.pods.values()].filter((pod) => pod.node === node));
    }
    volumesOn() {
        return Promise.resolve([]);
    }
    list() {
        return Promise.resolve([]);
    }
    evict({ uid }) {
        const pod = this.pods.get(uid);
        if (!pod || pod.terminating)
            return Promise.resolve({});
        const [budget] = this.budgetsOf(pod);
        if (pod.ready && budget && this.statusOf(budget).disruptionsAllowed === 0)
            return Promise.resolve({ refusal: "Cannot evict pod as it would violate the pod's disruption budget." });
        const keepsName = !(0,workloads/* isReplacedAtOnce */.l)(pod);
        if (!keepsName)
            this.createReplacement(pod);
        this.putPod({ ...pod, terminating: true });
        this.clock.after(this.timings.stop(pod) * 1000, () => {
            this.removePod(uid);
            if (keepsName)
                this.createReplacement(pod);
        });
        return Promise.resolve({});
    }
    handOver(pod) {
        this.createReplacement(pod);
        this.putPod({ ...pod, annotations: { [handover/* HANDOVER_ANNOTATION */.wQ]: '' } });
        return Promise.resolve();
    }
    setMarks(name, choose) {
        return this.updateNode(name, (node) => {
            const before = (0,marks/* readMarks */.pc)(name, node.annotations);
            const { annotation, setting, taints } = (0,marks/* changeMarks */.hc)(before, choose(before.wanted), { cordon: node.cordoned });
            const cordon = setting('cordon', true);
            return {
                annotations: merged(node.annotations, { [marks/* MARKS_ANNOTATION */.dn]: annotation }),
                cordoned: cordon === undefined ? node.cordoned : cordon === true,
                taints: taints(node.taints)
            };
        });
    }
    setMetadata(name, declared) {
        return this.updateNode(name, (node) => {
            const { labels, taints, annotation } = (0,metadata/* diffMetadata */.hb)(node, declared);
            const annotations = merged(node.annotations, { [metadata/* MANAGED_ANNOTATION */.Q2]: annotation });
            return { labels: merged(node.labels, labels), annotations, taints };
        });
    }
    updateNode(name, change) {
        const node = this.nodes.get(name);
        if (node)
            this.addNode({ ...node, ...change(node) }, []);
        return Promise.resolve(node !== undefined);
    }
    addNode(node, daemonPods) {
        this.nodes.set(node.name, node);
        for (const pod of daemonPods)
            this.putPod({ ...pod, uid: `${pod.uid}-${node.name}`, node: node.name });
        this.changed();
    }
    removeNode(name) {
        this.nodes.delete(name);
        for (const pod of [...this.pods.values()].filter(({ node }) => node === name)) {
            this.removePod(pod.uid);
            if ((0,cluster/* isMovable */.dS)(pod) && !pod.terminating)
                this.createReplacement(pod);
        }
        this.changed();
    }
    statusOf(budget) {
        const [expectedPods, currentHealthy] = [this.expected.get(budget) ?? 0, this.healthy.get(budget) ?? 0];
        const desiredHealthy = (0,budgets/* desiredHealthyOf */.Fx)(budget, expectedPods);
        return {
            currentHealthy,
            desiredHealthy,
            expectedPods,
            disruptionsAllowed: Math.max(0, currentHealthy - desiredHealthy)
        };
    }
    createReplacement(pod) {
        if (pod.ownerKind === undefined || (0,handover/* isHandingOver */.oe)(pod))
            return;
        const uid = `pod-${this.serial++}`;
        this.putPod({
            ...pod,
            uid,
            node: undefined,
            phase: 'Pending',
            ready: false,
            terminating: false,
            trouble: undefined
        });
    }
    putPod(pod) {
        this.countHealthy(this.pods.get(pod.uid), -1);
        this.countHealthy(pod, 1);
        this.pods.set(pod.uid, pod);
        this.changed();
    }
    removePod(uid) {
        this.countHealthy(this.pods.get(uid), -1);
        this.pods.delete(uid);
        this.changed();
    }
    countHealthy(pod, sign) {
        if (pod && (0,cluster/* isServing */.PA)(pod))
            for (const budget of this.budgetsOf(pod))
                (0,collections/* tally */.N4)(this.healthy, budget, sign);
    }
    changed() {
        this.changes.notify();
        if (this.isSchedulerDue)
            return;
        this.isSchedulerDue = true;
        this.clock.after(0, () => {
            this.isSchedulerDue = false;
            this.schedule();
        });
    }
    schedule() {
        const [nodes, pods] = [[...this.nodes.values()], [...this.pods.values()]];
        const pending = pods.filter((pod) => !pod.node && (0,cluster/* isMovable */.dS)(pod));
        if (pending.length === 0)
            return;
        const scheduler = new scheduling/* SchedulingSimulator */.zg(nodes, pods, this.start.claims);
        const open = nodes.filter(scheduling/* isSchedulable */.pg);
        const preferred = open.filter((node) => !(0,marks/* isSoftTainted */.SX)(node));
        for (const pod of pending) {
            const node = scheduler.schedule(pod, preferred) ?? scheduler.schedule(pod, open);
            if (!node) {
                if (!pod.trouble)
                    this.putPod({ ...pod, trouble: 'Unschedulable' });
                continue;
            }
            this.putPod({ ...pod, node: node.name, trouble: undefined });
            this.clock.after(this.timings.start(pod, node) * 1000, () => {
                const started = this.pods.get(pod.uid);
                if (started && !started.terminating)
                    this.putPod({ ...started, ready: true, phase: 'Running' });
            });
        }
    }
}
function merged(current, patch) {
    const entries = Object.entries({ ...current, ...patch });
    return Object.fromEntries(entries.filter((entry) => entry[1] !== null));
}

// EXTERNAL MODULE: ./build/bundle/model/zones.js
var model_zones = __webpack_require__(91720);
// EXTERNAL MODULE: ./build/bundle/rolling-update/execute/members.js
var members = __webpack_require__(43384);
;// CONCATENATED MODULE: ./build/bundle/rolling-update/simulation/group.js



const TEMPORARY_TAINT = /^(node\.kubernetes|skewless)\.io\//;
class SimulatedGroup {
    shape;
    cluster;
    timings;
    clock;
    pool;
    machines;
    desired;
    surge = 0;
    daemonPods;
    serial = 0;
    constructor(shape, cluster, timings, clock) {
        this.shape = shape;
        this.cluster = cluster;
        this.timings = timings;
        this.clock = clock;
        this.machines = shape.nodes.map(({ name, zone }) => ({
            id: name,
            node: { name },
            zone,
            outdated: shape.old.has(name)
        }));
        this.desired = this.machines.length;
        const daemonPods = [...cluster.pods.values()].filter((pod) => pod.ownerKind === 'DaemonSet');
        this.daemonPods = (0,collections/* groupBy */.$z)(daemonPods, (pod) => pod.node);
        const view = () => Promise.resolve(this.state());
        this.pool = shape.inPlace
            ? { kind: 'in-place', view, upgrade: (node) => this.upgrade(node) }
            : {
                kind: 'replacing',
                view,
                scaleUp: (count, zone) => this.scaleUp(count, zone),
                protect: () => Promise.resolve(),
                keep: (count) => Promise.resolve(void (this.surge -= count)),
                terminate: (machine, shrink) => this.terminate(machine, shrink)
            };
    }
    state() {
        const { machines, desired, surge } = this;
        const zonesUnbalanced = this.zoneSpreadOf(machines) > Math.max(1, this.zoneSpreadOf(this.shape.nodes));
        return { machines, desired, surge, canTargetZone: this.shape.canTargetZone ?? !this.shape.inPlace, zonesUnbalanced };
    }
    zoneSpreadOf(machines) {
        const counts = (0,model_zones/* countByZone */.z)(machines);
        const sizes = this.shape.nodes.map(({ zone }) => counts.get(zone) ?? 0);
        return Math.max(...sizes) - Math.min(...sizes);
    }
    scaleUp(count, zone) {
        this.desired += count;
        this.surge += count;
        for (let left = count; left > 0; left--)
            this.launch(zone);
        return Promise.resolve();
    }
    terminate({ id }, shrink) {
        if (!this.machines.some((machine) => machine.id === id))
            return Promise.resolve();
        this.machines = this.machines.filter((machine) => machine.id !== id);
        this.cluster.removeNode(id);
        if (shrink) {
            this.desired--;
            this.surge--;
        }
        else
            this.launch();
        return Promise.resolve();
    }
    async upgrade({ name }) {
        await this.clock.sleep(this.timings.boot() * 1000);
        this.machines = this.machines.map((machine) => (machine.id === name ? { ...machine, outdated: false } : machine));
        await this.cluster.updateNode(name, () => ({ version: this.shape.version, ready: true }));
    }
    launch(inZone) {
        const counts = (0,model_zones/* countByZone */.z)(this.machines);
        const outdated = (0,model_zones/* countByZone */.z)(this.machines.filter((machine) => machine.outdated));
        const weight = (this.shape.canTargetZone === false ? 1 : -1) / (this.machines.length + 1);
        const rankOf = ({ zone }) => (counts.get(zone) ?? 0) + weight * (outdated.get(zone) ?? 0);
        const model = (0,collections/* minBy */.wq)(this.shape.nodes, (node) => (inZone && node.zone === inZone ? -1 : rankOf(node)));
        if (!model)
            return;
        const name = `new-${this.serial++}`;
        this.machines = [...this.machines, { id: name, node: { name }, zone: model.zone, outdated: false }];
        const node = {
            ...model,
            name,
            uid: name,
            labels: { ...model.labels, 'kubernetes.io/hostname': name },
            annotations: {},
            taints: model.taints.filter(({ key }) => !TEMPORARY_TAINT.test(key) && !members/* STARTUP_TAINT */.H7.test(key)),
            version: this.shape.version,
            ready: true,
            cordoned: false
        };
        const daemonPods = this.daemonPods.get(model.name) ?? [];
        const seconds = this.timings.boot() + Math.max(0, ...daemonPods.map((pod) => this.timings.start(pod, node)));
        this.clock.after(seconds * 1000, () => {
            if (this.machines.some(({ id }) => id === name))
                this.cluster.addNode(node, daemonPods);
        });
    }
}

;// CONCATENATED MODULE: ./build/bundle/rolling-update/simulation/index.js






const MOST_STEPS_EACH = 200;
const ignore = () => undefined;
const resolved = () => Promise.resolve();
class Simulation {
    shape;
    clock;
    cluster;
    group;
    constructor(start, shape, timings, clock = new VirtualClock()) {
        this.shape = shape;
        this.clock = clock;
        this.cluster = new SimulatedCluster(start, timings, clock);
        this.group = new SimulatedGroup(shape, this.cluster, timings, clock);
    }
    roll(settings, around = {}) {
        const { clock, cluster, group } = this;
        const { resyncSeconds = Infinity, metadata, stopsWhenStuck } = around;
        const { signal } = new AbortController();
        (0,external_node_events_.setMaxListeners)(0, signal);
        const env = {
            cluster,
            clock,
            signal,
            progress: {
                changed: ignore,
                waiting: ignore,
                cutShort: ignore,
                nodeDone: ignore,
                leftBehind: ignore,
                log: ignore
            },
            tracker: new eviction_tracker/* EvictionTracker */.c(),
            resyncSeconds,
            reasonToWindDown: ignore,
            allow: []
        };
        const spec = {
            name: 'simulated',
            pool: group.pool,
            settings,
            version: this.shape.version,
            autoscaled: false,
            isRollback: false,
            laterNodes: [],
            metadata,
            stopsWhenStuck,
            isOld: (machine) => machine.outdated
        };
        const unstored = { get: ignore, set: resolved, clear: resolved };
        const gates = {
            checkpoint: unstored,
            blueNodes: unstored,
            stuckNodes: unstored,
            soak: (seconds) => clock.sleep(seconds * 1000),
            passHealthCheck: resolved,
            requireApproval: ignore
        };
        return clock.run((0,execute_group/* rollGroup */.FU)(env, spec, gates), MOST_STEPS_EACH * (cluster.pods.size + cluster.nodes.size + 10));
    }
}

// EXTERNAL MODULE: ./build/bundle/plan/estimate.js
var estimate = __webpack_require__(75023);
;// CONCATENATED MODULE: ./build/bundle/plan/simulated-roll.js















const MOST_NODES = 48;
const MOST_PODS = 600;
const FULL_SAMPLES = 3;
const WHOLE = { nodes: 200, pods: 4000 };
const TIMEOUT_SECONDS = 365 * 86_400;
function rollSimulator(declaration, snapshot) {
    const budgetsOf = (0,budgets/* budgetFinder */.O8)(snapshot.budgets);
    const workloadOf = (0,workloads/* workloadFinder */.iE)(snapshot.workloads);
    const operators = (0,knowledge_operators/* operatorsIn */.z)(snapshot, declaration.operators);
    const copyOf = (nodes, pods) => healthyCopy(nodes, pods, { ...snapshot, budgetsOf, workloadOf, operators });
    return async (group, phase, inPlace) => {
        const { rollout, labels, taints } = group.declared;
        const nodes = (0,model_groups/* nodesOf */.Nh)(group, snapshot.nodes);
        const old = oldNodes(group, nodes, phase);
        const members = new Set(group.state.nodes);
        const hosted = snapshot.pods.filter((pod) => members.has(pod.node ?? ''));
        const moving = hosted.filter((pod) => old.has(pod.node ?? '') && (0,cluster/* isMovable */.dS)(pod));
        const boot = (0,estimate/* bootSeconds */.aT)(group);
        async function roll(own, cluster, share) {
            const shape = { nodes: own, old, version: phase.version, inPlace, canTargetZone: group.state.canTargetZone };
            const simulation = new Simulation(cluster, shape, timingsOf(cluster.pods, boot));
            let stalledOn;
            try {
                const settings = scaled(rollout, (0,state/* policyOf */.US)(rollout, nodes.length, inPlace), share);
                await simulation.roll(settings, { metadata: { labels, taints }, stopsWhenStuck: true });
            }
            catch (error) {
                if (!(error instanceof NeverEnds || error instanceof errors/* Failure */.HR))
                    throw error;
                if (error instanceof deadlines/* Stalled */.oB)
                    stalledOn = error.unschedulable;
            }
            const seconds = (simulation.clock.now() / 1000) % TIMEOUT_SECONDS;
            return { seconds, stalledOn, isWhole: cluster.nodes.length === snapshot.nodes.length };
        }
        const mostPods = MOST_PODS * Math.min(1, FULL_SAMPLES / snapshot.groups.length);
        const share = Math.min(1, MOST_NODES / nodes.length, Math.max(mostPods / moving.length, 4 / nodes.length));
        const sampled = [true, false].flatMap((isOld) => sample(nodes.filter((node) => old.has(node.name) === isOld), share));
        const names = new Set(sampled.map((node) => node.name));
        const pods = hosted.filter((pod) => names.has(pod.node ?? ''));
        const first = await roll(sampled, copyOf(sampled, pods), share);
        const isDoubtful = !first.isWhole && (first.stalledOn !== undefined || (share === 1 && moving.some(zones/* mindsZones */.zZ)));
        if (isDoubtful && snapshot.nodes.length <= WHOLE.nodes && snapshot.pods.length <= WHOLE.pods)
            return roll(nodes, copyOf(snapshot.nodes, snapshot.pods), 1);
        const budgetBound = share < 1 ? boot + slowestBudget(moving, budgetsOf, timingsOf(pods, boot)) + (0,estimate/* blueGreenSoak */.US)(rollout) : 0;
        return { ...first, seconds: Math.max(first.seconds, budgetBound) };
    };
}
function oldNodes({ state }, nodes, phase) {
    const outdated = new Set((0,model_groups/* outdatedAfter */.fn)(state, phase));
    const isCurrent = ({ name, version }) => Number(version === phase.version && !outdated.has(name));
    const spared = new Set(phase.leftBehind?.map(({ name }) => name));
    const ranked = nodes.filter(({ name }) => !spared.has(name)).toSorted((a, b) => isCurrent(a) - isCurrent(b));
    return new Set(ranked.slice(0, phase.nodes).map((node) => node.name));
}
function scaled(rollout, policy, share) {
    const scale = (amount) => typeof amount === 'number' ? Math.ceil(amount * share) : amount;
    return {
        ...rollout,
        maxSurge: scale(policy.maxSurge),
        maxUnavailable: scale(policy.maxUnavailable),
        canary: rollout.canary && { ...rollout.canary, count: scale(rollout.canary.count) },
        waves: rollout.waves.map(scale),
        drainAhead: !policy.gated && rollout.drainAhead,
        gates: [],
        drainTimeout: TIMEOUT_SECONDS,
        readyTimeout: TIMEOUT_SECONDS
    };
}
function sample(nodes, share) {
    return nodes.filter((_, at) => Math.ceil((at + 1) * share) > Math.ceil(at * share));
}
function healthyCopy(nodes, all, { claims, budgetsOf, workloadOf, operators }) {
    const guardedOf = (0,operator/* guardedFinder */.r0)(operators);
    const isKept = (pod) => (0,cluster/* isMovable */.dS)(pod)
        ? (0,cluster/* isServing */.PA)(pod) && !(0,operator/* isNodeBound */.Zz)(operators, pod) && (guardedOf(pod) !== undefined || !(0,work/* endsByItself */.Rw)(pod))
        : !(0,cluster/* isFinished */.$g)(pod);
    const pods = all.filter(isKept);
    const namespaces = new Set(pods.map((pod) => pod.namespace));
    const byBudget = (0,collections/* groupBy */.$z)(pods, (pod) => (guardedOf(pod) ? undefined : budgetsOf(pod)[0]));
    return {
        nodes,
        pods,
        operators,
        budgets: [...byBudget].flatMap(([budget, { length }]) => budget
            ? { ...budget, maxUnavailable: (0,budgets/* widthOf */.qz)(budget) ?? Math.max(1, length - (0,budgets/* desiredHealthyOf */.Fx)(budget, length)) }
            : []),
        workloads: [...(0,collections/* groupBy */.$z)(pods, workloadOf)].flatMap(([workload, { length }]) => workload && workload.kind !== 'DaemonSet'
            ? { ...workload, replicas: length, rolledOut: true, ordered: workload.ordered && length === workload.replicas }
            : []),
        claims: claims.filter(({ namespace }) => namespaces.has(namespace))
    };
}
function timingsOf(pods, boot) {
    const usualStart = (0,collections/* median */.JZ)(pods.flatMap((pod) => pod.startSeconds ?? [])) ?? estimate/* USUAL */.VY.start;
    return {
        boot: () => estimate/* USUAL */.VY.launch + boot,
        start: ({ startSeconds = Infinity }) => startSeconds < 600 ? startSeconds : Math.min(usualStart, 4 * estimate/* USUAL */.VY.start),
        stop: (pod) => Math.min(pod.graceSeconds, pod.preStopSeconds + estimate/* USUAL */.VY.stop) + (pod.claims.length > 0 ? estimate/* USUAL */.VY.detach : 0)
    };
}
function slowestBudget(pods, budgetsOf, timings) {
    const secondsByOwner = new Map();
    const samples = new Map();
    for (const pod of pods) {
        (0,collections/* tally */.N4)(secondsByOwner, pod.owner, timings.start(pod));
        samples.set(pod.owner, pod);
    }
    let slowest = 0;
    for (const [owner, pod] of samples) {
        const width = (0,budgets/* widthOf */.qz)(budgetsOf(pod)[0]) ?? Infinity;
        slowest = Math.max(slowest, (secondsByOwner.get(owner) ?? 0) / width);
    }
    return slowest;
}

;// CONCATENATED MODULE: ./build/bundle/plan/simulation.js











const SAME_TROUBLE = ['no-capacity', 'pinned-pod', 'zonal-volume', 'local-storage'];
async function withSimulation(plan, declaration, snapshot, allow, now) {
    const groups = (0,model_groups/* managedGroups */.KH)(declaration, snapshot);
    const simulate = rollSimulator(declaration, snapshot);
    const phases = [];
    const findings = [];
    for (const phase of plan.phases) {
        const group = groups.find(({ name }) => phase.kind === 'nodes' && phase.group === name);
        const provider = group && (0,providers/* nodeProvider */.ov)(group.declared.provider);
        if (!group || provider?.kind !== 'driven' || phase.kind !== 'nodes' || phase.nodes === 0) {
            phases.push(phase);
            continue;
        }
        const roll = await simulate(group, phase, provider.inPlace);
        phases.push({ ...phase, estimateSeconds: Math.max(phase.estimateSeconds, Math.round(roll.seconds)) });
        if (phase.reason !== 'rollback')
            findings.push(...stall(roll, group.name, provider.inPlace, plan, snapshot));
    }
    const timed = { ...plan, phases, estimateSeconds: (0,assemble/* totalSeconds */.S3)(phases, declaration.parallelGroups) };
    const distinct = (0,collections/* indexBy */.wQ)(findings, ({ subject }) => subject);
    return (0,assemble/* withFindings */.$c)(timed, [...distinct.values()], new plan_allow/* AllowList */.y(declaration, snapshot, allow, now));
}
function stall({ stalledOn, isWhole }, group, inPlace, plan, snapshot) {
    if (!stalledOn)
        return [];
    const { pod, rule } = stalledOn;
    const name = (0,workload_names/* workloadNameOf */.u)(pod);
    const isKnown = plan.findings.some((finding) => SAME_TROUBLE.includes(finding.code) &&
        (0,model_finding/* subjectsOf */.Z6)(finding).some((subject) => [name, group].includes(subject)) &&
        ((0,model_finding/* isBlocker */.BE)(finding) || finding.allowed));
    if (isKnown)
        return [];
    const doubt = [
        (0,work/* endsByItself */.Rw)(pod) && 'The pod may have ended by then.',
        !isWhole && 'Only a sample of the cluster was simulated.',
        (0,autoscalers/* hasAutoscaler */.IH)(snapshot) && 'The autoscaler may add a node for it.',
        plan.resumes && 'The simulation does not know which machines are the surge of the earlier run.'
    ].find(Boolean);
    const moreRoom = inPlace
        ? 'add a node that can take it'
        : `raise ${(0,util_text/* code */.aY)('maxSurge')} until a new node comes up wherever it may run. With ${(0,util_text/* code */.aY)('maxUnavailable: 1')} it may wait for one instead`;
    return [
        {
            code: 'roll-stalls',
            severity: doubt ? 'warning' : 'blocker',
            subject: name,
            ...(name !== pod.owner && { formerSubjects: [pod.owner] }),
            message: `In a simulation, the roll of ${(0,util_text/* code */.aY)(group)} cannot finish: no node takes the replacement of ${(0,util_text/* code */.aY)(pod.name)}, because of ${rule}.${doubt ? ` ${doubt}` : ''}`,
            fix: `Relax that, or ${moreRoom}.`
        }
    ];
}


/***/ }),

/***/ 86849:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ isStrandedBy),
/* harmony export */   g: () => (/* binding */ heldNodesOf)
/* harmony export */ });
/* harmony import */ var _model_groups_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19643);
/* harmony import */ var _model_left_behind_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(84739);
/* harmony import */ var _model_skew_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69321);
/* harmony import */ var _model_version_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9551);
/* harmony import */ var _contract_roles_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(18366);
/* harmony import */ var _index_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3755);






const heldNodesOf = (group, snapshot) => (0,_contract_roles_js__WEBPACK_IMPORTED_MODULE_4__/* .goesNodeByNode */ .Ak)((0,_index_js__WEBPACK_IMPORTED_MODULE_5__/* .nodeProvider */ .ov)(group.declared.provider)) ? (0,_model_left_behind_js__WEBPACK_IMPORTED_MODULE_1__/* .heldAmong */ .WD)((0,_model_groups_js__WEBPACK_IMPORTED_MODULE_0__/* .nodesOf */ .Nh)(group, snapshot.nodes), snapshot) : [];
function isStrandedBy(server, kubelet, { declared }, maxLag) {
    const lag = (0,_model_version_js__WEBPACK_IMPORTED_MODULE_3__/* .minorsAhead */ .q_)(server, kubelet);
    return lag < 0 || lag > (0,_model_skew_js__WEBPACK_IMPORTED_MODULE_2__/* .allowedLag */ .r$)(kubelet, Math.min(maxLag, (0,_index_js__WEBPACK_IMPORTED_MODULE_5__/* .nodeProvider */ .ov)(declared.provider).maxLag));
}


/***/ }),

/***/ 97355:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ obstacleAfter)
/* harmony export */ });
/* harmony import */ var _index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3755);

function obstacleAfter({ declared, state }, { from, version, image }) {
    const moved = { templateVersion: version, image };
    return (0,_index_js__WEBPACK_IMPORTED_MODULE_0__/* .nodeProvider */ .ov)(declared.provider).obstacleToReturn(moved, { version: from, image: state.image });
}


/***/ }),

/***/ 54923:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ ClusterIndex)
/* harmony export */ });
/* harmony import */ var _knowledge_work_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10125);
/* harmony import */ var _model_budgets_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(57117);
/* harmony import */ var _model_cluster_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22913);
/* harmony import */ var _model_handover_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(91364);
/* harmony import */ var _model_operator_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(76471);
/* harmony import */ var _model_scheduling_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12621);
/* harmony import */ var _model_workloads_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(85421);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9323);








const LONGEST_SILENCE_SECONDS = 240;
class ClusterIndex {
    cluster;
    history;
    budgetsOf;
    workloadOf;
    guardedOf;
    byNode;
    byOwner;
    readyCounts = new Map();
    constructor(cluster, history) {
        this.cluster = cluster;
        this.history = history;
        const live = cluster.pods.filter((pod) => !(0,_model_cluster_js__WEBPACK_IMPORTED_MODULE_1__/* .isFinished */ .$g)(pod));
        this.byNode = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(live, (pod) => pod.node);
        this.byOwner = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(live, _model_workloads_js__WEBPACK_IMPORTED_MODULE_3__/* .ownerKey */ .lf);
        this.workloadOf = (0,_model_workloads_js__WEBPACK_IMPORTED_MODULE_3__/* .workloadFinder */ .iE)(cluster.workloads);
        this.guardedOf = (0,_model_operator_js__WEBPACK_IMPORTED_MODULE_5__/* .guardedFinder */ .r0)(cluster.operators ?? []);
        this.budgetsOf = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .memoize */ .Bj)((0,_model_budgets_js__WEBPACK_IMPORTED_MODULE_6__/* .budgetFinder */ .O8)(cluster.budgets));
    }
    podsOn(node) {
        return node ? (this.byNode.get(node.name) ?? []) : [];
    }
    drainablePods(node) {
        return this.podsOn(node).filter((pod) => (0,_model_cluster_js__WEBPACK_IMPORTED_MODULE_1__/* .isMovable */ .dS)(pod) && !this.isStranded(pod) && !this.cameBack(pod));
    }
    notYetEvicted(node) {
        return this.drainablePods(node).filter((pod) => !this.isLeaving(pod));
    }
    guardedOn(node) {
        return (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)(this.podsOn(node).flatMap((pod) => ((0,_model_cluster_js__WEBPACK_IMPORTED_MODULE_1__/* .isServing */ .PA)(pod) ? (this.guardedOf(pod) ?? []) : [])));
    }
    isWork(pod) {
        return (0,_knowledge_work_js__WEBPACK_IMPORTED_MODULE_0__/* .isWorthWaitingFor */ .RO)(pod) && !this.guardedOf(pod);
    }
    getsReplacement(pod) {
        return pod.ownerKind !== undefined && !(0,_knowledge_work_js__WEBPACK_IMPORTED_MODULE_0__/* .endsByItself */ .Rw)(pod) && !this.isNodeBound(pod);
    }
    isNodeBound(pod) {
        return (0,_model_operator_js__WEBPACK_IMPORTED_MODULE_5__/* .isNodeBound */ .Zz)(this.cluster.operators ?? [], pod);
    }
    unscheduled() {
        return (this.byNode.get(undefined) ?? []).filter((pod) => !pod.terminating && (0,_model_cluster_js__WEBPACK_IMPORTED_MODULE_1__/* .isMovable */ .dS)(pod));
    }
    isLeaving(pod) {
        return pod.terminating || this.history.evicted.has(pod.uid);
    }
    newScheduler() {
        const { nodes, pods, claims } = this.cluster;
        const scheduler = new _model_scheduling_js__WEBPACK_IMPORTED_MODULE_2__/* .SchedulingSimulator */ .zg(nodes, pods, claims);
        for (const pod of pods)
            if (this.history.evicted.has(pod.uid))
                scheduler.forget(pod);
        return scheduler;
    }
    siblingsOf(pod) {
        return this.byOwner.get((0,_model_workloads_js__WEBPACK_IMPORTED_MODULE_3__/* .ownerKey */ .lf)(pod)) ?? [];
    }
    remainingPods(pod) {
        return this.siblingsOf(pod).filter((other) => !this.isLeaving(other) && !(0,_model_handover_js__WEBPACK_IMPORTED_MODULE_7__/* .isHandingOver */ .oe)(other) && !this.history.handedOver.has(other.uid));
    }
    readyCount(pod) {
        const siblings = this.siblingsOf(pod);
        const { moves } = this.history;
        let known = this.readyCounts.get(siblings);
        if (known?.moves !== moves)
            known = { moves, ready: this.remainingPods(pod).filter(_model_cluster_js__WEBPACK_IMPORTED_MODULE_1__/* .isServing */ .PA).length };
        this.readyCounts.set(siblings, known);
        return known.ready;
    }
    isStranded({ terminating, node = '', graceSeconds }) {
        return terminating && this.history.secondsDown(node) > Math.min(graceSeconds, LONGEST_SILENCE_SECONDS);
    }
    cameBack(pod) {
        const isIdle = !pod.ready && !this.isLeaving(pod);
        return isIdle && (0,_model_scheduling_js__WEBPACK_IMPORTED_MODULE_2__/* .toleratesCordon */ .DY)(pod) && this.history.timesEvictedFromItsNode(pod) >= 3;
    }
}


/***/ }),

/***/ 37510:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JN: () => (/* binding */ isGuarded),
/* harmony export */   OJ: () => (/* binding */ hasWork),
/* harmony export */   PN: () => (/* binding */ sharesData),
/* harmony export */   cz: () => (/* binding */ planCordons)
/* harmony export */ });
/* harmony import */ var _state_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45489);

const hasWork = ({ node }, { finishing }, index) => finishing.size > 0 && index.podsOn(node).some((pod) => finishing.has(pod.uid));
function isGuarded({ node }, { recovering, tracker }, index) {
    const own = index.guardedOn(node).map(({ key }) => key);
    return (own.some((key) => tracker.isLosing(key)) ||
        recovering.some(({ guarded }) => !guarded.operator || own.includes(guarded.key)));
}
const sharesData = ({ node }, others, index) => index.guardedOn(node).some((guarded) => others.some((other) => index.guardedOn(other.node).includes(guarded)));
function planCordons({ state, index, reservations, queue }, destination) {
    const { members, policy, quota, surge, desired } = state;
    const serving = members.filter((member) => member.stage === 'serving');
    const width = Math.min(quota, state.proven ? policy.maxSurge + policy.maxUnavailable : policy.maxSurge || 1);
    const most = state.halted || state.awaitsAfterNode ? 0 : Math.max(width, Math.min(quota, surge));
    const room = most - (members.length - serving.length);
    let slots = serving.filter((member) => member.ready).length - (desired - surge - policy.maxUnavailable);
    const old = serving.filter((member) => member.old && !member.hostsThisRun);
    const busy = new Set(old.filter((member) => hasWork(member, state, index)));
    const canClose = (member) => !policy.gated && index.guardedOn(member.node).length === 0;
    const isLastResort = busy.size === old.length || destination !== 'staying-nodes';
    const chosen = [];
    const mayBegin = (member) => (slots > 0 || !member.ready) &&
        (!busy.has(member) || (isLastResort && !canClose(member))) &&
        !isGuarded(member, state, index) &&
        !sharesData(member, chosen, index) &&
        reservations.reserveAll(index.notYetEvicted(member.node));
    for (let member; chosen.length < room && (member = queue.take(mayBegin));) {
        if (member.ready)
            slots--;
        chosen.push(member);
    }
    const needsOldNodes = chosen.length > 0 && destination !== 'staying-nodes';
    const unused = needsOldNodes ? 0 : Math.max(0, Math.min(slots, room - chosen.length));
    const mayCloseMore = chosen.length === 0 && !(0,_state_js__WEBPACK_IMPORTED_MODULE_0__/* .isAnyPodLeft */ .bL)(state, index);
    const closed = [...busy]
        .filter((member) => canClose(member) && (member.closed === true || mayCloseMore))
        .sort((a, b) => Number(b.closed) - Number(a.closed))
        .slice(0, unused);
    return [
        ...chosen.map((member) => ({ type: 'cordon', member })),
        ...old
            .filter((member) => !chosen.includes(member) && closed.includes(member) !== Boolean(member.closed))
            .map((member) => ({ type: member.closed ? 'open' : 'close', member }))
    ];
}


/***/ }),

/***/ 21924:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ DisruptionAllowance)
/* harmony export */ });
/* harmony import */ var _model_budgets_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(57117);
/* harmony import */ var _model_cluster_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22913);
/* harmony import */ var _model_workloads_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(85421);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9323);
/* harmony import */ var _excused_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89027);





class DisruptionAllowance {
    state;
    index;
    spent = new Map();
    taken = new Set();
    healthy = new Map();
    constructor(state, index) {
        this.state = state;
        this.index = index;
        for (const pod of state.cluster.pods) {
            if (!(0,_model_cluster_js__WEBPACK_IMPORTED_MODULE_0__/* .isServing */ .PA)(pod) || index.isLeaving(pod))
                continue;
            for (const budget of index.budgetsOf(pod))
                (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .tally */ .N4)(this.healthy, budget);
        }
    }
    limitOf(pod) {
        return this.index.budgetsOf(pod)[0] ?? (0,_model_workloads_js__WEBPACK_IMPORTED_MODULE_1__/* .ownerKey */ .lf)(pod);
    }
    widthOf(pod) {
        const { index, state } = this;
        const own = (0,_model_budgets_js__WEBPACK_IMPORTED_MODULE_4__/* .widthOf */ .qz)(index.budgetsOf(pod)[0]);
        return own ?? (index.getsReplacement(pod) ? (0,_model_budgets_js__WEBPACK_IMPORTED_MODULE_4__/* .widthWithoutBudget */ .eC)(state.tracker.replicasOf(pod, index)) : Infinity);
    }
    allows(pod, mustWait = false) {
        const { tracker, policy } = this.state;
        if (tracker.refused.has(pod.uid))
            return false;
        if (!pod.ready)
            return true;
        if (this.isHeldByController(pod))
            return false;
        const [budget] = this.index.budgetsOf(pod);
        if (!budget) {
            const waived = mustWait && policy.maxUnavailable > 0 ? Math.min(this.downByUs(pod), this.takenFromItsNode(pod)) : 0;
            return this.down(pod) - waived < this.widthOf(pod);
        }
        if (!budget.status)
            return false;
        const room = Math.min(budget.status.disruptionsAllowed, (this.healthy.get(budget) ?? 0) - budget.status.desiredHealthy);
        return room > (this.spent.get(budget) ?? 0);
    }
    isWorthAsking(pod) {
        const letsGoOn = this.index.guardedOf(pod)?.operator?.letsGoOn;
        if (!pod.ready || this.state.tracker.refused.has(pod.uid) || (letsGoOn ?? 'eviction') !== 'eviction')
            return false;
        return this.index.budgetsOf(pod).some(_model_budgets_js__WEBPACK_IMPORTED_MODULE_4__/* .isClosed */ .Lx) || (letsGoOn !== undefined && this.allows(pod));
    }
    isShortAlready(pod) {
        if (!pod.ready || this.index.guardedOf(pod) || this.down(pod) <= this.downByUs(pod))
            return false;
        return this.isHeldByController(pod) || this.down(pod) - this.downByUs(pod) >= this.widthOf(pod);
    }
    canSpare(pod) {
        const ready = this.index.readyCount(pod) - (this.spent.get((0,_model_workloads_js__WEBPACK_IMPORTED_MODULE_1__/* .ownerKey */ .lf)(pod)) ?? 0);
        return pod.ready && ready > 1 && this.down(pod) < Math.max(1, Math.floor(ready / 4));
    }
    spend(pod) {
        if (!pod.ready)
            return;
        this.taken.add(pod);
        for (const limit of [(0,_model_workloads_js__WEBPACK_IMPORTED_MODULE_1__/* .ownerKey */ .lf)(pod), ...this.index.budgetsOf(pod)])
            (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .tally */ .N4)(this.spent, limit);
    }
    isHeldByController(pod) {
        const { index, state } = this;
        const workload = index.workloadOf(pod);
        if ((0,_excused_js__WEBPACK_IMPORTED_MODULE_2__/* .isExcusedPod */ .B)(state.allow, pod, workload))
            return false;
        if (!workload?.ordered)
            return state.tracker.isMidRollout(pod);
        return (0,_model_workloads_js__WEBPACK_IMPORTED_MODULE_1__/* .awaitsLowerOrdinal */ .ov)(pod, workload, index.remainingPods(pod).filter((each) => (0,_model_cluster_js__WEBPACK_IMPORTED_MODULE_0__/* .isServing */ .PA)(each) && !this.taken.has(each)));
    }
    down(pod) {
        const { index, state } = this;
        if ((0,_excused_js__WEBPACK_IMPORTED_MODULE_2__/* .isExcusedPod */ .B)(state.allow, pod, index.workloadOf(pod)))
            return this.downByUs(pod);
        return state.tracker.replicasOf(pod, index) - index.readyCount(pod) + (this.spent.get((0,_model_workloads_js__WEBPACK_IMPORTED_MODULE_1__/* .ownerKey */ .lf)(pod)) ?? 0);
    }
    takenFromItsNode(pod) {
        const now = [...this.taken].filter((other) => other.node === pod.node && (0,_model_workloads_js__WEBPACK_IMPORTED_MODULE_1__/* .ownerKey */ .lf)(other) === (0,_model_workloads_js__WEBPACK_IMPORTED_MODULE_1__/* .ownerKey */ .lf)(pod));
        return this.state.tracker.evictedFromItsNode(pod) + now.length;
    }
    downByUs(pod) {
        const { tracker } = this.state;
        const displaced = tracker.displaced.get((0,_model_workloads_js__WEBPACK_IMPORTED_MODULE_1__/* .ownerKey */ .lf)(pod));
        return (displaced ? tracker.shortfall(displaced, this.index) : 0) + (this.spent.get((0,_model_workloads_js__WEBPACK_IMPORTED_MODULE_1__/* .ownerKey */ .lf)(pod)) ?? 0);
    }
}


/***/ }),

/***/ 94792:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ isSlowToStop),
/* harmony export */   k: () => (/* binding */ DrainQueue)
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9323);
/* harmony import */ var _zones_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(92595);


const SHORTLIST = 32;
const SLOW_STOP_SECONDS = 30;
const OUT_OF_TURN_ROUNDS = 0.5;
const isSlowToStop = (pod) => pod.preStopSeconds > SLOW_STOP_SECONDS || pod.graceSeconds > 4 * SLOW_STOP_SECONDS;
class DrainQueue {
    index;
    allowance;
    waiting;
    demand = new Map();
    spareInZone;
    constructor(state, index, allowance) {
        this.index = index;
        this.allowance = allowance;
        const candidates = state.members.filter((member) => member.old && member.stage === 'serving' && !member.joining && !member.hostsThisRun);
        this.waiting = candidates
            .map((member) => {
            const pods = index.notYetEvicted(member.node);
            return { member, pods, urgency: this.urgencyOf(member, pods, state) };
        })
            .sort((a, b) => b.urgency - a.urgency || a.pods.length - b.pods.length);
        this.spareInZone = (0,_zones_js__WEBPACK_IMPORTED_MODULE_0__/* .nextByZone */ .nm)(state);
    }
    admit(member) {
        for (const pod of this.index.notYetEvicted(member.node))
            (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .tally */ .N4)(this.demand, this.allowance.limitOf(pod));
    }
    take(accepts) {
        const spareOf = ({ member }) => this.spareInZone.get(member.zone) ?? 0;
        const hasSpare = (entry) => spareOf(entry) > 0;
        const mostSpare = Math.max(...this.spareInZone.values());
        const costOf = (entry) => this.roundsFor(entry.pods) + (spareOf(entry) < mostSpare ? OUT_OF_TURN_ROUNDS : 0) - 1000 * entry.urgency;
        for (const pool of [this.waiting.filter(hasSpare), this.waiting.filter((entry) => !hasSpare(entry))]) {
            for (let from = 0; from < pool.length; from += SHORTLIST) {
                const costs = new Map(pool.slice(from, from + SHORTLIST).map((entry) => [entry, costOf(entry)]));
                for (let best; (best = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .minBy */ .wq)(costs, ([, cost]) => cost)?.[0]); costs.delete(best)) {
                    if (!accepts(best.member))
                        continue;
                    this.waiting.splice(this.waiting.indexOf(best), 1);
                    (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .tally */ .N4)(this.spareInZone, best.member.zone, -1);
                    this.admit(best.member);
                    return best.member;
                }
            }
        }
        return undefined;
    }
    roundsFor(pods) {
        const own = new Map();
        const rounds = pods.map((pod) => {
            const limit = this.allowance.limitOf(pod);
            (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .tally */ .N4)(own, limit);
            return Math.ceil(((this.demand.get(limit) ?? 0) + (own.get(limit) ?? 0)) / this.allowance.widthOf(pod));
        });
        return Math.max(0, ...rounds) + (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .sum */ .cz)(rounds) / 100;
    }
    urgencyOf(member, pods, { policy }) {
        const { index, allowance } = this;
        if (!member.ready)
            return 2;
        if (pods.some((pod) => index.isWork(pod)))
            return -3;
        if (pods.some((pod) => allowance.isShortAlready(pod)))
            return -2;
        if (member.closed || pods.some(isSlowToStop))
            return 1;
        if (index.drainablePods(member.node).some(isSlowToStop))
            return -1;
        return policy.zones && pods.some((pod) => pod.claims.length > 0) ? 0.001 : 0;
    }
}


/***/ }),

/***/ 95650:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ EvictionTracker),
/* harmony export */   d: () => (/* binding */ isAnyStarting)
/* harmony export */ });
/* harmony import */ var _model_cluster_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22913);
/* harmony import */ var _model_workloads_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(85421);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9323);



const OWN_ROLLOUT_MILLISECONDS = 120_000;
const RECREATE_SECONDS = 60;
class EvictionTracker {
    evicted = new Set();
    handedOver = new Set();
    moves = 0;
    refused = new Map();
    displaced = new Map();
    lostNodes = new Map();
    losing = new Map();
    disruptedAt = new Map();
    workSince = new Map();
    leftBehind = new Set();
    departures = new Map();
    departureCounted = new Set();
    originals;
    downSince = new Map();
    rollingSince = new Map();
    now = 0;
    record(move, pod, index, now, group) {
        if (index.getsReplacement(pod)) {
            const placedBefore = index.remainingPods(pod).filter((other) => other.node).length;
            const known = this.displaced.get((0,_model_workloads_js__WEBPACK_IMPORTED_MODULE_1__/* .ownerKey */ .lf)(pod)) ?? {
                readyBefore: index.readyCount(pod),
                placedBefore,
                replicasBefore: this.replicasOf(pod, index),
                by: new Set()
            };
            this.displaced.set((0,_model_workloads_js__WEBPACK_IMPORTED_MODULE_1__/* .ownerKey */ .lf)(pod), { ...known, sample: pod, since: now, by: known.by.add(group) });
        }
        this.moves++;
        if (move === 'hand-over') {
            this.handedOver.add(pod.uid);
            return;
        }
        this.evicted.add(pod.uid);
        if (!this.departureCounted.has(pod.uid))
            (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .tally */ .N4)(this.departures, ownerOnNode(pod));
        this.departureCounted.add(pod.uid);
    }
    retract(move, pod) {
        const moved = move === 'evict' ? this.evicted : this.handedOver;
        moved.delete(pod.uid);
        this.moves++;
    }
    adopt(sample, replicas, now, group) {
        this.displaced.set((0,_model_workloads_js__WEBPACK_IMPORTED_MODULE_1__/* .ownerKey */ .lf)(sample), {
            sample,
            readyBefore: replicas,
            placedBefore: replicas,
            replicasBefore: replicas,
            since: now,
            by: new Set([group])
        });
    }
    clear() {
        this.displaced.clear();
        this.handedOver.clear();
        this.losing.clear();
    }
    giveUpOn(isHopeless) {
        for (const [key, displaced] of this.displaced)
            if (isHopeless(displaced))
                this.displaced.delete(key);
    }
    update(index, now) {
        const down = index.cluster.nodes.filter((node) => !node.ready);
        this.downSince = new Map(down.map(({ name }) => [name, this.downSince.get(name) ?? now]));
        const rolling = index.cluster.workloads.filter(({ kind, rolledOut }) => kind === 'Deployment' && !rolledOut);
        this.rollingSince = new Map(rolling.map(_model_cluster_js__WEBPACK_IMPORTED_MODULE_0__/* .qualifiedName */ .OL).map((name) => [name, this.rollingSince.get(name) ?? now]));
        this.now = now;
        const present = new Set(index.cluster.pods.map((pod) => pod.uid));
        this.originals ??= present;
        for (const uids of [this.evicted, this.handedOver, this.departureCounted]) {
            for (const uid of uids)
                if (!present.has(uid))
                    uids.delete(uid);
        }
        for (const [uid, retryAt] of this.refused)
            if (retryAt <= now)
                this.refused.delete(uid);
        for (const [key, displaced] of this.displaced) {
            if (this.shortfall(displaced, index) <= 0)
                this.displaced.delete(key);
        }
    }
    isLosing(key) {
        return [...this.losing.values()].some((keys) => keys.includes(key));
    }
    displacedBy(group) {
        return [...this.displaced.values()].filter(({ by }) => by.has(group));
    }
    secondsDown(node) {
        return (this.now - (this.downSince.get(node) ?? this.now)) / 1000;
    }
    isMidRollout({ ownerKind, owner }) {
        const since = ownerKind === 'Deployment' ? this.rollingSince.get(owner) : undefined;
        return since !== undefined && this.now - since < OWN_ROLLOUT_MILLISECONDS;
    }
    replicasOf(pod, index) {
        const read = index.workloadOf(pod)?.replicas;
        if (read !== undefined)
            return read;
        const pods = (0,_model_workloads_js__WEBPACK_IMPORTED_MODULE_1__/* .isReplacedAtOnce */ .l)(pod) ? index.remainingPods(pod) : index.siblingsOf(pod);
        const displaced = this.displaced.get((0,_model_workloads_js__WEBPACK_IMPORTED_MODULE_1__/* .ownerKey */ .lf)(pod));
        const mayLag = displaced && this.now - displaced.since < (pod.graceSeconds + RECREATE_SECONDS) * 1000;
        return Math.max(pods.length, mayLag ? displaced.replicasBefore : 0);
    }
    shortfall(displaced, index) {
        return (Math.min(displaced.readyBefore, this.replicasOf(displaced.sample, index)) - index.readyCount(displaced.sample));
    }
    pendingReplacements(displaced, index) {
        return (Math.min(displaced.placedBefore, this.replicasOf(displaced.sample, index)) -
            index.remainingPods(displaced.sample).length);
    }
    replacementsToCome(index) {
        return [...this.displaced.values()].flatMap((displaced) => Array.from({ length: this.pendingReplacements(displaced, index) }, () => ({ ...displaced.sample })));
    }
    arrivedDuringRoll(pod) {
        return this.originals !== undefined && !this.originals.has(pod.uid);
    }
    evictedFromItsNode(pod) {
        return this.departures.get(ownerOnNode(pod)) ?? 0;
    }
    timesEvictedFromItsNode(pod) {
        return this.arrivedDuringRoll(pod) ? this.evictedFromItsNode(pod) : 0;
    }
}
const ownerOnNode = (pod) => `${(0,_model_workloads_js__WEBPACK_IMPORTED_MODULE_1__/* .ownerKey */ .lf)(pod)}@${pod.node ?? ''}`;
function isAnyStarting(tracker, index) {
    return [...tracker.displaced.values()].some((displaced) => tracker.pendingReplacements(displaced, index) > 0 ||
        index.remainingPods(displaced.sample).some((pod) => pod.node && !pod.ready));
}


/***/ }),

/***/ 89027:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ isExcusedPod)
/* harmony export */ });
/* harmony import */ var _knowledge_workload_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27340);
/* harmony import */ var _model_allow_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59566);


const isExcusedPod = (allow, pod, workload) => allow.length > 0 && [(0,_knowledge_workload_names_js__WEBPACK_IMPORTED_MODULE_0__/* .workloadNameOf */ .u)(pod), pod.owner].some((name) => (0,_model_allow_js__WEBPACK_IMPORTED_MODULE_1__/* .isExcused */ .Ix)(allow, name, workload, pod));


/***/ }),

/***/ 5126:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  $L: () => (/* binding */ isDone),
  wx: () => (/* binding */ isDrained),
  nn: () => (/* binding */ isProven),
  rM: () => (/* binding */ isQuiet),
  K2: () => (/* binding */ next)
});

// EXTERNAL MODULE: ./build/bundle/model/cluster.js
var cluster = __webpack_require__(22913);
// EXTERNAL MODULE: ./build/bundle/model/handover.js
var handover = __webpack_require__(91364);
// EXTERNAL MODULE: ./build/bundle/model/workloads.js
var workloads = __webpack_require__(85421);
// EXTERNAL MODULE: ./build/bundle/model/scheduling.js
var scheduling = __webpack_require__(12621);
// EXTERNAL MODULE: ./build/bundle/util/collections.js
var collections = __webpack_require__(9323);
// EXTERNAL MODULE: ./build/bundle/rolling-update/decide/state.js
var decide_state = __webpack_require__(45489);
;// CONCATENATED MODULE: ./build/bundle/rolling-update/decide/capacity-reservations.js




const LARGEST = 24;
const sizeOf = ({ requests }) => (requests.cpu ?? 0) / 1000 + (requests.memory ?? 0) / 2 ** 32;
const largestFirst = (pods) => pods.toSorted((a, b) => sizeOf(b) - sizeOf(a));
class CapacityReservations {
    state;
    index;
    allowance;
    destination;
    scheduler;
    targets;
    reserved = new Set();
    releaseAll;
    constructor(state, index, allowance, destination) {
        this.state = state;
        this.index = index;
        this.allowance = allowance;
        this.destination = destination;
        const { cluster, members, softTainted, tracker } = state;
        const unfit = new Set(members.filter((member) => !member.ready || member.stage !== 'serving').map(({ node }) => node));
        const closed = new Set((0,decide_state/* isAnyPodLeft */.bL)(state, index) ? [] : members.filter((member) => member.closed).map(({ node }) => node));
        this.targets = cluster.nodes.filter((node) => ((0,scheduling/* isSchedulable */.pg)(node) || closed.has(node)) &&
            !unfit.has(node) &&
            (destination !== 'staying-nodes' || !softTainted.has(node.name)));
        this.scheduler = index.newScheduler();
        this.releaseAll = this.scheduler.checkpoint();
        this.reserve([...index.unscheduled(), ...tracker.replacementsToCome(index)]);
    }
    mayLeave(pod) {
        return !this.mustWait(pod) || this.mayWait(pod, this.targets);
    }
    mustWait(pod) {
        return this.needsReservation(pod) && !this.reserved.has(pod);
    }
    reserve(pods) {
        for (const pod of largestFirst(pods)) {
            if (!(0,handover/* isHandingOver */.oe)(pod) && this.scheduler.place(pod, this.targets))
                this.reserved.add(pod);
        }
    }
    reserveAll(pods) {
        const undo = this.scheduler.checkpoint();
        const elsewhere = this.targets.filter((node) => node.name !== pods[0]?.node);
        const placed = new Set();
        const unplaced = [];
        for (const pod of largestFirst(pods)) {
            if (!(0,handover/* isHandingOver */.oe)(pod) && this.scheduler.place(pod, elsewhere))
                placed.add(pod);
            else if (this.needsReservation(pod))
                unplaced.push(pod);
            if (unplaced.length > 0 && this.destination !== 'pending')
                break;
        }
        const byBudget = (0,collections/* groupBy */.$z)(unplaced, (pod) => (this.index.guardedOf(pod) ? undefined : this.index.budgetsOf(pod)[0]));
        const fitsBudgets = [...byBudget].every(([budget, waiting]) => !budget || waiting.length <= this.allowance.widthOf(waiting[0]));
        if (!fitsBudgets || !unplaced.every((pod) => this.mayWait(pod, elsewhere))) {
            undo();
            return false;
        }
        for (const pod of placed)
            this.reserved.add(pod);
        return true;
    }
    releaseAndFilter(pods) {
        this.releaseAll();
        const largest = largestFirst([...this.reserved]).slice(0, LARGEST);
        return [...(0,collections/* groupBy */.$z)(largestFirst(pods), sizeOf)].flatMap(([size, peers]) => {
            const larger = largest.filter((pod) => sizeOf(pod) > size);
            if (larger.length === 0 || !this.scheduler.holds(larger, this.targets))
                return peers;
            return peers.filter((pod) => {
                const undo = this.scheduler.checkpoint();
                const takesRoom = this.reserved.has(pod) && this.scheduler.place(pod, this.targets);
                if (!takesRoom || this.scheduler.holds(larger, this.targets))
                    return true;
                undo();
                return false;
            });
        });
    }
    needsReservation(pod) {
        const isReplaced = pod.ownerKind !== undefined && !this.index.isNodeBound(pod);
        return pod.ready && isReplaced && !(0,handover/* isHandingOver */.oe)(pod);
    }
    mayWait(pod, nodes) {
        if (this.destination !== 'pending')
            return false;
        return this.state.policy.maxUnavailable > 0 || nodes.some((node) => this.scheduler.suits(pod, node));
    }
}

// EXTERNAL MODULE: ./build/bundle/rolling-update/decide/cordons.js
var decide_cordons = __webpack_require__(37510);
// EXTERNAL MODULE: ./build/bundle/rolling-update/decide/disruption-allowance.js
var disruption_allowance = __webpack_require__(21924);
// EXTERNAL MODULE: ./build/bundle/model/budgets.js
var budgets = __webpack_require__(57117);
// EXTERNAL MODULE: ./build/bundle/rolling-update/decide/drain-queue.js
var drain_queue = __webpack_require__(94792);
// EXTERNAL MODULE: ./build/bundle/rolling-update/decide/placements.js
var decide_placements = __webpack_require__(10898);
// EXTERNAL MODULE: ./build/bundle/rolling-update/decide/spread.js
var spread = __webpack_require__(313);
;// CONCATENATED MODULE: ./build/bundle/rolling-update/decide/drain-ahead.js






const FILL_TO = spread/* BAND */.UE.high + 1e-9;
const KEEP_BACK = spread/* BAND */.UE.low + 0.05;
const MOST_DOUBLED_UP = 0.05;
const OVERFILL = 0.05;
const NEARLY_EMPTY = 0.25;
function podsToMoveAhead(step, machinesLeft, needsTrialPod) {
    const { state, reservations } = step;
    const { drainAhead, maxSurge } = state.policy;
    const upcoming = nextInLine(step, Math.min(machinesLeft, drainAhead ? maxSurge : Number(needsTrialPod)));
    const pods = drainAhead === 'auto' && !needsTrialPod ? worthMovingAhead(step, upcoming, machinesLeft) : upcoming.flat();
    reservations.reserve(pods);
    return pods;
}
function nextInLine({ state, index, queue }, machines) {
    const mayGoEarly = (pod) => pod.ready &&
        !state.tracker.arrivedDuringRoll(pod) &&
        index.getsReplacement(pod) &&
        !index.isWork(pod) &&
        !index.guardedOf(pod) &&
        (!index.budgetsOf(pod).some(budgets/* isClosed */.Lx) || state.policy.handOver);
    const podsOf = ({ node }) => index.notYetEvicted(node).filter(mayGoEarly);
    const upcoming = [];
    while (upcoming.length < machines) {
        const member = queue.take((each) => state.proven || podsOf(each).length > 0);
        if (!member)
            break;
        upcoming.push(podsOf(member));
    }
    return upcoming;
}
function bottlenecksAmong(pods, allowance) {
    return [...(0,collections/* groupBy */.$z)(pods, (pod) => allowance.limitOf(pod)).values()]
        .flatMap((peers) => peers.map((pod, at) => ({ pod, rounds: (peers.length - at) / allowance.widthOf(pod) })))
        .filter(({ rounds }) => rounds > 1)
        .sort((a, b) => b.rounds - a.rounds)
        .map(({ pod }) => pod);
}
function worthMovingAhead({ state, index, allowance, reservations }, upcoming, machinesLeft) {
    const { maxSurge } = state.policy;
    const [veryNext = [], ...following] = upcoming.slice(0, Math.max(0, machinesLeft - maxSurge));
    const bottlenecks = new Set(bottlenecksAmong(upcoming.flat(), allowance));
    const wanted = (0,collections/* unique */.Am)([...upcoming.flat().filter(drain_queue/* isSlowToStop */.L), ...veryNext, ...bottlenecks, ...following.flat()]);
    if (!wanted.some((pod) => allowance.allows(pod)))
        return [];
    const placements = new decide_placements/* Placements */.b(state, index, reservations.targets);
    const old = state.members.filter((member) => member.old);
    const draining = old.filter((member) => member.stage !== 'serving');
    for (const pod of draining.flatMap(({ node }) => index.notYetEvicted(node)))
        placements.tryMove(pod, () => true);
    const waiting = old.filter((member) => member.stage === 'serving');
    const leavesEnough = () => (0,collections/* sum */.cz)(waiting.map(({ node }) => placements.loadOn(node))) >= KEEP_BACK * Math.min(waiting.length, maxSurge);
    const keepsMostSpread = (pod, { extent }) => {
        const began = state.policy.spread?.workloads.get((0,workloads/* ownerKey */.lf)(pod));
        const mayLose = index.siblingsOf(pod).length * MOST_DOUBLED_UP;
        return began !== undefined && extent.zones >= began.zones && began.nodes - extent.nodes <= mayLose;
    };
    const mayMoveTwice = (pod, trial) => machinesLeft > 2 * maxSurge &&
        (0,spread/* movesHarmlessly */.Z)(pod, state, index) &&
        (placements.loadOn(trial.from) < NEARLY_EMPTY || (bottlenecks.has(pod) && keepsMostSpread(pod, trial)));
    const fits = ({ to, narrows }) => !narrows && placements.loadOn(to) <= FILL_TO;
    const fresh = state.members.flatMap(({ old, ready, node }) => (!old && ready && node ? node : []));
    let keptRoom = 0;
    const slack = OVERFILL * maxSurge;
    const hasRoom = ({ to }) => !fresh.includes(to) || (0,collections/* sum */.cz)(fresh.map((node) => FILL_TO - placements.loadOn(node))) + slack >= keptRoom;
    const accepts = (pod) => (trial) => (0,drain_queue/* isSlowToStop */.L)(pod) || (hasRoom(trial) && (fits(trial) || mayMoveTwice(pod, trial)) && leavesEnough());
    const chosen = new Map();
    return wanted.filter((pod) => {
        const limit = allowance.limitOf(pod);
        const isAllowed = allowance.allows(pod) && (chosen.get(limit) ?? 0) < allowance.widthOf(pod);
        const moves = isAllowed && placements.tryMove(pod, accepts(pod));
        if (moves)
            (0,collections/* tally */.N4)(chosen, limit);
        if (!isAllowed && (chosen.has(limit) || state.tracker.displaced.has((0,workloads/* ownerKey */.lf)(pod))))
            keptRoom += placements.loadOf(pod);
        return moves;
    });
}

// EXTERNAL MODULE: ./build/bundle/rolling-update/decide/eviction-tracker.js
var eviction_tracker = __webpack_require__(95650);
;// CONCATENATED MODULE: ./build/bundle/rolling-update/decide/drain-plan.js








function planDrains(state, index, destination) {
    const { members, policy } = state;
    const allowance = new disruption_allowance/* DisruptionAllowance */.u(state, index);
    const reservations = new CapacityReservations(state, index, allowance, destination);
    const queue = new drain_queue/* DrainQueue */.k(state, index, allowance);
    const draining = members.filter((member) => member.old && member.stage !== 'serving');
    for (const member of draining) {
        queue.admit(member);
        reservations.reserve(index.notYetEvicted(member.node));
    }
    const step = { state, index, allowance, reservations, queue };
    const cordons = (0,decide_cordons/* planCordons */.cz)(step, destination);
    const pods = draining
        .map((member) => (member.stage === 'preparing' ? [] : index.notYetEvicted(member.node)))
        .sort((a, b) => a.length - b.length)
        .flat()
        .filter((pod) => !state.finishing.has(pod.uid));
    if (destination === 'staying-nodes' && !state.halted && !policy.gated && cordons.length === 0) {
        const isIdle = pods.length === 0 && state.displaced.length === 0;
        if (members.some((member) => !member.old && member.ready))
            pods.push(...podsToMoveAhead(step, state.quota - draining.length, !state.proven && isIdle));
    }
    return [...cordons, ...planEvictions(pods, state, index, allowance, reservations)];
}
function planEvictions(pods, state, index, allowance, reservations) {
    const { policy, tracker, cluster } = state;
    const moves = new Map();
    const risky = [];
    const mayHandOver = (pod) => policy.handOver &&
        pod.ready &&
        (!reservations.mustWait(pod) || policy.autoscaled) &&
        !index.guardedOf(pod) &&
        (0,handover/* canHandOver */.SZ)(pod, index.workloadOf(pod), cluster.claims);
    const rankOf = (pod) => (index.workloadOf(pod)?.ordered ? -(0,workloads/* ordinalOf */.zO)(pod) : 0);
    for (const pod of pods.toSorted((a, b) => rankOf(a) - rankOf(b))) {
        if ((0,handover/* isHandingOver */.oe)(pod) || tracker.handedOver.has(pod.uid)) {
            const relieved = (0,handover/* isHandingOver */.oe)(pod) && index.readyCount(pod) > 0;
            if (relieved && (index.budgetsOf(pod).length === 0 || allowance.allows(pod)))
                moves.set(pod, { type: 'evict', pod });
        }
        else if (!reservations.mayLeave(pod)) {
            continue;
        }
        else if (mayHandOver(pod)) {
            if (!tracker.refused.has(pod.uid))
                moves.set(pod, { type: 'hand-over', pod });
        }
        else if (allowance.isWorthAsking(pod)) {
            if (!state.proven)
                risky.push({ type: 'ask', pod });
            else
                moves.set(pod, { type: 'ask', pod });
            allowance.spend(pod);
        }
        else if (!allowance.allows(pod, reservations.mustWait(pod))) {
            continue;
        }
        else if (state.proven ||
            !pod.ready ||
            !index.getsReplacement(pod) ||
            reservations.mustWait(pod) ||
            allowance.canSpare(pod)) {
            allowance.spend(pod);
            moves.set(pod, { type: 'evict', pod });
        }
        else {
            risky.push({ type: 'evict', pod });
        }
    }
    const trial = risky.find(({ type }) => type === 'evict') ?? risky[0];
    if (trial && moves.size === 0 && !(0,eviction_tracker/* isAnyStarting */.d)(tracker, index))
        moves.set(trial.pod, trial);
    return reservations.releaseAndFilter([...moves.keys()]).flatMap((pod) => moves.get(pod) ?? []);
}

// EXTERNAL MODULE: ./build/bundle/rolling-update/decide/zones.js
var zones = __webpack_require__(92595);
;// CONCATENATED MODULE: ./build/bundle/rolling-update/decide/next.js





function next(state, index) {
    const departures = depart(state, index, false);
    const launches = departures.some((move) => move.type === 'terminate') ? [] : scaleUp(state);
    const mayDoubleMove = state.policy.maxUnavailable > 0 && state.proven;
    const moves = [
        ...launches,
        ...departures,
        ...drain(state, index, mayDoubleMove ? ['staying-nodes', 'any-node'] : ['staying-nodes'])
    ];
    if (!moves.some((move) => 'pod' in move))
        moves.push(...(0,spread/* evenOut */.Bj)(state, index));
    return moves.length > 0 || !isQuiet(state, index) ? moves : unstick(state, index);
}
function unstick(state, index) {
    const { policy } = state;
    const departures = depart(state, index, true);
    if (departures.length > 0)
        return departures;
    const roomWillCome = policy.maxUnavailable > 0 || policy.autoscaled;
    return drain(state, index, roomWillCome ? ['any-node', 'pending'] : ['any-node']);
}
function drain(state, index, destinations) {
    for (const destination of destinations) {
        const moves = planDrains(state, index, destination);
        if (moves.length > 0)
            return moves;
    }
    return [];
}
const remainingOf = ({ members, quota }) => Math.min(quota, members.filter((member) => member.old).length);
function scaleUp(state) {
    const { policy, members, leftBehind = [] } = state;
    const owed = (0,zones/* owedToZones */.w0)(state);
    const count = Math.min(policy.maxSurge, remainingOf(state) + owed) - state.surge;
    if (count <= 0 || state.halted)
        return [];
    if (!policy.zones)
        return [{ type: 'scale-up', count }];
    const staying = leftBehind.map((member) => ({ ...member, old: false }));
    const launches = (0,zones/* scaleUpByZone */.Zv)([...members, ...staying], policy.zones, count);
    return owed > 0 ? launches.filter((move) => 'zone' in move && move.zone) : launches;
}
function depart(state, index, isLastResort) {
    const { policy } = state;
    if (policy.keepOld)
        return [];
    const allowed = isLastResort || state.proven || cannotProve(state);
    const moves = [];
    const isAnyWaiting = state.displaced.some(({ sample }) => index.remainingPods(sample).some((pod) => !pod.node && pod.trouble));
    const mayPostpone = !isLastResort && !isAnyWaiting && state.displaced.every(({ sample }) => sample.claims.length === 0);
    let { surge } = state;
    let remaining = remainingOf(state);
    for (const member of state.members) {
        if (!isDrained(member, index) || (!allowed && member.node))
            continue;
        if (member.stage === 'draining')
            moves.push({ type: 'release', member });
        if (member.stage !== 'released')
            continue;
        const shrink = !(isAnyWaiting && !policy.zones && policy.maxSurge > 0) &&
            surge > (policy.zones ? 0 : Math.min(policy.maxSurge, Math.max(0, remaining - 1)));
        if (!shrink && mayPostpone && (0,zones/* wouldUnbalanceZones */.On)(member, state))
            continue;
        remaining--;
        if (shrink)
            surge--;
        moves.push({ type: 'terminate', member, shrink });
    }
    return moves;
}
const isDrained = (member, index) => member.old &&
    member.stage !== 'serving' &&
    member.stage !== 'preparing' &&
    index.drainablePods(member.node).length === 0;
const cannotProve = ({ policy, members, desired }) => policy.maxSurge === 0 && members.length >= desired && members.every((member) => member.old);
function isProven(members, index) {
    const fresh = members.filter((member) => !member.old && member.ready);
    return fresh.some(({ node }) => index.podsOn(node).some((pod) => (0,cluster/* isMovable */.dS)(pod) && (0,cluster/* isServing */.PA)(pod)));
}
function isQuiet({ members, desired, tracker }, index) {
    const inMotion = (member) => member.joining ||
        member.stage === 'preparing' ||
        member.stage === 'releasing' ||
        (!member.old && !member.ready) ||
        (member.stage === 'draining' && index.drainablePods(member.node).some((pod) => index.isLeaving(pod)));
    return members.length >= desired && !members.some(inMotion) && !(0,eviction_tracker/* isAnyStarting */.d)(tracker, index);
}
function isDone(state, index) {
    const { members, desired, displaced, policy } = state;
    const replaced = policy.keepOld
        ? members.every((member) => !member.old || member.hostsThisRun === true || isDrained(member, index))
        : remainingOf(state) <= 0;
    return (replaced &&
        members.length >= desired &&
        members.every((member) => member.old || member.ready) &&
        displaced.length === 0 &&
        !state.awaitsAfterNode &&
        !state.recovering.some(({ isDisrupted }) => isDisrupted));
}


/***/ }),

/***/ 10898:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ Placements)
/* harmony export */ });
/* harmony import */ var _model_cluster_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22913);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9323);


const LEAST_REQUESTS = { cpu: 100, memory: 200 * 2 ** 20 };
function shareOf({ requests }, { allocatable }) {
    const share = (name) => (requests[name] ?? LEAST_REQUESTS[name]) / (allocatable[name] ?? Infinity);
    return share('cpu') + share('memory');
}
class Placements {
    targets;
    scheduler;
    loads = new Map();
    mean;
    constructor({ members, tracker, desired, surge }, index, targets) {
        this.targets = targets;
        this.scheduler = index.newScheduler();
        for (const node of members.flatMap((member) => member.node ?? [])) {
            const pods = index.podsOn(node).filter((pod) => (0,_model_cluster_js__WEBPACK_IMPORTED_MODULE_0__/* .isMovable */ .dS)(pod) && !index.isLeaving(pod));
            this.loads.set(node, (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .sum */ .cz)(pods.map((pod) => shareOf(pod, node))));
        }
        for (const pod of [...index.unscheduled(), ...tracker.replacementsToCome(index)])
            this.add(pod, this.scheduler.schedule(pod, targets), 1);
        this.mean = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .sum */ .cz)([...this.loads.values()]) / (desired - surge);
    }
    loadOn(node) {
        const load = node && this.loads.get(node);
        return load === undefined || !this.mean ? 1 : load / this.mean;
    }
    loadOf(pod) {
        const node = this.nodeOf(pod);
        return node && this.mean ? shareOf(pod, node) / this.mean : 0;
    }
    extentOf(pod) {
        const nodes = this.scheduler.homesOf(pod).map(([, node]) => node);
        return { nodes: new Set(nodes).size, zones: new Set(nodes.map(({ zone }) => zone)).size };
    }
    tryMove(pod, accepts) {
        const from = this.nodeOf(pod);
        const before = this.extentOf(pod);
        const undo = this.scheduler.checkpoint();
        const to = this.scheduler.schedule(pod, this.targets);
        if (!to)
            return false;
        const extent = this.extentOf(pod);
        this.add(pod, from, -1);
        this.add(pod, to, 1);
        if (accepts({ from, to, extent, narrows: extent.nodes < before.nodes || extent.zones < before.zones }))
            return true;
        this.add(pod, to, -1);
        this.add(pod, from, 1);
        undo();
        return false;
    }
    nodeOf(pod) {
        return this.scheduler.homesOf(pod).find(([each]) => each === pod)?.[1];
    }
    add(pod, node, sign) {
        if (node && this.loads.has(node))
            (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .tally */ .N4)(this.loads, node, sign * shareOf(pod, node));
    }
}


/***/ }),

/***/ 313:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bj: () => (/* binding */ evenOut),
/* harmony export */   UE: () => (/* binding */ BAND),
/* harmony export */   Z: () => (/* binding */ movesHarmlessly),
/* harmony export */   jg: () => (/* binding */ spreadOf),
/* harmony export */   jo: () => (/* binding */ movesForSpread)
/* harmony export */ });
/* harmony import */ var _model_budgets_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(57117);
/* harmony import */ var _model_scheduling_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12621);
/* harmony import */ var _model_workloads_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(85421);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9323);
/* harmony import */ var _disruption_allowance_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(21924);
/* harmony import */ var _drain_queue_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(94792);
/* harmony import */ var _placements_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(10898);







const BAND = { low: 0.6, high: 1.3 };
const MOST_TRIALS = 600;
const MOST_MOVED = 2 / 3;
const ROUNDING = 1e-9;
const nodesOf = ({ members }) => members.flatMap(({ node }) => node ?? []);
function spreadOf(state, index) {
    const placements = new _placements_js__WEBPACK_IMPORTED_MODULE_4__/* .Placements */ .b(state, index, []);
    const nodes = nodesOf(state);
    const loads = nodes.map((node) => placements.loadOn(node));
    const samples = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .indexBy */ .wQ)(nodes.flatMap((node) => index.drainablePods(node)), _model_workloads_js__WEBPACK_IMPORTED_MODULE_1__/* .ownerKey */ .lf);
    return {
        band: [Math.min(BAND.low, ...loads), Math.max(BAND.high, ...loads)],
        workloads: new Map([...samples].map(([key, pod]) => [key, placements.extentOf(pod)])),
        moved: []
    };
}
function isSpreadFinal(state, index) {
    const { members, desired, surge, displaced, tracker } = state;
    const isPlaced = ({ sample }) => index.remainingPods(sample).every((pod) => pod.node);
    return (members.filter((member) => !member.old && member.ready).length === desired - surge &&
        members.every(({ old, stage, node }) => !old || (stage !== 'serving' && index.notYetEvicted(node).length === 0)) &&
        displaced.every((each) => isPlaced(each) && tracker.pendingReplacements(each, index) <= 0));
}
function evenOut(state, index, atOnce = true) {
    const { spread } = state.policy;
    const old = state.members.filter((member) => member.old);
    if (!spread || !state.proven || state.halted || old.length > state.quota)
        return [];
    const isFinal = isSpreadFinal(state, index);
    const { drainAhead, maxSurge } = state.policy;
    const mayHaveOverfilled = drainAhead === 'auto' && state.members.length - state.surge > 3 * maxSurge;
    if (!isFinal && !(mayHaveOverfilled && old.length <= maxSurge))
        return [];
    if (state.recovering.some(({ guarded }) => !guarded.operator))
        return [];
    const { band, workloads, moved } = spread;
    const nodes = state.members.flatMap(({ old, node }) => (!old && node && (0,_model_scheduling_js__WEBPACK_IMPORTED_MODULE_0__/* .isSchedulable */ .pg)(node) ? node : []));
    const targets = state.cluster.nodes.filter((node) => (0,_model_scheduling_js__WEBPACK_IMPORTED_MODULE_0__/* .isSchedulable */ .pg)(node) && !state.softTainted.has(node.name));
    const placements = new _placements_js__WEBPACK_IMPORTED_MODULE_4__/* .Placements */ .b(state, index, targets);
    const allowance = new _disruption_allowance_js__WEBPACK_IMPORTED_MODULE_2__/* .DisruptionAllowance */ .u(state, index);
    const outside = (load) => Math.max(0, isFinal ? band[0] - load : 0, load - band[1]);
    const unevenness = () => (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .sum */ .cz)(nodes.map((node) => outside(placements.loadOn(node))));
    const lost = (pod, { nodes, zones }) => {
        const began = workloads.get((0,_model_workloads_js__WEBPACK_IMPORTED_MODULE_1__/* .ownerKey */ .lf)(pod));
        const replicas = index.remainingPods(pod).length;
        const short = (before = 0, now) => Math.max(0, Math.min(before, replicas) - now);
        return short(began?.nodes, nodes) + short(began?.zones, zones);
    };
    const tried = new Set(moved.map(({ pod }) => pod.uid));
    const cameBack = ({ pod, siblings }) => {
        const remaining = index.remainingPods(pod);
        const wasDrained = (uid) => !tried.has(uid) && !remaining.some((other) => other.uid === uid);
        return !siblings.some(wasDrained) && remaining.some(({ node, uid }) => node === pod.node && !siblings.includes(uid));
    };
    const lastMoves = [...(0,_util_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .indexBy */ .wQ)(moved, ({ pod }) => (0,_model_workloads_js__WEBPACK_IMPORTED_MODULE_1__/* .ownerKey */ .lf)(pod)).values()];
    const unpredictable = new Set(lastMoves.filter(cameBack).map(({ pod }) => (0,_model_workloads_js__WEBPACK_IMPORTED_MODULE_1__/* .ownerKey */ .lf)(pod)));
    const most = MOST_MOVED * (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .sum */ .cz)(nodes.map((node) => index.drainablePods(node).length));
    const moves = [];
    const candidates = new Map(nodes.flatMap((node) => index
        .notYetEvicted(node)
        .filter((pod) => !tried.has(pod.uid) && !unpredictable.has((0,_model_workloads_js__WEBPACK_IMPORTED_MODULE_1__/* .ownerKey */ .lf)(pod)) && movesHarmlessly(pod, state, index))
        .map((pod) => [pod, node])));
    const samples = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .indexBy */ .wQ)(candidates.keys(), _model_workloads_js__WEBPACK_IMPORTED_MODULE_1__/* .ownerKey */ .lf);
    let trials = 0;
    const attempt = (pod, accepts) => {
        const before = lost(pod, placements.extentOf(pod));
        return trials++ < MOST_TRIALS && placements.tryMove(pod, ({ extent }) => accepts(before - lost(pod, extent)));
    };
    while (moved.length + moves.length < most) {
        const uneven = unevenness();
        const isNarrowed = new Map([...samples].map(([key, pod]) => [key, lost(pod, placements.extentOf(pod)) > 0]));
        const mayHelp = (pod) => (uneven > ROUNDING && placements.loadOn(candidates.get(pod)) > band[isFinal ? 0 : 1]) ||
            isNarrowed.get((0,_model_workloads_js__WEBPACK_IMPORTED_MODULE_1__/* .ownerKey */ .lf)(pod));
        const helps = (regained) => regained > 0 || (regained === 0 && unevenness() < uneven - ROUNDING);
        const rankOf = (pod) => placements.loadOn(candidates.get(pod)) + (isNarrowed.get((0,_model_workloads_js__WEBPACK_IMPORTED_MODULE_1__/* .ownerKey */ .lf)(pod)) ? 100 : 0);
        const likely = [...candidates.keys()].filter(mayHelp).sort((a, b) => rankOf(b) - rankOf(a));
        const wouldHelp = (pod) => {
            let does = false;
            attempt(pod, (regained) => {
                does = helps(regained);
                return false;
            });
            return does;
        };
        const makesWay = (pod) => attempt(pod, (regained) => regained === 0 &&
            unevenness() <= uneven + ROUNDING &&
            likely.some((other) => other !== pod && wouldHelp(other)));
        const allowed = likely.filter((each) => !atOnce || allowance.allows(each));
        const isStuck = () => isFinal && moves.length === 0 && state.displaced.length === 0 && !likely.some(wouldHelp);
        const pod = allowed.find((each) => attempt(each, helps)) ?? (isStuck() ? allowed.find(makesWay) : undefined);
        if (!pod)
            break;
        candidates.delete(pod);
        allowance.spend(pod);
        moves.push({ type: 'evict', pod });
    }
    return moves;
}
function movesForSpread(moves, { members }, index) {
    const staying = new Set(members.flatMap(({ old, node }) => (old ? [] : (node?.name ?? []))));
    return moves
        .filter((move) => 'pod' in move)
        .filter(({ pod }) => staying.has(pod.node ?? ''))
        .map(({ pod }) => ({ pod, siblings: index.siblingsOf(pod).map(({ uid }) => uid) }));
}
function movesHarmlessly(pod, { tracker }, index) {
    return (pod.ready &&
        (0,_model_workloads_js__WEBPACK_IMPORTED_MODULE_1__/* .isReplacedAtOnce */ .l)(pod) &&
        index.readyCount(pod) > 1 &&
        pod.claims.length === 0 &&
        (pod.localStorage.length === 0 || tracker.arrivedDuringRoll(pod)) &&
        index.budgetsOf(pod).length <= 1 &&
        !(0,_drain_queue_js__WEBPACK_IMPORTED_MODULE_3__/* .isSlowToStop */ .L)(pod) &&
        !index.isWork(pod) &&
        !index.guardedOf(pod) &&
        !index.budgetsOf(pod).some(_model_budgets_js__WEBPACK_IMPORTED_MODULE_6__/* .isClosed */ .Lx));
}


/***/ }),

/***/ 45489:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   US: () => (/* binding */ policyOf),
/* harmony export */   bL: () => (/* binding */ isAnyPodLeft),
/* harmony export */   gt: () => (/* binding */ wavesOf)
/* harmony export */ });
/* harmony import */ var _model_amount_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53279);

const isAnyPodLeft = ({ members }, index) => members.some(({ old, stage, node }) => old && stage !== 'serving' && index.notYetEvicted(node).length > 0);
function policyOf(settings, size, inPlace) {
    const blueGreen = settings.strategy === 'blue-green';
    const surge = inPlace ? 0 : blueGreen ? size : (0,_model_amount_js__WEBPACK_IMPORTED_MODULE_0__/* .resolveAmount */ .L)(settings.maxSurge, size, 'up');
    const unavailable = blueGreen ? 0 : (0,_model_amount_js__WEBPACK_IMPORTED_MODULE_0__/* .resolveAmount */ .L)(settings.maxUnavailable, size, 'down');
    return {
        maxSurge: surge,
        maxUnavailable: surge === 0 ? Math.max(1, unavailable) : unavailable,
        inPlace,
        drainAhead: !inPlace && settings.drainAhead,
        gated: settings.gates.length > 0 || settings.beforeNode !== undefined,
        handOver: settings.singleReplica === 'surge',
        keepOld: false,
        autoscaled: false
    };
}
function wavesOf(settings, total, policy) {
    const { canary, healthCheck, approval } = settings;
    const sizeOf = (amount) => Math.max(1, (0,_model_amount_js__WEBPACK_IMPORTED_MODULE_0__/* .resolveAmount */ .L)(amount, total, 'up'));
    const sizes = settings.waves.map(sizeOf);
    const repeated = sizes.at(-1) ?? (healthCheck ? Math.max(1, policy.maxSurge + policy.maxUnavailable) : total);
    const approves = approval === 'none' ? undefined : 'the canary';
    const waves = canary ? [{ upTo: sizeOf(canary.count), soak: canary.soak, approval: approves }] : [];
    for (let upTo = waves[0]?.upTo ?? 0; upTo < total;) {
        upTo += sizes.shift() ?? repeated;
        const waits = approval === 'waves' && settings.waves.length > 0 && upTo < total;
        waves.push({ upTo, soak: 0, approval: waits ? `wave ${waves.length + (canary ? 0 : 1)}` : undefined });
    }
    return waves;
}


/***/ }),

/***/ 92595:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   On: () => (/* binding */ wouldUnbalanceZones),
/* harmony export */   Y5: () => (/* binding */ zonesToKeep),
/* harmony export */   Zv: () => (/* binding */ scaleUpByZone),
/* harmony export */   nm: () => (/* binding */ nextByZone),
/* harmony export */   r3: () => (/* binding */ misplacedSurge),
/* harmony export */   w0: () => (/* binding */ owedToZones),
/* harmony export */   zZ: () => (/* binding */ mindsZones)
/* harmony export */ });
/* harmony import */ var _model_cluster_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22913);
/* harmony import */ var _model_selectors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3441);
/* harmony import */ var _model_zones_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(91720);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9323);




const isReplaceable = (member) => member.old && !member.hostsThisRun;
function nextByZone(state) {
    const { members, surge, quota, policy } = state;
    const serving = members.filter((member) => member.stage === 'serving');
    const old = (0,_model_zones_js__WEBPACK_IMPORTED_MODULE_1__/* .countByZone */ .z)(serving.filter(isReplaceable));
    if (policy.zones)
        return old;
    const toGo = quota - (members.length - serving.length);
    if (toGo <= surge)
        return fromFullestZones(old, toGo, serving, state);
    const last = fromFullestZones(old, surge, members, state);
    return new Map([...old].map(([zone, count]) => [zone, count - (last.get(zone) ?? 0)]));
}
function wouldUnbalanceZones({ zone }, state) {
    const { members, surge, policy } = state;
    if (policy.zones)
        return false;
    const old = (0,_model_zones_js__WEBPACK_IMPORTED_MODULE_1__/* .countByZone */ .z)(members.filter(isReplaceable));
    const last = fromFullestZones(old, surge, members, state);
    const isLast = (name) => old.get(name) === last.get(name);
    return isLast(zone) && members.some((other) => other.stage !== 'serving' && !isLast(other.zone));
}
function fromFullestZones(old, count, members, state) {
    const totals = (0,_model_zones_js__WEBPACK_IMPORTED_MODULE_1__/* .countByZone */ .z)([...members, ...(state.leftBehind ?? [])]);
    for (let unlaunched = state.desired - state.members.length; unlaunched > 0; unlaunched--)
        (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .tally */ .N4)(totals, (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .minBy */ .wq)(totals, ([, total]) => total)?.[0]);
    const taken = new Map();
    for (let left = count; left > 0; left--) {
        const zones = [...old].filter(([zone, most]) => most > (taken.get(zone) ?? 0));
        const fullest = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .minBy */ .wq)(zones, ([zone]) => (taken.get(zone) ?? 0) - (totals.get(zone) ?? 0));
        if (fullest)
            (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .tally */ .N4)(taken, fullest[0]);
    }
    return taken;
}
function mindsZones({ placement }) {
    const { affinity = [], antiAffinity = [], spread = [] } = placement;
    return ([...affinity, ...antiAffinity, ...spread].some(({ topologyKey }) => topologyKey !== 'kubernetes.io/hostname') ||
        (0,_model_selectors_js__WEBPACK_IMPORTED_MODULE_3__/* .keysOf */ .YD)(placement).some((key) => /zone(-id)?$/.test(key)));
}
function zonesToKeep(machines, moving, claims) {
    const zonal = new Set(claims.filter((claim) => claim.nodeAffinity).map(_model_cluster_js__WEBPACK_IMPORTED_MODULE_0__/* .qualifiedName */ .OL));
    const isTied = (pod) => pod.claims.some((name) => zonal.has(`${pod.namespace}/${name}`)) || mindsZones(pod);
    const zones = [...(0,_model_zones_js__WEBPACK_IMPORTED_MODULE_1__/* .countByZone */ .z)(machines)].flatMap(([zone, count]) => (zone ? [[zone, count]] : []));
    return zones.length > 1 && moving.some(isTied) ? Object.fromEntries(zones) : undefined;
}
function scaleUpByZone(members, zones, count) {
    const fresh = (0,_model_zones_js__WEBPACK_IMPORTED_MODULE_1__/* .countByZone */ .z)(members.filter((member) => !isReplaceable(member)));
    const withOld = (0,_model_zones_js__WEBPACK_IMPORTED_MODULE_1__/* .countByZone */ .z)(members.filter(isReplaceable));
    const launches = new Map();
    for (let left = count; left > 0; left--) {
        const lacking = Object.entries(zones).filter(([zone, desired]) => (fresh.get(zone) ?? 0) < desired);
        const zone = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .minBy */ .wq)(lacking, ([name, desired]) => (fresh.get(name) ?? 0) / desired + (withOld.has(name) ? 0 : 1))?.[0];
        (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .tally */ .N4)(fresh, zone);
        (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .tally */ .N4)(launches, zone);
    }
    return [...launches].map(([zone, launched]) => ({ type: 'scale-up', count: launched, zone }));
}
function misplacedSurge({ members, leftBehind = [], policy, desired, surge }) {
    const counts = (0,_model_zones_js__WEBPACK_IMPORTED_MODULE_1__/* .countByZone */ .z)([...members, ...leftBehind]);
    const withOld = (0,_model_zones_js__WEBPACK_IMPORTED_MODULE_1__/* .countByZone */ .z)(members.filter(isReplaceable));
    const misplaced = members.filter(({ old, zone }) => {
        const isExtra = !old && !withOld.has(zone) && (counts.get(zone) ?? 0) > (policy.zones?.[zone ?? ''] ?? Infinity);
        if (isExtra)
            (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .tally */ .N4)(counts, zone, -1);
        return isExtra;
    });
    const spare = members.filter(({ ready }) => ready).length - (desired - surge);
    const [ready, booting] = [misplaced.filter((each) => each.ready), misplaced.filter((each) => !each.ready)];
    return [...booting, ...ready.slice(0, Math.max(0, spare))].slice(0, surge);
}
function owedToZones({ members, leftBehind = [], policy, desired }) {
    if (leftBehind.length === 0 || members.length < desired)
        return 0;
    const counts = (0,_model_zones_js__WEBPACK_IMPORTED_MODULE_1__/* .countByZone */ .z)([...members, ...leftBehind]);
    return (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .sum */ .cz)(Object.entries(policy.zones ?? {}).map(([zone, size]) => Math.max(0, size - (counts.get(zone) ?? 0))));
}


/***/ }),

/***/ 5157:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ ChangeSignal)
/* harmony export */ });
class ChangeSignal {
    clock;
    burstMilliseconds;
    revision = 0;
    waiters = new Set();
    constructor(clock, burstMilliseconds = 0) {
        this.clock = clock;
        this.burstMilliseconds = burstMilliseconds;
    }
    notify = () => {
        this.revision++;
        for (const waiter of this.waiters)
            waiter();
    };
    async waitSince(revision, milliseconds, signal) {
        if (this.revision === revision && !signal.aborted) {
            await new Promise((resolve) => {
                const done = () => {
                    cancelTimer();
                    this.waiters.delete(done);
                    signal.removeEventListener('abort', done);
                    resolve();
                };
                const cancelTimer = this.clock.after(milliseconds, done);
                this.waiters.add(done);
                signal.addEventListener('abort', done);
            });
        }
        await this.clock.sleep(this.burstMilliseconds, signal);
    }
}


/***/ }),

/***/ 6310:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Qk: () => (/* binding */ Deadlines),
/* harmony export */   YH: () => (/* binding */ updateTracker),
/* harmony export */   hV: () => (/* binding */ notHealthy),
/* harmony export */   li: () => (/* binding */ isAnyLate),
/* harmony export */   oB: () => (/* binding */ Stalled)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87656);
/* harmony import */ var _model_operator_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(76471);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(9323);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(37775);
/* harmony import */ var _decide_cordons_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(37510);
/* harmony import */ var _decide_excused_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89027);
/* harmony import */ var _decide_next_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5126);
/* harmony import */ var _diagnosis_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(85598);
/* harmony import */ var _members_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(43384);









class Stalled extends _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR {
    unschedulable;
    constructor(cause, nextStep, unschedulable) {
        super(cause, nextStep);
        this.unschedulable = unschedulable;
    }
}
const GO_ON_OR_BACK = `Then run again, or roll back.`;
const repairOrAllow = (subject) => `Repair it, and run again. To go on without it, allow ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(`cluster-unhealthy:${subject}`)}.`;
const notHealthy = (guarded, fault, seconds) => new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`After ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_5__/* .duration */ .p0)(seconds)}, ${(0,_model_operator_js__WEBPACK_IMPORTED_MODULE_6__/* .titleOf */ .Gg)(guarded)} is not healthy: ${fault}.`, repairOrAllow(guarded.name));
function updateTracker({ tracker, allow }, index, now) {
    tracker.update(index, now);
    tracker.giveUpOn((displaced) => {
        const { sample } = displaced;
        return isOverdue(displaced, now) && (0,_decide_excused_js__WEBPACK_IMPORTED_MODULE_1__/* .isExcusedPod */ .B)(allow, sample, index.workloadOf(sample));
    });
}
function isOverdue({ sample, since }, now) {
    const usual = Math.min(sample.startSeconds ?? 0, 600) + (sample.ownerKind === 'StatefulSet' ? sample.graceSeconds : 0);
    return now - since > (60 + 3 * usual) * 1000;
}
const isAnyLate = (displaced, index, now) => displaced.some((each) => isOverdue(each, now) && index.remainingPods(each.sample).some((pod) => pod.node && !pod.ready));
class Deadlines {
    settings;
    longestRecovery;
    nextAt = Infinity;
    since = new Map();
    constructor(settings, longestRecovery) {
        this.settings = settings;
        this.longestRecovery = longestRecovery;
    }
    update(state, index, facts, now) {
        const { drainTimeout, readyTimeout } = this.settings;
        const before = this.since;
        this.since = new Map();
        this.nextAt = Infinity;
        const exceeds = (key, seconds) => {
            const since = before.get(key) ?? now;
            this.since.set(key, since);
            const dueAt = since + seconds * 1000;
            if (dueAt > now)
                this.nextAt = Math.min(this.nextAt, dueAt);
            return dueAt <= now;
        };
        const overdue = [];
        const add = (cause, nextStep, { stuck, pods = [] } = {}) => {
            const unschedulable = (0,_diagnosis_js__WEBPACK_IMPORTED_MODULE_3__/* .firstUnschedulable */ .y6)(pods, index);
            const failure = unschedulable ? new Stalled(cause, nextStep, unschedulable) : new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(cause, nextStep);
            overdue.push({ failure, stuck });
        };
        const missing = state.desired - state.members.length;
        if (missing > 0 && exceeds('launch', readyTimeout)) {
            const why = facts.launchFailure ? `: ${facts.launchFailure}` : '.';
            add(`${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_5__/* .count */ .U9)(missing, 'machine')} did not launch in ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_5__/* .duration */ .p0)(readyTimeout)}${why}`, `Check the group's capacity, quotas and template. ${GO_ON_OR_BACK}`);
        }
        for (const [id, reason] of facts.notReady) {
            if (!exceeds(`boot ${id}`, readyTimeout))
                continue;
            add(`After ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_5__/* .duration */ .p0)(readyTimeout)}, the new machine ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(id)} is still waiting for ${reason}.`, reason === _members_js__WEBPACK_IMPORTED_MODULE_4__/* .FOREIGN_CORDON */ .X$
                ? 'Uncordon it or terminate it, and run again.'
                : `Check its image, user data and console output. ${GO_ON_OR_BACK}`);
        }
        for (const displaced of state.displaced) {
            const key = `${displaced.sample.uid} ${displaced.since}`;
            const isStopping = index
                .siblingsOf(displaced.sample)
                .some((pod) => pod.terminating && state.tracker.evicted.has(pod.uid));
            if ((isStopping && !exceeds(`stop ${key}`, drainTimeout)) || !exceeds(`recover ${key}`, readyTimeout))
                continue;
            add(`${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(displaced.sample.owner)} has not recovered ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_5__/* .duration */ .p0)(readyTimeout)} after it was moved: ${(0,_diagnosis_js__WEBPACK_IMPORTED_MODULE_3__/* .whyShort */ .z3)(displaced.sample, state, index)}.`, `Find out why its pods do not start. ${GO_ON_OR_BACK}`, { pods: index.remainingPods(displaced.sample).filter((pod) => !pod.node) });
        }
        const draining = state.members.filter((member) => member.stage === 'draining' && !(0,_decide_next_js__WEBPACK_IMPORTED_MODULE_2__/* .isDrained */ .wx)(member, index));
        for (const member of draining) {
            if ((0,_decide_cordons_js__WEBPACK_IMPORTED_MODULE_7__/* .hasWork */ .OJ)(member, state, index) || !exceeds(`drain ${member.id}`, drainTimeout))
                continue;
            const pods = index.notYetEvicted(member.node);
            const [short] = (0,_diagnosis_js__WEBPACK_IMPORTED_MODULE_3__/* .shortAlready */ .dl)(pods, state, index);
            const cause = (0,_diagnosis_js__WEBPACK_IMPORTED_MODULE_3__/* .whyUndrained */ .X9)(member, state, index, facts.refusals);
            add(`${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)((0,_diagnosis_js__WEBPACK_IMPORTED_MODULE_3__/* .nameOf */ .Vb)(member))} was not drained in ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_5__/* .duration */ .p0)(drainTimeout)}: ${cause}.`, short
                ? repairOrAllow(short.owner)
                : `Clear what holds that pod, or raise ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)('drainTimeout')}, and run again.`, { stuck: [{ member, cause }], pods });
        }
        const isIdle = !facts.moved && draining.length === 0 && state.displaced.length === 0 && (0,_decide_next_js__WEBPACK_IMPORTED_MODULE_2__/* .isQuiet */ .rM)(state, index);
        for (const { guarded, fault } of state.recovering) {
            const timeout = Math.min(guarded.timeout, this.longestRecovery);
            if (!fault || !exceeds(`guarded ${guarded.key}`, timeout) || draining.length > 0)
                continue;
            overdue.push({ failure: notHealthy(guarded, fault, timeout) });
        }
        const isWaiting = state.finishing.size > 0 || state.recovering.length > 0 || state.awaitsAfterNode;
        if (isIdle && !isWaiting && state.tracker.losing.size === 0 && exceeds('stall', readyTimeout)) {
            const old = state.members.filter((member) => member.old && !member.hostsThisRun);
            const pods = old.map(({ node }) => index.notYetEvicted(node));
            const each = pods.map((own) => (0,_diagnosis_js__WEBPACK_IMPORTED_MODULE_3__/* .firstUnschedulable */ .y6)(own, index));
            const first = each.findIndex(Boolean);
            const explain = (unschedulable, own = []) => unschedulable
                ? (0,_diagnosis_js__WEBPACK_IMPORTED_MODULE_3__/* .describeUnschedulable */ .PE)(unschedulable)
                : `not all pods of ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_5__/* .listNames */ .Zv)((0,_util_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .unique */ .Am)(own.map((pod) => pod.owner)))} have a node to go to`;
            const why = explain(each[first], pods.flat());
            const stuck = state.proven ? old.map((member, at) => ({ member, cause: explain(each[at], pods[at]) })) : undefined;
            add(`None of ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_5__/* .listNames */ .Zv)(old.map(_diagnosis_js__WEBPACK_IMPORTED_MODULE_3__/* .nameOf */ .Vb))} can be drained: ${why}.`, `Check their selectors, volumes and requests. Add a node, or allow ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)('maxUnavailable: 1')} so that pods may wait for one, and run again.`, { stuck, pods: pods[first] });
        }
        return overdue[0];
    }
}


/***/ }),

/***/ 85598:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KP: () => (/* binding */ whyPodStays),
/* harmony export */   PE: () => (/* binding */ describeUnschedulable),
/* harmony export */   Vb: () => (/* binding */ nameOf),
/* harmony export */   X9: () => (/* binding */ whyUndrained),
/* harmony export */   dl: () => (/* binding */ shortAlready),
/* harmony export */   uE: () => (/* binding */ whatWasCut),
/* harmony export */   wG: () => (/* binding */ exhaustedBudgets),
/* harmony export */   y6: () => (/* binding */ firstUnschedulable),
/* harmony export */   z3: () => (/* binding */ whyShort)
/* harmony export */ });
/* harmony import */ var _knowledge_work_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10125);
/* harmony import */ var _model_cluster_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22913);
/* harmony import */ var _model_scheduling_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12621);
/* harmony import */ var _model_unready_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5817);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(37775);
/* harmony import */ var _decide_disruption_allowance_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(21924);






const nameOf = (member) => member.node?.name ?? member.id;
function exhaustedBudgets(pod, index) {
    return index
        .budgetsOf(pod)
        .filter((budget) => !budget.status?.disruptionsAllowed)
        .map(_model_cluster_js__WEBPACK_IMPORTED_MODULE_1__/* .qualifiedName */ .OL);
}
function shortAlready(pods, state, index) {
    if (pods.length === 0)
        return [];
    const allowance = new _decide_disruption_allowance_js__WEBPACK_IMPORTED_MODULE_4__/* .DisruptionAllowance */ .u(state, index);
    return pods.filter((pod) => allowance.isShortAlready(pod));
}
function whyUndrained(member, state, index, refusals) {
    const drainable = index.drainablePods(member.node);
    const short = shortAlready(drainable, state, index);
    const unschedulable = firstUnschedulable(index.notYetEvicted(member.node), index);
    const reasons = drainable.map((pod) => whyPodStays(pod, short.includes(pod), state, index, refusals) ??
        (pod === unschedulable?.pod
            ? describeUnschedulable(unschedulable)
            : `${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)((0,_model_cluster_js__WEBPACK_IMPORTED_MODULE_1__/* .qualifiedName */ .OL)(pod))} has nowhere to go`));
    return reasons.slice(0, 3).join('; ') + (reasons.length > 3 ? `; and ${reasons.length - 3} more` : '');
}
function whyPodStays(pod, isShort, { tracker }, index, refusals) {
    const name = (0,_util_text_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)((0,_model_cluster_js__WEBPACK_IMPORTED_MODULE_1__/* .qualifiedName */ .OL)(pod));
    if ((0,_model_scheduling_js__WEBPACK_IMPORTED_MODULE_2__/* .toleratesCordon */ .DY)(pod) && tracker.timesEvictedFromItsNode(pod) > 0)
        return `${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(pod.owner)} tolerates the cordon, and its pods keep coming back`;
    if (pod.terminating && pod.finalizers?.length)
        return `${name} is held by the finalizer ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_5__/* .listNames */ .Zv)(pod.finalizers)}`;
    if (pod.terminating)
        return `${name} is still stopping`;
    if (isShort)
        return `${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(pod.owner)} has no pod to spare: ${whyShort(pod, { tracker }, index)}`;
    const refusal = refusals.get(pod.uid);
    const operator = index.guardedOf(pod)?.operator;
    const budgets = exhaustedBudgets(pod, index);
    if (operator && operator.letsGoOn !== 'nothing' && (refusal ?? budgets.length > 0))
        return `${operator.name} has not let go of ${name}${refusal ? ` (${refusal.reason})` : ''}`;
    if (budgets.length > 0)
        return `the budget ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_5__/* .listNames */ .Zv)(budgets)} allows no eviction of ${name}`;
    return refusal && `the eviction of ${name} is refused (${refusal.reason})`;
}
function whyShort(sample, { tracker }, index) {
    const figures = `${index.readyCount(sample)} of ${tracker.replicasOf(sample, index)} Ready`;
    const pod = (0,_model_unready_js__WEBPACK_IMPORTED_MODULE_3__/* .worstOf */ .hm)(index.remainingPods(sample));
    if (pod)
        return `${figures}, ${(0,_model_unready_js__WEBPACK_IMPORTED_MODULE_3__/* .describeUnready */ .On)(pod)}`;
    const stopping = index.siblingsOf(sample).find((other) => other.terminating);
    return `${figures}, ${stopping ? `${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(stopping.name)} is still stopping` : 'and its controller has not made a new pod'}`;
}
function firstUnschedulable(pods, index) {
    const { nodes, pods: all, claims } = index.cluster;
    const scheduler = new _model_scheduling_js__WEBPACK_IMPORTED_MODULE_2__/* .SchedulingSimulator */ .zg(nodes, all, claims);
    const bySize = pods.toSorted((a, b) => (b.requests.cpu ?? 0) - (a.requests.cpu ?? 0));
    for (const pod of bySize.filter((each) => index.getsReplacement(each))) {
        const others = nodes.filter((node) => (0,_model_scheduling_js__WEBPACK_IMPORTED_MODULE_2__/* .isSchedulable */ .pg)(node) && node.name !== pod.node);
        const rule = scheduler.obstacleTo(pod, others);
        if (rule)
            return { pod, rule };
        scheduler.place(pod, others);
    }
    return undefined;
}
const describeUnschedulable = ({ pod, rule }) => `no other node takes ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)((0,_model_cluster_js__WEBPACK_IMPORTED_MODULE_1__/* .qualifiedName */ .OL)(pod))}, because of ${rule}`;
function whatWasCut(pod, seconds) {
    const marks = (0,_knowledge_work_js__WEBPACK_IMPORTED_MODULE_0__/* .protectionsOf */ ._X)(pod);
    const state = marks.length > 0 ? `still annotated ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_5__/* .listNames */ .Zv)(marks)}` : 'still running';
    const after = seconds > 0 ? ` after ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_5__/* .duration */ .p0)(seconds)}` : '';
    return `${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)((0,_model_cluster_js__WEBPACK_IMPORTED_MODULE_1__/* .qualifiedName */ .OL)(pod))} was ${state}${after}, and was evicted from ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(pod.node ?? '')}.`;
}


/***/ }),

/***/ 98352:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AL: () => (/* binding */ groupProgressSchema),
/* harmony export */   FU: () => (/* binding */ rollGroup),
/* harmony export */   Kt: () => (/* binding */ followingHolds),
/* harmony export */   cm: () => (/* binding */ passWaves)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(17994);
/* harmony import */ var _model_cluster_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22913);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87656);
/* harmony import */ var _providers_contract_phase_context_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72062);
/* harmony import */ var _util_concurrency_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(90825);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(37775);
/* harmony import */ var _decide_spread_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(313);
/* harmony import */ var _decide_state_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(45489);
/* harmony import */ var _decide_zones_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(92595);
/* harmony import */ var _left_behind_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(98823);
/* harmony import */ var _rehearsal_gate_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(79534);
/* harmony import */ var _rolling_update_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(99983);
/* harmony import */ var _short_workloads_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(37046);
/* harmony import */ var _surge_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(99697);














const WRITES_AT_ONCE = 16;
const groupProgressSchema = zod__WEBPACK_IMPORTED_MODULE_10__/* .object */ .Ikc({
    total: zod__WEBPACK_IMPORTED_MODULE_10__/* .number */ .aig(),
    wavesPassed: zod__WEBPACK_IMPORTED_MODULE_10__/* .number */ .aig(),
    unwellBefore: _providers_contract_phase_context_js__WEBPACK_IMPORTED_MODULE_2__/* .NAMES */ .Xk,
    zones: zod__WEBPACK_IMPORTED_MODULE_10__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_10__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_10__/* .number */ .aig()).optional(),
    band: zod__WEBPACK_IMPORTED_MODULE_10__/* .tuple */ .PVZ([zod__WEBPACK_IMPORTED_MODULE_10__/* .number */ .aig(), zod__WEBPACK_IMPORTED_MODULE_10__/* .number */ .aig()]).optional()
});
async function rollGroup(env, group, gates) {
    const { cluster, tracker, clock } = env;
    const { name, pool, isRollback } = group;
    const settings = isRollback ? { ...group.settings, gates: [] } : group.settings;
    const { desired, surge } = await pool.view();
    const policy = { ...(0,_decide_state_js__WEBPACK_IMPORTED_MODULE_11__/* .policyOf */ .US)(settings, desired - surge, pool.kind === 'in-place'), autoscaled: group.autoscaled };
    const rehearse = policy.maxSurge > 0 ? group.rehearse : undefined;
    const giveBack = async (machines) => {
        if (pool.kind !== 'replacing')
            return;
        await (0,_surge_js__WEBPACK_IMPORTED_MODULE_9__/* .removeSurge */ .FM)(env, { ...group, pool }, machines).catch((error) => {
            if (!(error instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR) || env.signal.aborted)
                throw error;
        });
    };
    const spec = {
        ...group,
        settings,
        policy,
        rehearse,
        giveBack,
        action: 'replaced',
        trustsNewNodes: isRollback
    };
    const last = settings.strategy === 'rolling' ? gates.stuckNodes.get() : [];
    const left = group.stopsWhenStuck
        ? undefined
        : new _left_behind_js__WEBPACK_IMPORTED_MODULE_6__/* .LeftBehind */ .QV(env, last, (nodes, stuck) => {
            (0,_left_behind_js__WEBPACK_IMPORTED_MODULE_6__/* .reportLeftBehind */ .Gx)(env, nodes);
            return stuck.length > 0 ? gates.stuckNodes.set(stuck) : gates.stuckNodes.clear();
        });
    const update = new _rolling_update_js__WEBPACK_IMPORTED_MODULE_7__/* .RollingUpdate */ .n(env, spec, left);
    const first = await update.sync();
    const resumed = gates.checkpoint.get();
    const spread = (0,_decide_spread_js__WEBPACK_IMPORTED_MODULE_4__/* .spreadOf */ .jg)(first.state, first.index);
    const progress = resumed ?? { ...initialProgress(first), band: spread.band };
    await gates.checkpoint.set(progress);
    policy.zones = progress.zones;
    if (settings.drainAhead !== true)
        policy.spread = { ...spread, band: progress.band ?? spread.band };
    if (resumed) {
        update.assumeDisrupted(first);
        for (const { workload, pod } of (0,_short_workloads_js__WEBPACK_IMPORTED_MODULE_8__/* .causedByRoll */ .s)(shortWorkloadsIn(first), progress.unwellBefore, env.allow))
            tracker.adopt(pod, workload.replicas, clock.now(), name);
    }
    if (!rehearse)
        await rehearseWithoutNewNodes(env, group, first);
    await (0,_util_concurrency_js__WEBPACK_IMPORTED_MODULE_3__/* .inParallel */ .HN)(group.laterNodes, WRITES_AT_ONCE, (node) => cluster.setMarks(node, (marks) => [...marks, 'steer']));
    if (!isRollback && settings.strategy === 'blue-green')
        await switchToGreen(update, group, gates, progress);
    const held = () => left?.nodes.filter(({ why }) => why !== 'stuck').length ?? 0;
    const waves = followingHolds(held(), () => update.sync().then(held), (count) => (!isRollback && settings.strategy === 'rolling' ? (0,_decide_state_js__WEBPACK_IMPORTED_MODULE_11__/* .wavesOf */ .gt)(settings, progress.total - count, policy) : []));
    await gates.blueNodes.clear();
    let old;
    do {
        if (await passWaves(update, name, waves, gates, progress))
            await update.replaceAll();
        left?.takeLast();
        old = (await update.sync()).state.members.filter((member) => member.old);
    } while (old.some((member) => !member.hostsThisRun));
    const [own] = old;
    if (own)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Pause */ .vR('handover', `Only ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_12__/* .code */ .aY)(own.node?.name ?? own.id)} is left, and this run is on it.`);
    const stuck = left?.failure();
    if (stuck) {
        await giveBack();
        throw Object.assign(stuck, { canaryPassed: progress.wavesPassed > 0 });
    }
    if (pool.kind === 'replacing') {
        if (group.autoscaled)
            await (0,_surge_js__WEBPACK_IMPORTED_MODULE_9__/* .leaveNeededSurge */ .pI)(env, { ...group, pool });
        await (0,_surge_js__WEBPACK_IMPORTED_MODULE_9__/* .removeSurge */ .FM)(env, { ...group, pool });
        if ((await pool.view()).zonesUnbalanced) {
            await (0,_surge_js__WEBPACK_IMPORTED_MODULE_9__/* .evenZones */ .kf)(env, { ...group, pool });
            await new _rolling_update_js__WEBPACK_IMPORTED_MODULE_7__/* .RollingUpdate */ .n(env, spec, left).replaceAll();
        }
    }
    const nodes = nodeNames(await new _rolling_update_js__WEBPACK_IMPORTED_MODULE_7__/* .RollingUpdate */ .n(env, spec).sync());
    await (0,_util_concurrency_js__WEBPACK_IMPORTED_MODULE_3__/* .inParallel */ .HN)(nodes, WRITES_AT_ONCE, (node) => cluster.setMarks(node, () => []));
    await gates.stuckNodes.clear();
    await gates.checkpoint.clear();
}
async function rehearseWithoutNewNodes(env, group, observed) {
    if (!group.rehearse)
        return;
    const pods = observed.state.members.flatMap(({ old, node }) => (old ? observed.index.notYetEvicted(node) : []));
    env.progress.waiting(_rehearsal_gate_js__WEBPACK_IMPORTED_MODULE_13__/* .REHEARSAL */ .C);
    await group.rehearse(pods, group.pool.kind === 'in-place' ? nodeNames(observed) : [], env.signal);
    env.progress.waiting(undefined);
}
function followingHolds(heldAtStart, countHeld, wavesWithout) {
    let fewest = heldAtStart;
    let waves = wavesWithout(fewest);
    return async () => {
        const held = fewest > 0 ? await countHeld() : 0;
        if (held < fewest)
            waves = wavesWithout(held);
        fewest = Math.min(fewest, held);
        return waves;
    };
}
async function passWaves(update, name, currentWaves, gates, progress) {
    for (;;) {
        const waves = await currentWaves();
        const at = progress.wavesPassed;
        const wave = waves[at];
        if (!wave)
            return true;
        const { old, isExhausted } = await update.replaceAllBut(Math.max(0, progress.total - wave.upTo));
        const replaced = progress.total - old;
        if (isExhausted && replaced <= (waves[at - 1]?.upTo ?? 0))
            return false;
        await gates.soak(wave.soak, `the canary of ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_12__/* .code */ .aY)(name)}`, at);
        if (wave.soak > 0)
            await update.waitUntilHealthy();
        await gates.passHealthCheck();
        if (waves !== (await currentWaves()))
            continue;
        if (isExhausted && replaced < wave.upTo)
            return false;
        if (wave.approval)
            gates.requireApproval(`${wave.approval} of ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_12__/* .code */ .aY)(name)}`, at);
        progress.wavesPassed = at + 1;
        await gates.checkpoint.set({ ...progress });
    }
}
async function switchToGreen(update, { name, settings }, gates, progress) {
    if (progress.wavesPassed > 0)
        return;
    if ((await update.drainAll()).isExhausted)
        return;
    const nodes = nodeNames(await update.sync());
    await gates.passHealthCheck();
    await gates.blueNodes.set(nodes);
    await gates.soak(settings.soak, `the new nodes of ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_12__/* .code */ .aY)(name)}`);
    if (settings.soak > 0)
        await gates.passHealthCheck();
    progress.wavesPassed = 1;
    await gates.checkpoint.set({ ...progress });
}
const nodeNames = ({ state }) => state.members.flatMap(({ node }) => node?.name ?? []);
const shortWorkloadsIn = (observed) => (0,_short_workloads_js__WEBPACK_IMPORTED_MODULE_8__/* .shortWorkloads */ .D)(observed.index, new Set(nodeNames(observed)));
function initialProgress(observed) {
    const { state, index, pool } = observed;
    const { leftBehind = [] } = state;
    const old = state.members.filter((member) => member.old);
    const moving = old.flatMap(({ node }) => index.drainablePods(node));
    return {
        total: (0,_rolling_update_js__WEBPACK_IMPORTED_MODULE_7__/* .remainingIn */ .u)(state).old,
        wavesPassed: 0,
        unwellBefore: shortWorkloadsIn(observed).map(({ workload }) => (0,_model_cluster_js__WEBPACK_IMPORTED_MODULE_0__/* .qualifiedName */ .OL)(workload)),
        zones: pool.canTargetZone && pool.surge === 0
            ? (0,_decide_zones_js__WEBPACK_IMPORTED_MODULE_5__/* .zonesToKeep */ .Y5)([...state.members, ...leftBehind], moving, state.cluster.claims)
            : undefined
    };
}


/***/ }),

/***/ 98823:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gx: () => (/* binding */ reportLeftBehind),
/* harmony export */   QV: () => (/* binding */ LeftBehind),
/* harmony export */   zS: () => (/* binding */ stuckFailure)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87656);
/* harmony import */ var _model_left_behind_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(84739);
/* harmony import */ var _model_workloads_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85421);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9323);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(37775);
/* harmony import */ var _decide_disruption_allowance_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(21924);
/* harmony import */ var _diagnosis_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(85598);







const LASTING_REFUSALS = 3;
class LeftBehind {
    env;
    last;
    onChange;
    nodes = [];
    stuck = new Map();
    obstacles = new Map();
    timedOut = new Set();
    constructor(env, last = [], onChange = () => Promise.resolve()) {
        this.env = env;
        this.last = last;
        this.onChange = onChange;
    }
    takeLast() {
        this.last = [];
    }
    async split(members, look) {
        const open = members.filter(({ old, stage }) => old && stage !== 'preparing' && stage !== 'releasing');
        if (this.obstacles.size > 0)
            this.followObstacles(open, look);
        const nodes = open.flatMap((member) => {
            const name = (0,_diagnosis_js__WEBPACK_IMPORTED_MODULE_4__/* .nameOf */ .Vb)(member);
            const why = (0,_model_left_behind_js__WEBPACK_IMPORTED_MODULE_1__/* .whyHeld */ .U4)(member.node, this.env.skipped);
            const { cause } = this.stuck.get(name) ?? {};
            return why ? { name, why } : cause ? { name, why: 'stuck', cause } : [];
        });
        if (JSON.stringify(nodes) !== JSON.stringify(this.nodes)) {
            const waiting = this.last.filter((name) => open.some((member) => (0,_diagnosis_js__WEBPACK_IMPORTED_MODULE_4__/* .nameOf */ .Vb)(member) === name));
            await this.onChange(nodes, (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .unique */ .Am)([...waiting, ...stuckAmong(nodes)]));
        }
        this.nodes = nodes;
        const names = new Set(nodes.map(({ name }) => name));
        return open
            .filter((member) => names.has((0,_diagnosis_js__WEBPACK_IMPORTED_MODULE_4__/* .nameOf */ .Vb)(member)) || this.last.includes((0,_diagnosis_js__WEBPACK_IMPORTED_MODULE_4__/* .nameOf */ .Vb)(member)))
            .map((member) => ({ ...member, stage: 'serving', closed: false }));
    }
    setAside({ failure, stuck = [] }, look) {
        const obstacleTo = this.obstacleFinder(look);
        for (const { member, cause } of stuck) {
            const name = (0,_diagnosis_js__WEBPACK_IMPORTED_MODULE_4__/* .nameOf */ .Vb)(member);
            const obstacles = waitingOn(member, look).flatMap((pod) => obstacleTo(pod) ?? []);
            for (const obstacle of obstacles)
                this.obstacles.set(obstacle, failure);
            const mayReturn = obstacles.length > 0 && !this.timedOut.has(name);
            this.stuck.set(name, { cause, failure, hasTimedOut: true, mayReturn });
            this.timedOut.add(name);
        }
        return stuck.length > 0;
    }
    failure() {
        const names = stuckAmong(this.nodes);
        const all = names.flatMap((name) => this.stuck.get(name) ?? []);
        const first = all.find(({ hasTimedOut }) => hasTimedOut) ?? all[0];
        if (!first)
            return undefined;
        const isTold = (node) => node?.hasTimedOut && node.failure === first.failure;
        const others = names.filter((name) => !isTold(this.stuck.get(name)));
        const told = first.hasTimedOut ? [first.failure.message] : [];
        const also = `${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_6__/* .listNames */ .Zv)(others)} cannot be drained${first.hasTimedOut ? ' either' : ''}: ${this.stuck.get(others[0] ?? '')?.cause ?? ''}.`;
        return stuckFailure([...told, ...(others.length > 0 ? [also] : [])].join(' '), first.failure.nextStep, names);
    }
    followObstacles(open, look) {
        const obstacleTo = this.obstacleFinder(look);
        const standing = new Set();
        for (const member of open) {
            const name = (0,_diagnosis_js__WEBPACK_IMPORTED_MODULE_4__/* .nameOf */ .Vb)(member);
            const held = waitingOn(member, look).flatMap((pod) => {
                const obstacle = obstacleTo(pod) ?? '';
                const failure = this.obstacles.get(obstacle);
                return failure ? { pod, obstacle, failure } : [];
            });
            for (const { obstacle } of held)
                standing.add(obstacle);
            const [first] = held;
            if (!first && this.stuck.get(name)?.mayReturn)
                this.stuck.delete(name);
            if (!first || this.stuck.has(name))
                continue;
            const isShort = first.obstacle === (0,_model_workloads_js__WEBPACK_IMPORTED_MODULE_2__/* .ownerKey */ .lf)(first.pod);
            const cause = (0,_diagnosis_js__WEBPACK_IMPORTED_MODULE_4__/* .whyPodStays */ .KP)(first.pod, isShort, this.env, look.index, look.refusals) ?? '';
            this.stuck.set(name, { cause, failure: first.failure, hasTimedOut: false, mayReturn: true });
        }
        for (const obstacle of this.obstacles.keys())
            if (!standing.has(obstacle))
                this.obstacles.delete(obstacle);
    }
    obstacleFinder({ index, policy, refusals }) {
        const { tracker, allow } = this.env;
        const allowance = new _decide_disruption_allowance_js__WEBPACK_IMPORTED_MODULE_3__/* .DisruptionAllowance */ .u({ cluster: index.cluster, tracker, allow, policy }, index);
        return (pod) => {
            const [budget] = (0,_diagnosis_js__WEBPACK_IMPORTED_MODULE_4__/* .exhaustedBudgets */ .wG)(pod, index);
            const refusal = refusals.get(pod.uid);
            if (!budget && refusal && refusal.times >= LASTING_REFUSALS && !index.guardedOf(pod))
                return `refusal ${refusal.reason.replaceAll(pod.name, '')}`;
            if (tracker.displaced.has((0,_model_workloads_js__WEBPACK_IMPORTED_MODULE_2__/* .ownerKey */ .lf)(pod)) || tracker.evictedFromItsNode(pod) > 0)
                return undefined;
            if (allowance.isShortAlready(pod))
                return (0,_model_workloads_js__WEBPACK_IMPORTED_MODULE_2__/* .ownerKey */ .lf)(pod);
            return budget && pod.ready ? `budget ${budget}` : undefined;
        };
    }
}
const waitingOn = ({ node }, { index }) => index.drainablePods(node).filter((pod) => !pod.terminating);
const stuckAmong = (nodes) => nodes.flatMap(({ name, why }) => (why === 'stuck' ? name : []));
function stuckFailure(cause, nextStep, nodes) {
    const them = nodes.length > 3 ? 'them' : (0,_util_text_js__WEBPACK_IMPORTED_MODULE_6__/* .listNames */ .Zv)(nodes);
    return new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Stuck */ .fA(cause, `${nextStep} To finish the rollout first, run again and name ${them} in ${_model_left_behind_js__WEBPACK_IMPORTED_MODULE_1__/* .SKIP_NODES */ .Yl}.`);
}
function reportLeftBehind({ tracker, progress }, nodes) {
    for (const { name } of nodes)
        tracker.leftBehind.add(name);
    progress.leftBehind(nodes);
}


/***/ }),

/***/ 51625:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ow: () => (/* binding */ marksOn),
/* harmony export */   SX: () => (/* binding */ isSoftTainted),
/* harmony export */   ZF: () => (/* binding */ hasMarks),
/* harmony export */   dn: () => (/* binding */ MARKS_ANNOTATION),
/* harmony export */   hc: () => (/* binding */ changeMarks),
/* harmony export */   pc: () => (/* binding */ readMarks)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17994);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87656);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9323);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(37775);
/* harmony import */ var _util_validate_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77650);





const MARKS_ANNOTATION = 'skewless.io/roll';
const SOFT_TAINT = { key: 'skewless.io/outdated', effect: 'PreferNoSchedule' };
const markSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['steer', 'keep', 'cordon', 'unbalance', 'retire']);
const marksSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    formatVersion: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz(1),
    wanted: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(markSchema),
    ours: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(markSchema)
});
const NO_MARKS = { formatVersion: 1, wanted: [], ours: [] };
const parseMarks = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .memoize */ .Bj)((text) => {
    try {
        return (0,_util_validate_js__WEBPACK_IMPORTED_MODULE_3__/* .validated */ .P)(marksSchema, JSON.parse(text), (fault) => new Error(fault));
    }
    catch (error) {
        return error instanceof SyntaxError ? 'it is not JSON' : (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error);
    }
});
function readMarks(node, annotations) {
    const text = annotations?.[MARKS_ANNOTATION];
    const marks = text === undefined ? NO_MARKS : parseMarks(text);
    if (typeof marks !== 'string')
        return marks;
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(`The annotation ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY)(MARKS_ANNOTATION)} of node ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY)(node)} was edited, or written by a later Skewless: ${marks}.`, `Use the later release. Or remove the annotation, and with it any cordon and ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY)(SOFT_TAINT.key)} taint that Skewless left there.`);
}
const marksOn = (node) => readMarks(node.name, node.annotations).wanted;
function hasMarks(node, wanted) {
    return marksOn(node).join() === wanted.toSorted().join() && (node.cordoned || !wanted.includes('cordon'));
}
const isSoftTainted = (node) => node.taints.some(({ key }) => key === SOFT_TAINT.key);
function changeMarks(before, chosen, present) {
    const wanted = [...new Set(chosen)].sort();
    const ours = wanted.filter((mark) => before.ours.includes(mark) || !present[mark]);
    const marks = { formatVersion: 1, wanted, ours };
    return {
        annotation: wanted.length > 0 ? JSON.stringify(marks) : null,
        setting: (mark, value) => ours.includes(mark) ? value : before.ours.includes(mark) ? null : undefined,
        taints: (current) => [
            ...current.filter(({ key }) => key !== SOFT_TAINT.key),
            ...(wanted.includes('steer') ? [SOFT_TAINT] : [])
        ]
    };
}


/***/ }),

/***/ 43384:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $R: () => (/* binding */ whyNotReady),
/* harmony export */   H7: () => (/* binding */ STARTUP_TAINT),
/* harmony export */   X$: () => (/* binding */ FOREIGN_CORDON),
/* harmony export */   bn: () => (/* binding */ nodeFinder),
/* harmony export */   vB: () => (/* binding */ workingDaemonSets)
/* harmony export */ });
/* harmony import */ var _model_cluster_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22913);
/* harmony import */ var _model_scheduling_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12621);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9323);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(37775);




const STARTUP_TAINT = /not-ready|uninitialized|unregistered|network-unavailable|startup-taint/;
function nodeFinder(nodes) {
    const byName = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .indexBy */ .wQ)(nodes, (node) => node.name);
    const byId = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .indexBy */ .wQ)(nodes, _model_cluster_js__WEBPACK_IMPORTED_MODULE_0__/* .machineIdOf */ .Ae);
    return ({ node }) => ('name' in node ? byName.get(node.name) : byId.get(node.providerIdSuffix));
}
const FOREIGN_CORDON = 'a cordon by someone else to be lifted';
const workingDaemonSets = (workloads) => workloads.filter((workload) => workload.kind === 'DaemonSet' && (workload.readyReplicas > 0 || workload.replicas === 0));
function whyNotReady(machine, node, daemonSets, index) {
    if (!node)
        return machine.waitingFor ?? 'its node to join the cluster';
    if (!node.ready)
        return 'its node to become Ready';
    const taint = node.taints.find(({ key, effect }) => effect !== 'PreferNoSchedule' && STARTUP_TAINT.test(key));
    if (taint)
        return `the taint ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(taint.key)} to be lifted`;
    for (const daemonSet of daemonSets.filter((candidate) => (0,_model_scheduling_js__WEBPACK_IMPORTED_MODULE_1__/* .mayRunOn */ .CJ)(candidate, node))) {
        const name = (0,_model_cluster_js__WEBPACK_IMPORTED_MODULE_0__/* .qualifiedName */ .OL)(daemonSet);
        const pod = index.podsOn(node).find(({ ownerKind, owner }) => ownerKind === 'DaemonSet' && owner === name);
        if (!pod || !(0,_model_cluster_js__WEBPACK_IMPORTED_MODULE_0__/* .isServing */ .PA)(pod))
            return `its pod of ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(name)} to become Ready${pod?.trouble ? ` (${pod.trouble})` : ''}`;
    }
    return machine.waitingFor;
}


/***/ }),

/***/ 46366:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ RecoveryWatch)
/* harmony export */ });
/* harmony import */ var _model_allow_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(59566);
/* harmony import */ var _model_cluster_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22913);
/* harmony import */ var _model_operator_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76471);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9323);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(37775);
/* harmony import */ var _decide_next_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5126);






const POLL_MILLISECONDS = 5000;
class RecoveryWatch {
    env;
    nextAt = Infinity;
    gates;
    held = new Map();
    disrupted = new Map();
    listings = new Map();
    constructor(env, spec) {
        this.env = env;
        this.gates = spec.settings.gates.map(_model_operator_js__WEBPACK_IMPORTED_MODULE_2__/* .guardedByGate */ .N8);
    }
    assumeDisrupted(members, index) {
        this.noteDisrupted([...this.gates, ...members.flatMap(({ node }) => index.guardedOn(node))]);
    }
    noteMoves(moves, index) {
        for (const move of moves)
            if (move.type === 'cordon')
                this.hold(move.member, index);
    }
    async update(members, index, keepOld) {
        const old = members.filter((member) => member.old);
        const begun = old.filter((member) => member.stage !== 'serving' && !(keepOld && (0,_decide_next_js__WEBPACK_IMPORTED_MODULE_1__/* .isDrained */ .wx)(member, index)));
        for (const member of begun)
            if (!this.held.has(member.id))
                this.hold(member, index);
        this.releaseAllBut(begun);
        this.nextAt = Infinity;
        const ahead = old.flatMap(({ stage, node }) => stage === 'serving' ? [...this.gates, ...index.guardedOn(node)] : []);
        const watched = [...(0,_util_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .indexBy */ .wQ)([...this.disrupted.values(), ...ahead], ({ key }) => key).values()].filter(({ key, name }) => !this.env.tracker.isLosing(key) && !(0,_model_allow_js__WEBPACK_IMPORTED_MODULE_4__/* .isExcusedByName */ .kg)(this.env.allow, name));
        if (watched.length === 0)
            return [];
        const podsOf = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(index.cluster.pods, (pod) => index.guardedOf(pod)?.key);
        const recovering = [];
        for (const guarded of watched) {
            const isDisrupted = this.disrupted.has(guarded.key);
            const settlesAt = (this.env.tracker.disruptedAt.get(guarded.key) ?? -Infinity) + guarded.settle * 1000;
            if (settlesAt > this.env.clock.now()) {
                this.nextAt = Math.min(this.nextAt, settlesAt);
                recovering.push({ guarded, isDisrupted });
                continue;
            }
            const fault = podFault(podsOf.get(guarded.key) ?? []) ?? (await this.gateFault(guarded, settlesAt));
            if (fault)
                recovering.push({ guarded, isDisrupted, fault });
            else if (guarded.operator)
                this.disrupted.delete(guarded.key);
        }
        return recovering;
    }
    releaseAllBut(begun) {
        for (const [id, held] of this.held) {
            if (begun.some((member) => member.id === id))
                continue;
            this.held.delete(id);
            this.env.tracker.losing.delete(id);
            this.noteDisrupted(held);
        }
    }
    hold(member, index) {
        const own = index.guardedOn(member.node);
        if (own.length > 0)
            this.env.tracker.losing.set(member.id, own.map(({ key }) => key));
        this.held.set(member.id, [...this.gates, ...own]);
    }
    noteDisrupted(all) {
        for (const guarded of all) {
            this.env.tracker.disruptedAt.set(guarded.key, this.env.clock.now());
            this.disrupted.set(guarded.key, guarded);
        }
    }
    async gateFault(guarded, notBefore) {
        const { cluster, clock, progress } = this.env;
        for (const gate of guarded.gates) {
            const where = (0,_model_operator_js__WEBPACK_IMPORTED_MODULE_2__/* .listingOf */ .K7)(guarded, gate);
            const key = JSON.stringify(where);
            const last = this.listings.get(key);
            const isFresh = last && last.at >= notBefore && last.at > clock.now() - POLL_MILLISECONDS;
            const listing = isFresh ? last : { at: clock.now(), objects: await cluster.list(where) };
            this.listings.set(key, listing);
            const { at, objects } = listing;
            if ('unread' in objects && guarded.operator) {
                if (!last)
                    progress.log(`Not checking the status of ${guarded.operator.name}: ${objects.unread}`);
                continue;
            }
            const fault = 'unread' in objects ? objects.unread : (0,_model_operator_js__WEBPACK_IMPORTED_MODULE_2__/* .faultIn */ ._8)(guarded, gate, objects);
            if (!fault)
                continue;
            this.nextAt = Math.min(this.nextAt, at + POLL_MILLISECONDS);
            return fault;
        }
        return undefined;
    }
}
function podFault(pods) {
    const pod = pods.find((each) => !(0,_model_cluster_js__WEBPACK_IMPORTED_MODULE_0__/* .isFinished */ .$g)(each) && !(0,_model_cluster_js__WEBPACK_IMPORTED_MODULE_0__/* .isServing */ .PA)(each));
    return pod && `${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(pod.name)} is not Ready`;
}


/***/ }),

/***/ 79534:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ REHEARSAL),
/* harmony export */   R: () => (/* binding */ RehearsalGate)
/* harmony export */ });
const REHEARSAL = 'a rehearsal of the image pulls';
const isLaunch = ({ type }) => type === 'scale-up';
class RehearsalGate {
    env;
    rehearse;
    isOpen;
    running;
    fault;
    earlier;
    constructor(env, rehearse) {
        this.env = env;
        this.rehearse = rehearse;
        this.isOpen = rehearse === undefined;
    }
    get isRunning() {
        return this.running !== undefined;
    }
    admit(moves, { members, desired }, index) {
        if (this.fault)
            throw this.fault.error;
        if (this.isOpen || !members.some(({ old }) => old))
            return moves;
        const ready = members.filter((member) => !member.old && member.ready);
        const earlier = (this.earlier ??= new Set(ready.map(({ id }) => id)));
        const fresh = ready.filter(({ id }) => !earlier.has(id));
        const isAnyComing = moves.some(isLaunch) || members.length < desired || members.some(({ old, ready }) => !old && !ready);
        if (!this.running && (fresh.length > 0 || !isAnyComing)) {
            const nodes = fresh.length > 0 ? fresh : ready;
            const pods = members.flatMap(({ old, node }) => (old ? index.notYetEvicted(node) : []));
            if (pods.length === 0)
                return moves;
            this.start((signal) => this.rehearse?.(pods, nodes.flatMap(nodeName), signal));
        }
        return moves.filter(isLaunch);
    }
    async stop() {
        this.running?.stopping.abort();
        await this.running?.task;
    }
    start(work) {
        const stopping = new AbortController();
        const task = Promise.resolve(work(AbortSignal.any([this.env.signal, stopping.signal])))
            .then(() => (this.isOpen = true), (error) => (this.fault = stopping.signal.aborted ? undefined : { error }))
            .then(() => {
            this.running = undefined;
            this.env.cluster.changes.notify();
        });
        this.running = { task, stopping };
    }
}
const nodeName = ({ node }) => node?.name ?? [];


/***/ }),

/***/ 99983:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  n: () => (/* binding */ RollingUpdate),
  u: () => (/* binding */ remainingIn)
});

// EXTERNAL MODULE: ./build/bundle/rolling-update/decide/cluster-index.js
var cluster_index = __webpack_require__(54923);
// EXTERNAL MODULE: ./build/bundle/rolling-update/decide/cordons.js
var cordons = __webpack_require__(37510);
// EXTERNAL MODULE: ./build/bundle/rolling-update/decide/next.js + 3 modules
var next = __webpack_require__(5126);
// EXTERNAL MODULE: ./build/bundle/rolling-update/decide/spread.js
var spread = __webpack_require__(313);
// EXTERNAL MODULE: ./build/bundle/rolling-update/decide/zones.js
var zones = __webpack_require__(92595);
// EXTERNAL MODULE: ./build/bundle/rolling-update/execute/deadlines.js
var deadlines = __webpack_require__(6310);
// EXTERNAL MODULE: ./build/bundle/rolling-update/execute/members.js
var members = __webpack_require__(43384);
;// CONCATENATED MODULE: ./build/bundle/rolling-update/execute/lost-machines.js

const LINGERS_MILLISECONDS = 5 * 60_000;
class LostMachines {
    lost;
    known = [];
    constructor(lost) {
        this.lost = lost;
    }
    update({ machines, terminating = [] }, cluster, now) {
        const present = new Set(machines.map(({ id }) => id));
        const going = [...terminating, ...this.known.filter(({ id }) => !present.has(id))];
        this.known = machines;
        if (going.length + this.lost.size === 0)
            return cluster;
        const nodeOf = (0,members/* nodeFinder */.bn)(cluster.nodes);
        for (const { uid } of going.flatMap((machine) => nodeOf(machine) ?? []))
            this.lost.set(uid, now);
        for (const { uid } of machines.flatMap((machine) => nodeOf(machine) ?? []))
            this.lost.delete(uid);
        const isLost = ({ uid }) => now - (this.lost.get(uid) ?? -Infinity) < LINGERS_MILLISECONDS;
        const lost = new Set(cluster.nodes.filter(isLost).map(({ name }) => name));
        if (lost.size === 0)
            return cluster;
        const trouble = 'its machine is being terminated';
        return {
            ...cluster,
            nodes: cluster.nodes.map((node) => (lost.has(node.name) ? { ...node, ready: false } : node)),
            pods: cluster.pods.map((pod) => (lost.has(pod.node ?? '') ? { ...pod, ready: false, trouble } : pod))
        };
    }
}

// EXTERNAL MODULE: ./build/bundle/rolling-update/execute/marks.js
var marks = __webpack_require__(51625);
// EXTERNAL MODULE: ./build/bundle/model/cluster.js
var cluster = __webpack_require__(22913);
// EXTERNAL MODULE: ./build/bundle/model/errors.js
var errors = __webpack_require__(87656);
// EXTERNAL MODULE: ./build/bundle/util/collections.js
var collections = __webpack_require__(9323);
// EXTERNAL MODULE: ./build/bundle/util/concurrency.js
var concurrency = __webpack_require__(90825);
// EXTERNAL MODULE: ./build/bundle/util/text.js
var util_text = __webpack_require__(37775);
// EXTERNAL MODULE: ./build/bundle/rolling-update/execute/diagnosis.js
var diagnosis = __webpack_require__(85598);
// EXTERNAL MODULE: ./build/bundle/util/retry.js
var retry = __webpack_require__(59716);
;// CONCATENATED MODULE: ./build/bundle/rolling-update/execute/volumes.js

const LONGEST_WAIT_MILLISECONDS = 3 * 60_000;
async function waitForDetach({ cluster, clock, signal }, node, staying, claims) {
    const isInUse = ({ namespace, name }) => staying.some((pod) => pod.namespace === namespace && pod.claims.includes(name));
    const inUse = new Set(claims.filter(isInUse).map((claim) => claim.volume));
    const deadline = clock.now() + LONGEST_WAIT_MILLISECONDS;
    for (let attempt = 0; clock.now() < deadline; attempt++) {
        if ((await cluster.volumesOn(node)).every((volume) => inUse.has(volume)))
            return true;
        await clock.sleep((0,retry/* backoff */.J)(attempt, 200, 3000), signal);
    }
    return false;
}

;// CONCATENATED MODULE: ./build/bundle/rolling-update/execute/move-executor.js








const EVICTIONS_AT_ONCE = 32;
const RETRY_REFUSED_MILLISECONDS = 700;
const MOST_IN_TURN = 5;
function evictionQueuesOf(moves, index) {
    return [...(0,collections/* groupBy */.$z)(moves, ({ pod }) => index.budgetsOf(pod)[0] ?? pod).values()]
        .flatMap((peers) => (peers.length <= MOST_IN_TURN ? [peers] : peers.map((move) => [move])))
        .sort((a, b) => b.length - a.length);
}
class MoveExecutor {
    env;
    spec;
    onPoolChange;
    stages = new Map();
    finished = new Set();
    closed = new Map();
    followingUp = new Set();
    refusals = new Map();
    startedAt = new Map();
    cordonedAt = new Map();
    podsMoved = new Map();
    markedForTermination = new Set();
    tasks = new Set();
    errors = [];
    constructor(env, spec, onPoolChange) {
        this.env = env;
        this.spec = spec;
        this.onPoolChange = onPoolChange;
    }
    async execute(moves, index, machines) {
        const { tracker, clock, signal } = this.env;
        const podMoves = moves.filter((move) => 'pod' in move);
        for (const { type, pod } of podMoves) {
            if (type === 'ask')
                tracker.refused.set(pod.uid, Infinity);
            else
                tracker.record(type, pod, index, clock.now(), this.spec.name);
        }
        const moveInTurn = async (queue) => {
            for (const { type, pod } of queue)
                await this.movePod(type, pod, index);
        };
        if (podMoves.length > 0)
            this.inBackground((0,concurrency/* inParallel */.HN)(evictionQueuesOf(podMoves, index), EVICTIONS_AT_ONCE, moveInTurn));
        for (const move of moves) {
            signal.throwIfAborted();
            if (move.type === 'close' || move.type === 'open')
                this.closed.set(move.member.id, move.type === 'close');
            if (move.type === 'cordon')
                this.beginDrain(move.member);
            if (move.type === 'release')
                this.release(move.member, index);
            if (move.type === 'scale-up')
                await this.scaleUp(move.count, move.zone);
            if (move.type === 'terminate')
                await this.terminate(move.member, machines, move.shrink, index);
        }
    }
    withdraw({ id }) {
        this.stages.set(id, 'serving');
        this.closed.set(id, false);
    }
    rethrow() {
        if (this.errors.length > 0)
            throw this.errors.shift();
    }
    async stop() {
        await Promise.all(this.tasks);
        const unmark = (name) => this.env.cluster.setMarks(name, (marks) => marks.filter((mark) => mark !== 'retire'));
        await Promise.allSettled([...this.markedForTermination].map(unmark));
    }
    followUp(members) {
        const { commands, action } = this.spec;
        const isDone = (name) => !members.some((member) => member.old && (0,diagnosis/* nameOf */.Vb)(member) === name) &&
            (action === 'replaced' || this.startedAt.has(name));
        const due = commands?.begun().filter((each) => isDone(each) && !this.followingUp.has(each)) ?? [];
        for (const name of due) {
            this.followingUp.add(name);
            this.inBackground(Promise.resolve(commands?.after(name)).then(() => this.followingUp.delete(name)));
        }
        return due.length > 0;
    }
    beginDrain(member) {
        const { commands, settings } = this.spec;
        const cordon = () => {
            this.stages.set(member.id, 'draining');
            if (settings.strategy === 'rolling')
                this.cordonedAt.set(member.id, this.env.clock.now());
        };
        this.startTiming((0,diagnosis/* nameOf */.Vb)(member));
        if (commands && member.node) {
            this.stages.set(member.id, 'preparing');
            this.inBackground(commands.before(member.node.name).then(cordon));
        }
        else
            cordon();
    }
    startTiming(node) {
        if (!this.startedAt.has(node))
            this.startedAt.set(node, this.env.clock.now());
    }
    async movePod(type, pod, index) {
        const { cluster, tracker, signal, clock, progress } = this.env;
        const { node = '' } = pod;
        let refusal;
        try {
            signal.throwIfAborted();
            if (type === 'hand-over')
                await cluster.handOver(pod);
            else
                refusal = (await cluster.evict(pod)).refusal;
        }
        catch (error) {
            if (type === 'ask')
                tracker.refused.delete(pod.uid);
            else
                tracker.retract(type, pod);
            throw error;
        }
        if (refusal !== undefined) {
            this.askAgainLater(pod, refusal);
            return;
        }
        if (type === 'ask') {
            tracker.refused.delete(pod.uid);
            tracker.record('evict', pod, index, clock.now(), this.spec.name);
        }
        if (index.isWork(pod))
            progress.cutShort((0,diagnosis/* whatWasCut */.uE)(pod, this.spec.settings.finishTimeout));
        this.startTiming(node);
        if (type !== 'hand-over')
            (0,collections/* tally */.N4)(this.podsMoved, node);
    }
    askAgainLater(pod, reason) {
        const { cluster, tracker, clock } = this.env;
        const times = (this.refusals.get(pod.uid)?.times ?? 0) + 1;
        this.refusals.set(pod.uid, { times, reason });
        tracker.retract('evict', pod);
        tracker.refused.set(pod.uid, clock.now() + RETRY_REFUSED_MILLISECONDS * Math.min(8, times / 2));
        cluster.changes.notify();
    }
    release(member, index) {
        const { pool, version } = this.spec;
        const { node } = member;
        this.stages.set(member.id, 'releasing');
        if (node && pool.kind === 'replacing')
            this.markedForTermination.add(node.name);
        const release = async () => {
            if (node?.ready && index.cluster.claims.length > 0 && pool.kind === 'replacing')
                await this.waitForVolumes(node, index);
            if (node?.ready)
                await this.waitForLoadBalancers(member);
            if (pool.kind === 'replacing' || !node)
                return 'released';
            if (!(await this.isEmpty(node, index)))
                return 'draining';
            await pool.upgrade(node, version);
            await this.waitForKubelet(node);
            await this.spec.onUpgraded?.(node);
            this.finish(member, 'upgraded');
            return 'serving';
        };
        this.inBackground(release().then((stage) => this.stages.set(member.id, stage)));
    }
    async waitForLoadBalancers({ id }) {
        const { clock, signal } = this.env;
        const now = clock.now();
        const left = (this.cordonedAt.get(id) ?? now) + this.spec.settings.loadBalancerDelay * 1000 - now;
        if (left > 0)
            await clock.sleep(left, signal);
    }
    async waitForVolumes(node, index) {
        if (await waitForDetach(this.env, node.name, index.podsOn(node), index.cluster.claims))
            return;
        this.env.progress.log(`Volumes are still attached to ${(0,util_text/* code */.aY)(node.name)}. Going on without them.`);
    }
    async waitForKubelet({ name }) {
        const { cluster, clock, signal } = this.env;
        const { version, settings } = this.spec;
        const deadline = clock.now() + settings.readyTimeout * 1000;
        for (;;) {
            const { revision } = cluster.changes;
            const node = (await cluster.view(signal)).nodes.find((candidate) => candidate.name === name);
            if (node?.ready && node.version === version)
                return;
            if (clock.now() >= deadline) {
                throw new errors/* Failure */.HR(`Gave up after ${(0,util_text/* duration */.p0)(settings.readyTimeout)} of waiting for ${(0,util_text/* code */.aY)(name)} to be Ready on ${version}.`, 'Check that the upgrade command restarts the kubelet on the new version, and run again.');
            }
            await cluster.changes.waitSince(revision, deadline - clock.now(), signal);
        }
    }
    async scaleUp(machines, zone) {
        const { pool } = this.spec;
        if (pool.kind !== 'replacing')
            return;
        await pool.scaleUp(machines, zone);
        this.env.progress.log(`Asked for ${(0,util_text/* count */.U9)(machines, 'new machine')}${zone ? ` in ${zone}` : ''}.`);
        this.onPoolChange();
    }
    async terminate(member, machines, shrink, index) {
        const { pool, action } = this.spec;
        const machine = machines.find(({ id }) => id === member.id);
        if (pool.kind !== 'replacing' || !machine)
            return;
        if (member.node && !(await this.isEmpty(member.node, index))) {
            this.stages.set(member.id, 'draining');
            await this.env.clock.sleep(50, this.env.signal);
            return;
        }
        this.markedForTermination.delete((0,diagnosis/* nameOf */.Vb)(member));
        for (const pod of index.podsOn(member.node).filter((each) => index.cameBack(each)))
            this.env.progress.cutShort(`${(0,util_text/* code */.aY)((0,cluster/* qualifiedName */.OL)(pod))} tolerates a cordon and kept coming back to ${(0,util_text/* code */.aY)((0,diagnosis/* nameOf */.Vb)(member))}, so it went down with the node.`);
        await pool.terminate(machine, shrink);
        this.finish(member, action);
    }
    async isEmpty(node, index) {
        const pods = await this.env.cluster.podsOn(node.name);
        const fresh = new cluster_index/* ClusterIndex */.p({ ...index.cluster, pods, budgets: [], workloads: [] }, this.env.tracker);
        return fresh.drainablePods(node).length === 0;
    }
    finish(member, action) {
        const name = (0,diagnosis/* nameOf */.Vb)(member);
        const now = this.env.clock.now();
        const seconds = (now - (this.startedAt.get(name) ?? now)) / 1000;
        this.finished.add(member.id);
        this.env.tracker.leftBehind.delete(name);
        this.env.progress.nodeDone({ name, seconds, pods: this.podsMoved.get(name) ?? 0, action });
        this.onPoolChange();
    }
    inBackground(work) {
        const task = work
            .catch((error) => this.errors.push(error))
            .then(() => {
            this.tasks.delete(task);
            this.env.cluster.changes.notify();
        });
        this.tasks.add(task);
    }
}

// EXTERNAL MODULE: ./build/bundle/model/metadata.js
var model_metadata = __webpack_require__(23682);
;// CONCATENATED MODULE: ./build/bundle/rolling-update/execute/node-marker.js





const WRITES_AT_ONCE = 16;
const MOST_WRITES_IN_A_ROW = 10;
class NodeMarker {
    env;
    metadata;
    writesInARow = new Map();
    constructor(env, metadata) {
        this.env = env;
        this.metadata = metadata;
    }
    async reconcile({ members, policy }) {
        const { metadata } = this;
        const { cluster, signal } = this.env;
        const writes = members.flatMap((member) => {
            const { node } = member;
            if (!node)
                return [];
            const { name } = node;
            if (metadata && !member.old && (0,model_metadata/* lacksMetadata */.GW)(node, metadata))
                return [{ name, write: () => cluster.setMetadata(name, metadata) }];
            const wanted = marksFor(member, policy.keepOld);
            return (0,marks/* hasMarks */.ZF)(node, wanted) ? [] : [{ name, write: () => cluster.setMarks(name, () => wanted) }];
        });
        this.writesInARow = new Map(writes.map(({ name }) => [name, (this.writesInARow.get(name) ?? 0) + 1]));
        await (0,concurrency/* inParallel */.HN)(writes, WRITES_AT_ONCE, async ({ name, write }) => {
            signal.throwIfAborted();
            if ((this.writesInARow.get(name) ?? 0) > MOST_WRITES_IN_A_ROW) {
                throw new errors/* Failure */.HR(`Something keeps undoing our changes to ${(0,util_text/* code */.aY)(name)}.`, 'Look for an admission webhook or a controller that rewrites nodes, and run again.');
            }
            if (!(await write()))
                await cluster.changes.waitSince(cluster.changes.revision, 500, signal);
        });
        return writes.length > 0;
    }
}
function marksFor({ old, stage, closed }, keepOld) {
    if (!old)
        return ['keep'];
    if (stage === 'serving' || stage === 'preparing')
        return closed ? ['keep', 'steer', 'cordon'] : ['keep', 'steer'];
    if (keepOld)
        return ['keep', 'steer', 'cordon'];
    return stage === 'released'
        ? ['keep', 'steer', 'cordon', 'unbalance', 'retire']
        : ['keep', 'steer', 'cordon', 'unbalance'];
}

;// CONCATENATED MODULE: ./build/bundle/rolling-update/execute/pool-poller.js
const PAUSES = { first: 300, longest: 5000 };
const FRESH_MILLISECONDS = 1000;
class PoolPoller {
    pool;
    env;
    dueAt = 0;
    last;
    polls = 0;
    polledAt = 0;
    wasStale = false;
    constructor(pool, env) {
        this.pool = pool;
        this.env = env;
    }
    async pollIfDue(nodes) {
        const { last, env } = this;
        const hasSameNodes = last?.nodes.size === nodes.length && nodes.every((node) => last.nodes.has(node.uid));
        if (last && hasSameNodes && env.clock.now() < this.dueAt)
            return last.state;
        const state = await this.pool.view();
        this.polledAt = env.clock.now();
        const expectsMore = state.machines.length < state.desired || state.machines.some((machine) => machine.waitingFor);
        this.polls = expectsMore ? this.polls + 1 : 0;
        const pause = expectsMore ? Math.min(PAUSES.longest, PAUSES.first * 1.5 ** this.polls) : env.resyncSeconds * 1000;
        this.dueAt = env.clock.now() + pause;
        this.last = { state, nodes: new Set(nodes.map((node) => node.uid)) };
        return state;
    }
    expireIfStale(needsFresh) {
        const { pool, env } = this;
        const isStale = pool.kind === 'replacing' && env.resyncSeconds < Infinity && env.clock.now() - this.polledAt > FRESH_MILLISECONDS;
        this.wasStale = needsFresh && isStale && !this.wasStale;
        if (this.wasStale)
            this.expire();
        return this.wasStale;
    }
    expire = () => {
        this.last = undefined;
        this.polls = 0;
    };
}

// EXTERNAL MODULE: ./build/bundle/rolling-update/execute/recovery-watch.js
var recovery_watch = __webpack_require__(46366);
// EXTERNAL MODULE: ./build/bundle/rolling-update/execute/rehearsal-gate.js
var rehearsal_gate = __webpack_require__(79534);
// EXTERNAL MODULE: ./build/bundle/model/left-behind.js
var left_behind = __webpack_require__(84739);
;// CONCATENATED MODULE: ./build/bundle/rolling-update/execute/roster.js





const hasForeignCordon = (node) => node?.cordoned === true && !(0,marks/* marksOn */.Ow)(node).includes('cordon');
class Roster {
    env;
    spec;
    executor;
    firstSeen = new Map();
    inherited;
    cordonedBefore;
    constructor(env, spec, executor) {
        this.env = env;
        this.spec = spec;
        this.executor = executor;
    }
    update({ machines, surge }, index) {
        const { spec, executor } = this;
        const nodeOf = (0,members/* nodeFinder */.bn)(index.cluster.nodes);
        const idsOf = (some) => new Set(some.map(({ id }) => id));
        this.inherited ??= idsOf(machines.filter(nodeOf));
        this.cordonedBefore ??= idsOf(machines.filter((machine) => surge === 0 && hasForeignCordon(nodeOf(machine))));
        for (const { id } of machines)
            if (!this.firstSeen.has(id))
                this.firstSeen.set(id, this.env.clock.now());
        this.failIfEndless(machines);
        const isReplacing = spec.action === 'replaced';
        const known = machines.map((machine) => {
            const node = nodeOf(machine);
            const stage = executor.stages.get(machine.id) ?? this.stageByMarks(machine, node);
            const old = stage === 'releasing' || (!executor.finished.has(machine.id) && spec.isOld(machine, node));
            if (old && node?.version && !this.inherited?.has(machine.id) && !machine.outdated && isReplacing)
                throw wrongVersion(node.name, node.version, spec);
            return { machine, node, stage: old ? stage : 'serving', old };
        });
        const needsCapacity = known.some(({ old, stage, node }) => old && stage === 'serving' && !(0,left_behind/* whyHeld */.U4)(node, this.env.skipped));
        const daemonSets = (0,members/* workingDaemonSets */.vB)(index.cluster.workloads);
        const notReady = new Map();
        const all = known.map(({ machine, node, stage, old }) => {
            const { id, zone } = machine;
            const isChecked = !old && isReplacing;
            const isWithheld = needsCapacity && hasForeignCordon(node) && !this.cordonedBefore?.has(id);
            const reason = isChecked
                ? isWithheld
                    ? members/* FOREIGN_CORDON */.X$
                    : (0,members/* whyNotReady */.$R)(machine, node, daemonSets, index)
                : undefined;
            if (reason !== undefined)
                notReady.set(id, reason);
            return {
                id,
                zone,
                node,
                old,
                ready: isChecked ? reason === undefined : (node?.ready ?? false),
                joining: !node && (isChecked || this.mayYetJoin(machine)),
                hostsThisRun: node !== undefined && node.name === this.env.runnerNode,
                closed: old && (executor.closed.get(id) ?? (node !== undefined && (0,marks/* marksOn */.Ow)(node).includes('cordon'))),
                stage
            };
        });
        return { members: isReplacing ? all : all.filter((member) => member.old || member.ready), notReady };
    }
    stageByMarks({ id }, node) {
        const sign = this.spec.settings.strategy === 'rolling' ? 'unbalance' : 'cordon';
        return node && (0,marks/* marksOn */.Ow)(node).includes(sign) && !this.executor.closed.has(id) ? 'draining' : 'serving';
    }
    mayYetJoin({ id, launchedAt }) {
        const now = this.env.clock.now();
        const age = now - (launchedAt ?? this.firstSeen.get(id) ?? now);
        return !this.spec.trustsNewNodes && age < this.spec.settings.readyTimeout * 1000;
    }
    failIfEndless(machines) {
        if (this.executor.finished.size <= 2 * Math.max(machines.length, this.inherited?.size ?? 0) + 3)
            return;
        throw new errors/* Failure */.HR('New machines keep coming up outdated.', 'Check whether something else keeps changing the template, or the group starts machines that it made earlier.');
    }
}
function wrongVersion(node, version, spec) {
    return new errors/* Failure */.HR(`The new node ${(0,util_text/* code */.aY)(node)} runs ${version}, and should run ${spec.version}.`, `Give the group an image for ${spec.version}, and run again.`);
}

// EXTERNAL MODULE: ./build/bundle/rolling-update/execute/waits.js
var waits = __webpack_require__(85073);
// EXTERNAL MODULE: ./build/bundle/rolling-update/execute/work-timer.js
var work_timer = __webpack_require__(41890);
;// CONCATENATED MODULE: ./build/bundle/rolling-update/execute/rolling-update.js
















const remainingIn = ({ members, leftBehind = [] }) => ({
    old: members.filter(({ old }) => old).length + leftBehind.length,
    isExhausted: leftBehind.length > 0 && members.every(({ old, hostsThisRun }) => !old || hostsThisRun)
});
const BUDGET_LAG_MILLISECONDS = 3000;
const REPLACE_ALL = { oldLeft: 0, keepOld: false };
class RollingUpdate {
    env;
    spec;
    left;
    poller;
    executor;
    marker;
    deadlines;
    roster;
    lost;
    work;
    recovery;
    rehearsal;
    givenBack = new Set();
    proven;
    constructor(env, spec, left) {
        this.env = env;
        this.spec = spec;
        this.left = left;
        this.poller = new PoolPoller(spec.pool, env);
        this.executor = new MoveExecutor(env, spec, this.poller.expire);
        this.marker = new NodeMarker(env, spec.metadata);
        this.deadlines = new deadlines/* Deadlines */.Qk(spec.settings, spec.action === 'removed' ? spec.settings.readyTimeout : Infinity);
        this.roster = new Roster(env, spec, this.executor);
        this.lost = new LostMachines(env.tracker.lostNodes);
        this.work = new work_timer/* WorkTimer */.P(spec.settings.finishTimeout);
        this.recovery = new recovery_watch/* RecoveryWatch */.z(env, spec);
        this.rehearsal = new rehearsal_gate/* RehearsalGate */.R(env, spec.rehearse);
        this.proven = spec.trustsNewNodes;
    }
    replaceAll() {
        return this.run(REPLACE_ALL);
    }
    replaceAllBut(oldLeft) {
        return this.run({ oldLeft, keepOld: false });
    }
    drainAll() {
        return this.run({ oldLeft: 0, keepOld: true });
    }
    waitUntilHealthy() {
        return this.replaceAllBut(Infinity);
    }
    assumeDisrupted({ state, index }) {
        this.recovery.assumeDisrupted(state.members, index);
    }
    async sync(goal = REPLACE_ALL) {
        const { cluster, clock, tracker, signal } = this.env;
        const pool = await this.poller.pollIfDue((await cluster.view(signal)).nodes);
        const index = new cluster_index/* ClusterIndex */.p(this.lost.update(pool, await cluster.view(signal), clock.now()), tracker);
        (0,deadlines/* updateTracker */.YH)(this.env, index, clock.now());
        const { members: all, notReady } = this.roster.update(pool, index);
        const leftBehind = (await this.left?.split(all, this.lookAt(index))) ?? [];
        for (const member of leftBehind)
            this.executor.withdraw(member);
        const left = new Set(leftBehind.map(({ id }) => id));
        const members = all.filter(({ id }) => !left.has(id));
        this.proven ||= (0,next/* isProven */.nn)(members, index);
        const recovering = await this.recovery.update(members, index, goal.keepOld);
        return { state: this.stateOf({ members, leftBehind, recovering }, pool, index, goal), index, pool, notReady };
    }
    lookAt(index) {
        return { index, policy: this.spec.policy, refusals: this.executor.refusals };
    }
    async run(goal) {
        try {
            return await (this.env.whileDraining?.(() => this.loop(goal)) ?? this.loop(goal));
        }
        finally {
            await this.rehearsal.stop();
            await this.executor.stop();
            this.recovery.releaseAllBut([]);
        }
    }
    async loop(goal) {
        const { env, spec, executor } = this;
        const { cluster, clock, signal, progress } = env;
        let pause;
        let lastWait;
        let mendSpreadUntil;
        for (;;) {
            const { revision } = cluster.changes;
            signal.throwIfAborted();
            executor.rethrow();
            const { state: observed, index, pool, notReady } = await this.sync(goal);
            if (await this.protectNewMachines(pool, observed.members))
                continue;
            const members = [...observed.members, ...(observed.leftBehind ?? [])];
            if (await this.marker.reconcile({ ...observed, members }))
                continue;
            if (executor.followUp(members))
                continue;
            if (await this.giveBackMisplaced(observed))
                continue;
            mendSpreadUntil = (0,next/* isDone */.$L)(observed, index) ? (mendSpreadUntil ?? clock.now() + BUDGET_LAG_MILLISECONDS) : undefined;
            if (spec.action === 'replaced')
                pause ??= env.reasonToWindDown();
            if (mendSpreadUntil !== undefined &&
                (pause || clock.now() >= mendSpreadUntil || (0,spread/* evenOut */.Bj)(observed, index, false).length === 0)) {
                progress.waiting(undefined);
                return remainingIn(observed);
            }
            const state = pause ? windingDown(observed, index, pause) : observed;
            if (pause && (goal.keepOld || (0,next/* isDone */.$L)(state, index)))
                throw pause;
            const decidedAt = clock.now();
            const moves = this.rehearsal.admit((0,next/* next */.K2)(state, index), state, index);
            const decidingTook = clock.now() - decidedAt;
            if (this.poller.expireIfStale(moves.some((move) => 'pod' in move)))
                continue;
            this.recovery.noteMoves(moves, index);
            state.policy.spread?.moved.push(...(0,spread/* movesForSpread */.jo)(moves, state, index));
            await executor.execute(moves, index, pool.machines);
            const facts = {
                notReady,
                launchFailure: pool.launchFailure,
                refusals: executor.refusals,
                moved: moves.length > 0 || this.rehearsal.isRunning
            };
            const late = this.deadlines.update(state, index, facts, clock.now());
            if (late && !this.left?.setAside(late, this.lookAt(index)))
                throw late.failure;
            if (moves.length > 0 || late) {
                await clock.sleep(0, signal);
                continue;
            }
            const known = {
                ...facts,
                followingUp: [...executor.followingUp],
                loadBalancerDelay: spec.settings.loadBalancerDelay
            };
            const wait = this.rehearsal.isRunning ? rehearsal_gate/* REHEARSAL */.C : (0,waits/* waitOf */.pE)(state, index, known);
            if (wait !== lastWait)
                progress.waiting(wait);
            lastWait = wait;
            const timers = [this.poller.dueAt, this.deadlines.nextAt, this.work.nextAt, this.recovery.nextAt];
            const dueAt = Math.min(...timers, mendSpreadUntil ?? Infinity, ...env.tracker.refused.values());
            await cluster.changes.waitSince(revision, dueAt - clock.now(), signal);
            if (decidingTook > 0)
                await clock.sleep(2 * decidingTook, signal);
        }
    }
    async giveBackMisplaced(state) {
        if (!state.leftBehind?.length || state.displaced.length > 0 || begun(state) > 0)
            return false;
        const ids = (0,zones/* misplacedSurge */.r3)(state)
            .flatMap(({ id }) => (this.givenBack.has(id) ? [] : id))
            .slice(0, Math.max(0, state.leftBehind.length - this.givenBack.size));
        if (ids.length === 0)
            return false;
        for (const id of ids)
            this.givenBack.add(id);
        await this.spec.giveBack?.(ids);
        this.poller.expire();
        return true;
    }
    stateOf({ members, leftBehind, recovering }, pool, index, { oldLeft, keepOld }) {
        const { tracker, clock, allow } = this.env;
        const { name, policy, action, trustsNewNodes } = this.spec;
        const { cluster } = index;
        const displaced = tracker.displacedBy(name);
        const old = members.filter((member) => member.old);
        return {
            policy: { ...policy, keepOld },
            cluster,
            members,
            leftBehind,
            desired: action === 'removed' ? members.length : pool.desired - leftBehind.length,
            surge: pool.surge,
            quota: Math.max(old.length - Math.max(oldLeft - leftBehind.length, old.filter((member) => member.hostsThisRun).length), old.filter((member) => member.stage !== 'serving').length),
            proven: this.proven,
            halted: !trustsNewNodes && (0,deadlines/* isAnyLate */.li)(displaced, index, clock.now()),
            softTainted: new Set(cluster.nodes.filter(marks/* isSoftTainted */.SX).map((node) => node.name)),
            tracker,
            displaced,
            allow,
            finishing: this.work.update(members, index, clock.now()),
            recovering: action === 'removed' ? recovering.map((each) => ({ ...each, isDisrupted: false })) : recovering,
            awaitsAfterNode: this.executor.followingUp.size > 0
        };
    }
    async protectNewMachines({ machines }, members) {
        const { pool, action } = this.spec;
        const joined = new Set(members.flatMap(({ id, old, node }) => (!old && node ? id : [])));
        const isNeeded = machines.some(({ id, needsProtection }) => needsProtection && joined.has(id));
        if (pool.kind !== 'replacing' || action === 'removed' || !isNeeded)
            return false;
        await pool.protect();
        this.poller.expire();
        return true;
    }
}
const begun = ({ members }) => members.filter((member) => member.stage !== 'serving').length;
function windingDown(state, index, { reason }) {
    const free = state.members.filter((member) => member.old && !(0,cordons/* hasWork */.OJ)(member, state, index) && !(0,cordons/* isGuarded */.JN)(member, state, index)).length;
    const surge = reason === 'person' || reason === 'aborted' ? 0 : state.surge;
    const quota = Math.min(state.quota, Math.max(begun(state), Math.min(surge, free)));
    const recovering = state.recovering.map((each) => ({ ...each, isDisrupted: false }));
    return { ...state, quota, recovering, policy: { ...state.policy, maxSurge: 0, spread: undefined } };
}


/***/ }),

/***/ 37046:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ shortWorkloads),
/* harmony export */   s: () => (/* binding */ causedByRoll)
/* harmony export */ });
/* harmony import */ var _model_cluster_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22913);
/* harmony import */ var _decide_excused_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89027);


function shortWorkloads(index, nodes) {
    const short = new Map();
    for (const pod of index.cluster.pods) {
        if ((pod.ready && !pod.terminating) || (pod.node !== undefined && !nodes.has(pod.node)))
            continue;
        const workload = index.workloadOf(pod);
        if (workload &&
            workload.kind !== 'DaemonSet' &&
            !index.isNodeBound(pod) &&
            index.readyCount(pod) < workload.replicas)
            short.set(workload, pod);
    }
    return [...short].map(([workload, pod]) => ({ workload, pod }));
}
function causedByRoll(short, unwellBefore, allow) {
    return short.filter(({ workload, pod }) => {
        const name = (0,_model_cluster_js__WEBPACK_IMPORTED_MODULE_0__/* .qualifiedName */ .OL)(workload);
        return !unwellBefore.includes(name) && !(0,_decide_excused_js__WEBPACK_IMPORTED_MODULE_1__/* .isExcusedPod */ .B)(allow, pod, workload);
    });
}


/***/ }),

/***/ 99697:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FM: () => (/* binding */ removeSurge),
/* harmony export */   kf: () => (/* binding */ evenZones),
/* harmony export */   pI: () => (/* binding */ leaveNeededSurge)
/* harmony export */ });
/* harmony import */ var _model_left_behind_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(84739);
/* harmony import */ var _model_scheduling_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12621);
/* harmony import */ var _model_zones_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(91720);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9323);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(37775);
/* harmony import */ var _decide_cluster_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(54923);
/* harmony import */ var _decide_state_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(45489);
/* harmony import */ var _left_behind_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98823);
/* harmony import */ var _members_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(43384);
/* harmony import */ var _rolling_update_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(99983);










const LONGEST_SECONDS = 5 * 60;
async function evenZones(env, group) {
    const { pool, settings } = group;
    const unevenness = ({ machines }) => (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .sum */ .cz)([...(0,_model_zones_js__WEBPACK_IMPORTED_MODULE_7__/* .countByZone */ .z)(machines).values()].map((count) => count ** 2));
    for (let before = await pool.view(); before.zonesUnbalanced;) {
        await pool.scaleUp(1);
        const policy = (0,_decide_state_js__WEBPACK_IMPORTED_MODULE_8__/* .policyOf */ .US)(settings, before.desired, false);
        const isOld = (_, node) => (0,_model_left_behind_js__WEBPACK_IMPORTED_MODULE_0__/* .whyHeld */ .U4)(node, env.skipped) !== undefined;
        const spec = { ...group, policy, action: 'replaced', trustsNewNodes: false, isOld };
        await new _rolling_update_js__WEBPACK_IMPORTED_MODULE_5__/* .RollingUpdate */ .n(env, spec, new _left_behind_js__WEBPACK_IMPORTED_MODULE_3__/* .LeftBehind */ .QV(env)).replaceAll();
        await removeSurge(env, group);
        const after = await pool.view();
        if (unevenness(after) >= unevenness(before))
            return;
        before = after;
    }
}
async function surgeToRemove(env, { machines, surge, desired }) {
    const left = surge - Math.max(0, desired - machines.length);
    if (left <= 0)
        return [];
    const cluster = await env.cluster.view(env.signal);
    const index = new _decide_cluster_index_js__WEBPACK_IMPORTED_MODULE_2__/* .ClusterIndex */ .p(cluster, env.tracker);
    const nodeOf = (0,_members_js__WEBPACK_IMPORTED_MODULE_4__/* .nodeFinder */ .bn)(cluster.nodes);
    const loadOf = (machine) => (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .sum */ .cz)(index.drainablePods(nodeOf(machine)).map((pod) => (index.isWork(pod) ? 1000 : Number(pod.ready))));
    const mustStay = (machine) => {
        const node = nodeOf(machine);
        return node && (node.name === env.runnerNode || env.tracker.leftBehind.has(node.name) || (0,_model_left_behind_js__WEBPACK_IMPORTED_MODULE_0__/* .whyHeld */ .U4)(node, env.skipped));
    };
    const staying = new Set(machines);
    const chosen = [];
    while (chosen.length < left) {
        const zones = (0,_model_zones_js__WEBPACK_IMPORTED_MODULE_7__/* .countByZone */ .z)([...staying]);
        const isBroken = (machine) => !nodeOf(machine)?.ready;
        const rankOf = (machine) => isBroken(machine) ? -1e9 : (machine.outdated ? 1e9 : 0) - 1e4 * (zones.get(machine.zone) ?? 0) + loadOf(machine);
        const machine = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .minBy */ .wq)([...staying].filter((each) => !mustStay(each)), rankOf);
        if (!machine)
            break;
        staying.delete(machine);
        chosen.push(machine);
    }
    return chosen;
}
async function leaveNeededSurge(env, { pool }) {
    const surge = await surgeToRemove(env, await pool.view());
    if (surge.length === 0)
        return;
    const cluster = await env.cluster.view(env.signal);
    const index = new _decide_cluster_index_js__WEBPACK_IMPORTED_MODULE_2__/* .ClusterIndex */ .p(cluster, env.tracker);
    const leaving = surge.map((0,_members_js__WEBPACK_IMPORTED_MODULE_4__/* .nodeFinder */ .bn)(cluster.nodes));
    const staying = cluster.nodes.filter((node) => (0,_model_scheduling_js__WEBPACK_IMPORTED_MODULE_1__/* .isSchedulable */ .pg)(node) && !leaving.includes(node));
    const scheduler = new _model_scheduling_js__WEBPACK_IMPORTED_MODULE_1__/* .SchedulingSimulator */ .zg(cluster.nodes, cluster.pods, cluster.claims);
    let needed = 0;
    for (const node of leaving) {
        const pods = index.drainablePods(node).filter((pod) => pod.ready && !index.isWork(pod));
        if (node && !scheduler.holds(pods, staying)) {
            staying.push(node);
            needed++;
        }
        else
            for (const pod of pods)
                scheduler.place(pod, staying);
    }
    if (needed === 0)
        return;
    await pool.keep(needed);
    env.progress.changed(`Kept ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_9__/* .count */ .U9)(needed, 'extra machine')}, as the pods no longer fit on fewer.`);
}
async function removeSurge(env, group, machines) {
    const { name, pool, settings, version, commands } = group;
    const state = await pool.view();
    const chosen = new Set(machines ?? (await surgeToRemove(env, state)).map(({ id }) => id));
    if (chosen.size === 0)
        return;
    await new _rolling_update_js__WEBPACK_IMPORTED_MODULE_5__/* .RollingUpdate */ .n(env, {
        name,
        pool,
        policy: { ...(0,_decide_state_js__WEBPACK_IMPORTED_MODULE_8__/* .policyOf */ .US)(settings, state.desired, false), maxSurge: 0, maxUnavailable: 0, drainAhead: false },
        settings: {
            ...settings,
            gates: [],
            drainTimeout: Math.min(settings.drainTimeout, LONGEST_SECONDS),
            readyTimeout: Math.min(settings.readyTimeout, LONGEST_SECONDS)
        },
        commands,
        version,
        action: 'removed',
        trustsNewNodes: true,
        isOld: (machine, node) => chosen.has(machine.id) && !(0,_model_left_behind_js__WEBPACK_IMPORTED_MODULE_0__/* .whyHeld */ .U4)(node, env.skipped)
    }).replaceAll();
}


/***/ }),

/***/ 85073:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S3: () => (/* binding */ waitForWorkload),
/* harmony export */   cR: () => (/* binding */ waitForCommand),
/* harmony export */   kh: () => (/* binding */ waitForHealthOf),
/* harmony export */   pE: () => (/* binding */ waitOf)
/* harmony export */ });
/* harmony import */ var _model_cluster_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22913);
/* harmony import */ var _model_operator_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(76471);
/* harmony import */ var _model_unready_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5817);
/* harmony import */ var _model_workloads_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85421);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9323);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(37775);
/* harmony import */ var _diagnosis_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(85598);
/* harmony import */ var _members_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(43384);








function waitOf(state, index, facts) {
    const { members, displaced, finishing, recovering } = state;
    const troubled = displaced.filter(({ sample }) => index.remainingPods(sample).some((pod) => pod.node && (0,_model_unready_js__WEBPACK_IMPORTED_MODULE_1__/* .isInTrouble */ .ZA)(pod)));
    const cordoned = members.filter(({ id }) => facts.notReady.get(id) === _members_js__WEBPACK_IMPORTED_MODULE_4__/* .FOREIGN_CORDON */ .X$).map(_diagnosis_js__WEBPACK_IMPORTED_MODULE_3__/* .nameOf */ .Vb);
    const wait = waitForMoved(troubled, state, index) ??
        waitForDrains(state, index, facts.refusals) ??
        waitForSteps(state, facts) ??
        waitForMachines(state, facts) ??
        waitForMoved(displaced, state, index) ??
        (cordoned.length > 0 ? `${_members_js__WEBPACK_IMPORTED_MODULE_4__/* .FOREIGN_CORDON */ .X$} from ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_5__/* .listNames */ .Zv)(cordoned)}` : waitForHealthOf(recovering));
    if (wait)
        return wait;
    const owners = (pods) => (0,_util_text_js__WEBPACK_IMPORTED_MODULE_5__/* .listNames */ .Zv)((0,_util_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .unique */ .Am)(pods.map((pod) => pod.owner)).sort());
    if (finishing.size > 0)
        return `${owners(index.cluster.pods.filter(({ uid }) => finishing.has(uid)))} to finish`;
    const staying = members.flatMap(({ old, node }) => (old ? index.notYetEvicted(node) : []));
    return staying.length > 0
        ? `room on other nodes: not all pods of ${owners(staying)} have a node to go to`
        : 'disruption budgets to allow the last moves';
}
const waitForWorkload = (sample, state, index) => `${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(sample.owner)}: ${(0,_diagnosis_js__WEBPACK_IMPORTED_MODULE_3__/* .whyShort */ .z3)(sample, state, index)}`;
function waitForHealthOf(recovering) {
    const first = recovering.find(({ fault }) => fault) ?? recovering[0];
    return first && `${(0,_model_operator_js__WEBPACK_IMPORTED_MODULE_7__/* .titleOf */ .Gg)(first.guarded)} to be healthy${first.fault ? `: ${first.fault}` : ' again'}`;
}
function waitForMoved(displaced, state, index) {
    const first = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .minBy */ .wq)(displaced, ({ since }) => since);
    return first && waitForWorkload(first.sample, state, index);
}
function waitForDrains(state, index, refusals) {
    const { members, finishing, tracker } = state;
    const pods = members
        .flatMap(({ stage, node }) => (stage === 'draining' ? index.drainablePods(node) : []))
        .filter(({ uid }) => !finishing.has(uid));
    const staying = pods.filter((pod) => !index.isLeaving(pod) || (!pod.terminating && refusals.has(pod.uid)));
    const displacedOf = (pod) => (refusals.has(pod.uid) ? undefined : tracker.displaced.get((0,_model_workloads_js__WEBPACK_IMPORTED_MODULE_2__/* .ownerKey */ .lf)(pod)));
    const moved = staying.flatMap((pod) => displacedOf(pod) ?? []);
    if (moved.length > 0)
        return waitForMoved(moved, state, index);
    const [short] = (0,_diagnosis_js__WEBPACK_IMPORTED_MODULE_3__/* .shortAlready */ .dl)(staying, state, index);
    if (short)
        return `${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(short.owner)} to have a pod to spare: ${(0,_diagnosis_js__WEBPACK_IMPORTED_MODULE_3__/* .whyShort */ .z3)(short, state, index)}`;
    const operators = staying.flatMap((pod) => index.guardedOf(pod) ?? []).map(_model_operator_js__WEBPACK_IMPORTED_MODULE_7__/* .titleOf */ .Gg);
    if (operators.length > 0)
        return `${(0,_util_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .unique */ .Am)(operators).sort().slice(0, 3).join(' and ')} to let go of the node`;
    const pod = staying.find((each) => refusals.has(each.uid) || (0,_diagnosis_js__WEBPACK_IMPORTED_MODULE_3__/* .exhaustedBudgets */ .wG)(each, index).length > 0) ?? pods[0];
    if (!pod)
        return undefined;
    const name = (0,_util_text_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)((0,_model_cluster_js__WEBPACK_IMPORTED_MODULE_0__/* .qualifiedName */ .OL)(pod));
    const why = (0,_diagnosis_js__WEBPACK_IMPORTED_MODULE_3__/* .whyPodStays */ .KP)(pod, false, state, index, refusals) ??
        (index.isLeaving(pod) ? `${name} is still stopping` : `no other node can take ${name} yet`);
    return `nodes to drain: on ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(pod.node ?? '')}, ${why}`;
}
function waitForSteps({ members, policy }, facts) {
    const { followingUp = [], loadBalancerDelay = 0 } = facts;
    const at = (stage) => (0,_util_text_js__WEBPACK_IMPORTED_MODULE_5__/* .listNames */ .Zv)(members.filter((member) => member.stage === stage).map(_diagnosis_js__WEBPACK_IMPORTED_MODULE_3__/* .nameOf */ .Vb));
    if (at('preparing'))
        return waitForCommand('beforeNode', at('preparing'));
    if (followingUp.length > 0)
        return waitForCommand('afterNode', (0,_util_text_js__WEBPACK_IMPORTED_MODULE_5__/* .listNames */ .Zv)(followingUp));
    if (!at('releasing'))
        return undefined;
    const release = policy.inPlace ? 'nodes to be upgraded' : 'volumes to detach';
    return `${loadBalancerDelay > 0 ? 'load balancers to drop the drained nodes, and ' : ''}${release}: ${at('releasing')}`;
}
const waitForCommand = (key, nodes) => `the command ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(key)}: it runs for ${nodes}`;
function waitForMachines({ members, desired }, { notReady, launchFailure }) {
    const isMissing = members.length < desired;
    if (isMissing && launchFailure)
        return `new machines to launch: ${launchFailure}`;
    const [id, reason] = [...notReady].find(([, each]) => each !== _members_js__WEBPACK_IMPORTED_MODULE_4__/* .FOREIGN_CORDON */ .X$) ?? [];
    if (id && reason)
        return `new nodes: ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(id)} waits for ${reason}`;
    return isMissing ? 'new machines to launch' : undefined;
}


/***/ }),

/***/ 41890:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ WorkTimer)
/* harmony export */ });
class WorkTimer {
    seconds;
    since;
    nextAt = Infinity;
    constructor(seconds, since = new Map()) {
        this.seconds = seconds;
        this.since = since;
    }
    update(members, index, now) {
        const work = members
            .flatMap(({ old, ready, node }) => (old && ready ? index.notYetEvicted(node) : []))
            .filter((pod) => index.isWork(pod));
        const waited = work.map(({ uid }) => [uid, this.since.get(uid) ?? now]);
        this.since.clear();
        for (const [uid, since] of waited)
            this.since.set(uid, since);
        const running = waited.filter(([, since]) => since + this.seconds * 1000 > now);
        this.nextAt = running.reduce((first, [, since]) => Math.min(first, since + this.seconds * 1000), Infinity);
        return new Set(running.map(([uid]) => uid));
    }
}


/***/ })

};
