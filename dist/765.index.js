export const id = 765;
export const ids = [765,265,507,301];
export const modules = {

/***/ 51765:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runAction: () => (/* binding */ runAction)
});

// EXTERNAL MODULE: ./build/bundle/commands/apply.js + 2 modules
var apply = __webpack_require__(22507);
// EXTERNAL MODULE: ./build/bundle/commands/brake.js + 1 modules
var brake = __webpack_require__(54301);
// EXTERNAL MODULE: ./build/bundle/rollout/locked-cluster.js + 3 modules
var locked_cluster = __webpack_require__(53509);
// EXTERNAL MODULE: ./build/bundle/rollout/restore.js
var restore = __webpack_require__(60233);
// EXTERNAL MODULE: ./build/bundle/rollout/stops.js
var stops = __webpack_require__(72142);
// EXTERNAL MODULE: ./build/bundle/util/clock.js
var clock = __webpack_require__(41400);
// EXTERNAL MODULE: ./build/bundle/commands/connect.js
var connect = __webpack_require__(66726);
;// CONCATENATED MODULE: ./build/bundle/commands/clean-up.js





const LONGEST_MILLISECONDS = 4 * 60_000;
const DIED = { result: 'paused', reason: 'died', message: 'The run ended before the rollout did.' };
async function cleanUpCluster(request) {
    const observer = () => undefined;
    const signal = AbortSignal.timeout(LONGEST_MILLISECONDS);
    const clients = await (0,connect/* connect */.Ng)(request);
    const session = await locked_cluster/* LockedCluster */.L.open(clients, { ...(await (0,connect/* adaptTarget */.Kl)(request, clients)), observer, signal, allow: [] }, clock/* systemClock */.m);
    try {
        const { cancelled, run } = request;
        const { digest } = request.declaration;
        const why = cancelled ? stops/* CANCELLED */.gD : DIED;
        await session.journal.update((journal) => {
            const { rollout } = journal;
            if (cancelled && rollout?.digest !== digest)
                journal.cancelled = { digest, run };
            if (rollout && (!rollout.stopped || (cancelled && rollout.stopped.result === 'paused')))
                rollout.stopped = why;
        });
        if (!session.journal.current.rollout)
            return [];
        await (0,restore/* unmarkNodes */.Y1)(session);
        return await (0,restore/* recover */.lj)(session, await session.observe(false), why);
    }
    finally {
        await session.close();
    }
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./build/bundle/model/brake.js
var model_brake = __webpack_require__(84772);
// EXTERNAL MODULE: ./build/bundle/model/errors.js
var errors = __webpack_require__(87656);
// EXTERNAL MODULE: ./build/bundle/model/groups.js
var model_groups = __webpack_require__(19643);
// EXTERNAL MODULE: ./build/bundle/providers/index.js + 180 modules
var providers = __webpack_require__(3755);
// EXTERNAL MODULE: ./build/bundle/rollout/phase-context.js
var phase_context = __webpack_require__(17078);
// EXTERNAL MODULE: ./build/bundle/rollout/recorder.js
var recorder = __webpack_require__(49173);
;// CONCATENATED MODULE: ./build/bundle/rollout/early-hold.js





function holdEarly(locked, snapshot) {
    return withCheckpoints(locked, snapshot, async (run) => {
        for (const group of (0,model_groups/* managedGroups */.KH)(locked.declaration, snapshot))
            await (0,providers/* nodeProvider */.ov)(group.declared.provider).hold(run, group);
    });
}
async function releaseEarlyHold(locked, snapshot) {
    const { declaration, journal } = locked;
    const { held, last } = journal.current;
    if (!held)
        return [];
    const isApplied = last?.digest === declaration.digest && snapshot.controlPlane.version === declaration.version;
    const leftovers = await withCheckpoints(locked, snapshot, (run) => (0,restore/* restoreAll */.IP)(locked, isApplied ? { ...run, declaration: { ...run.declaration, nodeGroups: [] } } : run));
    if (leftovers.length === 0)
        await journal.update((current) => (current.held = undefined));
    return leftovers;
}
async function withCheckpoints(locked, snapshot, work) {
    const { declaration, journal, clock, observer } = locked;
    const { version } = snapshot.controlPlane;
    const wasOpen = journal.current.rollout !== null;
    await journal.update((current) => {
        const { groups } = (current.rollout ??= {
            digest: declaration.digest,
            target: declaration.version,
            direction: 'forward',
            startedAt: clock.now(),
            from: version,
            prepared: false,
            images: {},
            forced: {},
            open: [],
            ...(current.held ?? { groups: [], memory: {} })
        });
        current.held = undefined;
        for (const { name, provider, selector, options } of (0,model_groups/* managedGroups */.KH)(declaration, snapshot).map((each) => each.declared))
            if (!groups.some((known) => known.name === name))
                groups.push({ name, provider, selector, options });
    });
    try {
        return await work((0,phase_context/* phaseContextOf */.g)(locked, { ...snapshot, journal: journal.current }, (0,recorder/* outsidePhases */.Q)(observer), version));
    }
    finally {
        await journal.update((current) => {
            if (wasOpen || !current.rollout)
                return;
            current.held = { groups: current.rollout.groups, memory: current.rollout.memory };
            current.rollout = null;
        });
    }
}

// EXTERNAL MODULE: ./build/bundle/rollout/journal.js
var journal = __webpack_require__(94504);
// EXTERNAL MODULE: ./build/bundle/rollout/lock.js
var lock = __webpack_require__(69560);
;// CONCATENATED MODULE: ./build/bundle/commands/hold.js










const hold_LONGEST_MILLISECONDS = 10 * 60_000;
async function holdCluster(request) {
    const clients = await (0,connect/* connect */.Ng)(request);
    const { heldFor: before = [], held } = (await (0,journal/* readJournal */.a0)(clients.kube)) ?? {};
    const pulls = await request.choose(before);
    if (!pulls || (pulls.length + before.length === 0 && !held))
        return [];
    const holder = { id: lock/* BRIEF_HOLDER */.Qq + (0,external_node_crypto_.randomUUID)(), description: request.description };
    const signal = AbortSignal.timeout(hold_LONGEST_MILLISECONDS);
    const options = { ...(await (0,connect/* adaptTarget */.Kl)(request, clients)), holder, signal, allow: [] };
    let session;
    try {
        session = await locked_cluster/* LockedCluster */.L.open(clients, options, clock/* systemClock */.m);
    }
    catch (error) {
        if (!(error instanceof errors/* Refusal */.P_) || pulls.some((pull) => !before.includes(pull)))
            throw error;
        return [error.message];
    }
    try {
        const snapshot = await session.observe(false);
        (0,stops/* requireEssentials */.Xh)(snapshot);
        await session.journal.update((journal) => {
            const added = (journal.heldFor ?? []).filter((pull) => ![...before, ...pulls].includes(pull));
            journal.heldFor = [...pulls, ...added];
        });
        if (session.journal.current.heldFor?.length === 0) {
            const { pause } = session.brake.found;
            return pause ? [`The hold stays. ${(0,model_brake/* pausedBy */.kS)(pause).cause}`] : await releaseEarlyHold(session, snapshot);
        }
        await holdEarly(session, snapshot);
        return [];
    }
    finally {
        await session.close();
    }
}

// EXTERNAL MODULE: ./build/bundle/commands/plan.js
var plan = __webpack_require__(265);
// EXTERNAL MODULE: ./build/bundle/commands/rollback.js + 1 modules
var rollback = __webpack_require__(54629);
// EXTERNAL MODULE: ./build/bundle/commands/snapshot.js
var snapshot = __webpack_require__(18130);
// EXTERNAL MODULE: ./build/bundle/commands/status.js
var commands_status = __webpack_require__(76992);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 14 modules
var core = __webpack_require__(96421);
// EXTERNAL MODULE: ./node_modules/@actions/github/lib/github.js + 22 modules
var github = __webpack_require__(92413);
// EXTERNAL MODULE: ./build/bundle/util/retry.js
var retry = __webpack_require__(59716);
// EXTERNAL MODULE: ./build/bundle/util/text.js
var util_text = __webpack_require__(37775);
;// CONCATENATED MODULE: ./build/bundle/clients/github/api.js





class GitHubError extends errors/* Failure */.HR {
    kind;
    constructor(cause, nextStep, kind) {
        super(cause, nextStep);
        this.kind = kind;
    }
}
const isGitHubError = (error, ...kinds) => error instanceof GitHubError && kinds.includes(error.kind);
const GRAPHQL_STATUSES = { FORBIDDEN: 403, NOT_FOUND: 404, RATE_LIMITED: 429 };
const ATTEMPTS = 3;
const TIMEOUT = 30_000;
const LONGEST_WAIT = 60_000;
class GitHubApi {
    repo;
    octokit;
    quietUntil = 0;
    constructor({ token, apiUrl, repository }) {
        const [owner = '', repo = ''] = repository.split('/');
        this.repo = { owner, repo };
        this.octokit = token ? (0,github/* getOctokit */.Q)(token, { baseUrl: apiUrl, userAgent: 'skewless' }) : undefined;
        this.octokit?.hook.before('request', (options) => {
            options.request = { ...options.request, signal: AbortSignal.timeout(TIMEOUT) };
        });
    }
    async call(call, send) {
        const { octokit } = this;
        if (!octokit)
            throw explain(call, 'forbidden', `${(0,util_text/* code */.aY)('github-token')} is empty`);
        const sendOnce = async () => {
            const wait = this.quietUntil - Date.now();
            if (wait > LONGEST_WAIT)
                throw explain(call, 'limited', 'the rate limit is used up');
            if (wait > 0)
                await (0,clock/* sleep */.y)(wait);
            try {
                return await send(octokit);
            }
            catch (error) {
                const kind = kindOf(error);
                if (kind === 'limited')
                    this.quietUntil = limitEnd(error);
                throw explain(call, kind, reasonOf(error));
            }
        };
        const mayPass = (error) => isGitHubError(error, 'limited')
            ? this.quietUntil - Date.now() <= LONGEST_WAIT
            : isGitHubError(error, 'unavailable') && !call.creates;
        return (0,retry/* retry */.L)(sendOnce, { when: mayPass, pauses: [320, 2000], attempts: call.once ? 1 : ATTEMPTS });
    }
    async find(call, send) {
        try {
            return await this.call(call, send);
        }
        catch (error) {
            if (isGitHubError(error, 'missing'))
                return undefined;
            throw error;
        }
    }
}
function kindOf(error) {
    const status = error.status ?? GRAPHQL_STATUSES[error.errors?.[0]?.type ?? ''] ?? 500;
    const headers = error.response?.headers ?? {};
    const spent = headers['retry-after'] !== undefined || headers['x-ratelimit-remaining'] === '0';
    if (status === 429 || (status === 403 && (spent || /rate limit/i.test((0,errors/* messageOf */.bD)(error)))))
        return 'limited';
    if (status === 401 || status === 403)
        return 'forbidden';
    if (status === 404)
        return 'missing';
    return status >= 500 ? 'unavailable' : 'rejected';
}
const reasonOf = (error) => error.message || `status ${error.status ?? 'unknown'}`;
function limitEnd({ response }) {
    const headers = response?.headers ?? {};
    if (headers['retry-after'] !== undefined)
        return Date.now() + Number(headers['retry-after']) * 1000;
    return headers['x-ratelimit-remaining'] === '0'
        ? Number(headers['x-ratelimit-reset']) * 1000
        : Date.now() + LONGEST_WAIT;
}
function explain({ to, needs }, kind, reason) {
    const grant = `Give the job ${(0,util_text/* code */.aY)(needs)} under ${(0,util_text/* code */.aY)('permissions')}.`;
    const nextSteps = {
        forbidden: grant,
        missing: `Check that it exists, and that the job has ${(0,util_text/* code */.aY)(needs)}.`,
        rejected: 'Correct what the message names, and run it again.',
        limited: 'Run it again when the rate limit has reset.',
        unavailable: 'Run it again when GitHub can be reached.'
    };
    return new GitHubError(`GitHub would not ${to}: ${reason.replace(/\.?( - https?:\S+)?$/, '')}.`, nextSteps[kind], kind);
}

;// CONCATENATED MODULE: ./build/bundle/clients/github/actions.js

const TASK = 'skewless';
class Actions {
    api;
    constructor(api) {
        this.api = api;
    }
    async dispatch(workflow, ref, inputs) {
        await this.api.call({ to: 'start the next run', needs: 'actions: write', creates: true }, ({ rest }) => rest.actions.createWorkflowDispatch({ ...this.api.repo, workflow_id: workflow, ref, inputs }));
    }
    async attempt(url) {
        const [, id, number] = /\/runs\/(\d+)\/attempts\/(\d+)$/.exec(url) ?? [];
        if (!id)
            return undefined;
        try {
            const { data } = await this.api.call({ to: 'read a workflow run', needs: 'actions: read' }, ({ rest }) => rest.actions.getWorkflowRunAttempt({ ...this.api.repo, run_id: Number(id), attempt_number: Number(number) }));
            return { createdAt: Date.parse(data.created_at), conclusion: data.conclusion ?? undefined };
        }
        catch (error) {
            if (isGitHubError(error, 'forbidden', 'missing'))
                return undefined;
            throw error;
        }
    }
    async deployments(environment) {
        const { data } = await this.api.call({ to: 'list deployments', needs: 'deployments: read' }, ({ rest }) => rest.repos.listDeployments({ ...this.api.repo, environment, task: TASK, per_page: 100 }));
        return data
            .toSorted((a, b) => b.id - a.id)
            .map(({ creator, created_at, payload }) => ({
            author: creator?.login ?? '',
            at: Date.parse(created_at),
            payload
        }));
    }
    async addDeployment({ environment, commit, payload, state, logUrl }) {
        const { repo } = this.api;
        await this.api.call({ to: 'record the deployment', needs: 'deployments: write', creates: true }, async ({ rest }) => {
            const { data } = await rest.repos.createDeployment({
                ...repo,
                ref: commit,
                task: TASK,
                environment,
                payload,
                auto_merge: false,
                required_contexts: []
            });
            if ('id' in data)
                await rest.repos.createDeploymentStatus({ ...repo, deployment_id: data.id, state, log_url: logUrl });
        });
    }
}

;// CONCATENATED MODULE: ./build/bundle/clients/github/git.js

const MAX_COMPARED_FILES = 300;
const changedPaths = (files) => files.flatMap(({ filename, previous_filename }) => [filename, previous_filename ?? []].flat());
function ignoreLargeDiff(error) {
    if (!/diff (is taking too long|exceeded the maximum)/.test((0,errors/* messageOf */.bD)(error)))
        throw error;
    return undefined;
}
class Git {
    api;
    constructor(api) {
        this.api = api;
    }
    async defaultBranch() {
        const { data } = await this.api.call({ to: 'describe the repository', needs: 'contents: read' }, ({ rest }) => rest.repos.get(this.api.repo));
        return data.default_branch;
    }
    async tip(branch) {
        const reply = await this.api.find({ to: 'show the branch', needs: 'contents: read' }, ({ rest }) => rest.git.getRef({ ...this.api.repo, ref: `heads/${branch}` }));
        return reply?.data.object.sha;
    }
    async read(path, ref) {
        const call = { to: 'show a file', needs: 'contents: read' };
        const reply = await this.api.find(call, ({ rest }) => rest.repos.getContent({ ...this.api.repo, path, ref }));
        const data = reply?.data;
        if (Array.isArray(data))
            return data.map(({ name, type, sha }) => ({ name, blob: type === 'file' ? sha : undefined }));
        if (data?.type !== 'file')
            return undefined;
        if (data.encoding === 'base64')
            return Buffer.from(data.content, 'base64');
        const blob = await this.api.call(call, ({ rest }) => rest.git.getBlob({ ...this.api.repo, file_sha: data.sha }));
        return Buffer.from(blob.data.content, 'base64');
    }
    async history(from, path, limit) {
        const { data } = await this.api.call({ to: 'list commits', needs: 'contents: read' }, ({ rest }) => rest.repos.listCommits({ ...this.api.repo, sha: from, path, per_page: limit }));
        return data.map(({ sha, parents, commit }) => ({
            sha,
            parent: parents[0]?.sha,
            message: commit.message
        }));
    }
    async isAhead(base, head) {
        return (await this.compare(base, head, 2))?.status === 'ahead';
    }
    async changedFiles(base, head) {
        const { status, files } = (await this.compare(base, head, 1).catch(ignoreLargeDiff)) ?? {};
        return status === 'ahead' && files && files.length < MAX_COMPARED_FILES ? changedPaths(files) : undefined;
    }
    async compare(base, head, page) {
        const reply = await this.api.find({ to: 'compare two commits', needs: 'contents: read' }, ({ rest }) => rest.repos.compareCommitsWithBasehead({ ...this.api.repo, basehead: `${base}...${head}`, page, per_page: 1 }));
        return reply?.data;
    }
    async replaceBranch(branch, { parent, message, files }) {
        const { repo } = this.api;
        const exists = (await this.tip(branch)) !== undefined;
        await this.api.call({ to: 'take the commit', needs: 'contents: write', creates: !exists }, async ({ rest }) => {
            const entries = [];
            for (const { path, bytes, executable } of files) {
                const content = Buffer.from(bytes).toString('base64');
                const blob = await rest.git.createBlob({ ...repo, content, encoding: 'base64' });
                entries.push({ path, mode: executable ? '100755' : '100644', type: 'blob', sha: blob.data.sha });
            }
            const base = await rest.git.getCommit({ ...repo, commit_sha: parent });
            const tree = await rest.git.createTree({ ...repo, base_tree: base.data.tree.sha, tree: entries });
            const { data } = await rest.git.createCommit({ ...repo, message, tree: tree.data.sha, parents: [parent] });
            if (exists)
                await rest.git.updateRef({ ...repo, ref: `heads/${branch}`, sha: data.sha, force: true });
            else
                await rest.git.createRef({ ...repo, ref: `refs/heads/${branch}`, sha: data.sha });
        });
    }
}

;// CONCATENATED MODULE: ./build/bundle/clients/github/pulls.js




const EDITOR_QUERY = 'query ($id: ID!) { node(id: $id) { ... on IssueComment { body lastEditedAt editor { __typename login } } } }';
const MAX_LISTED_FILES = 3000;
const LONGEST_INDEX_LAG = 3 * 60_000;
const toPull = (raw) => ({
    number: raw.number,
    title: raw.title,
    head: raw.head.sha,
    base: raw.base.ref,
    open: raw.state === 'open',
    draft: raw.draft ?? false,
    fromFork: raw.head.repo?.id !== raw.base.repo.id,
    mergedAt: raw.merged_at ? Date.parse(raw.merged_at) : undefined,
    mergeCommit: raw.merged_at ? (raw.merge_commit_sha ?? raw.head.sha) : undefined,
    mergedBy: raw.merged_by?.type === 'User' ? raw.merged_by.login : undefined
});
const toComment = (raw) => ({
    id: raw.id,
    nodeId: raw.node_id,
    author: raw.user?.login ?? '',
    body: raw.body ?? '',
    url: raw.html_url
});
class Pulls {
    api;
    constructor(api) {
        this.api = api;
    }
    async user() {
        try {
            const { data } = await this.api.call({ to: 'say whose token it is', needs: 'contents: read' }, ({ rest }) => rest.users.getAuthenticated());
            return data.login;
        }
        catch (error) {
            if (isGitHubError(error, 'forbidden', 'missing'))
                return undefined;
            throw error;
        }
    }
    async get(number) {
        const reply = await this.api.find({ to: `show pull request ${number}`, needs: 'pull-requests: read' }, ({ rest }) => rest.pulls.get({ ...this.api.repo, pull_number: number }));
        return reply && toPull(reply.data);
    }
    async files(number) {
        const files = await this.api
            .find({ to: 'list the changed files', needs: 'pull-requests: read' }, (octokit) => octokit.paginate(octokit.rest.pulls.listFiles, { ...this.api.repo, pull_number: number, per_page: 100 }))
            .catch(ignoreLargeDiff);
        return files?.length && files.length < MAX_LISTED_FILES ? changedPaths(files) : undefined;
    }
    async findByMergedCommit(commit, branch) {
        return (await this.associatedWith(commit)).find((pull) => pull.mergeCommit !== undefined && pull.base === branch);
    }
    async awaitRecentMerges(branch) {
        const query = { base: branch, state: 'closed', sort: 'updated', direction: 'desc' };
        const { data } = await this.api.call({ to: 'list pull requests', needs: 'pull-requests: read' }, ({ rest }) => rest.pulls.list({ ...this.api.repo, ...query }));
        for (const { merged_at: mergedAt, merge_commit_sha: commit } of data) {
            if (!mergedAt || !commit)
                continue;
            const deadline = Math.min(Date.parse(mergedAt), Date.now()) + LONGEST_INDEX_LAG;
            for (let attempt = 0; Date.now() < deadline && (await this.associatedWith(commit)).length === 0; attempt++)
                await (0,clock/* sleep */.y)((0,retry/* backoff */.J)(attempt, 500, 15_000));
        }
    }
    async associatedWith(commit) {
        const pulls = await this.api.call({ to: 'list the pull requests of a commit', needs: 'pull-requests: read' }, (octokit) => octokit.paginate(octokit.rest.repos.listPullRequestsAssociatedWithCommit, {
            ...this.api.repo,
            commit_sha: commit,
            per_page: 100
        }));
        return pulls.map(toPull);
    }
    async listOpen(base) {
        const pulls = await this.api.call({ to: 'list pull requests', needs: 'pull-requests: read' }, (octokit) => octokit.paginate(octokit.rest.pulls.list, { ...this.api.repo, base, state: 'open', per_page: 100 }));
        return pulls.map(toPull);
    }
    async setStatus(sha, { name, state, description, url }) {
        await this.api.call({ to: 'take the status', needs: 'statuses: write' }, ({ rest }) => rest.repos.createCommitStatus({ ...this.api.repo, sha, state, description, context: name, target_url: url }));
    }
    async listFromBranch(branch) {
        const { data } = await this.api.call({ to: 'list pull requests', needs: 'pull-requests: read' }, ({ rest }) => rest.pulls.list({ ...this.api.repo, head: `${this.api.repo.owner}:${branch}`, state: 'all', per_page: 100 }));
        return data.map(toPull);
    }
    async open(pull) {
        const { data } = await this.api.call({ to: 'open a pull request', needs: 'pull-requests: write', creates: true }, ({ rest }) => rest.pulls.create({ ...this.api.repo, ...pull }));
        return toPull(data);
    }
    async update(number, text) {
        await this.api.call({ to: `edit pull request ${number}`, needs: 'pull-requests: write' }, ({ rest }) => rest.pulls.update({ ...this.api.repo, pull_number: number, ...text }));
    }
    async comments(number) {
        const comments = await this.api.call({ to: 'list the comments', needs: 'pull-requests: read' }, (octokit) => octokit.paginate(octokit.rest.issues.listComments, { ...this.api.repo, issue_number: number, per_page: 100 }));
        return comments.map(toComment);
    }
    async latest({ nodeId }) {
        const reply = await this.api.call({ to: 'say who edited the comment', needs: 'pull-requests: read' }, (octokit) => octokit.graphql(EDITOR_QUERY, { id: nodeId }));
        const { body = '', editor, lastEditedAt } = reply.node ?? {};
        if (lastEditedAt && !editor)
            return { body, editor: 'ghost' };
        return { body, editor: editor?.__typename === 'Bot' ? `${editor.login}[bot]` : editor?.login };
    }
    async deleteComment(id) {
        await this.api.find({ to: 'delete the comment', needs: 'pull-requests: write' }, ({ rest }) => rest.issues.deleteComment({ ...this.api.repo, comment_id: id }));
    }
    async addComment(number, body) {
        const { data } = await this.api.call({ to: 'take the comment', needs: 'pull-requests: write', creates: true }, ({ rest }) => rest.issues.createComment({ ...this.api.repo, issue_number: number, body }));
        return toComment(data);
    }
    async editComment(id, body, { once = false } = {}) {
        const reply = await this.api.find({ to: 'edit the comment', needs: 'pull-requests: write', once }, ({ rest }) => rest.issues.updateComment({ ...this.api.repo, comment_id: id, body }));
        return reply && toComment(reply.data);
    }
}

;// CONCATENATED MODULE: ./build/bundle/clients/github/index.js




function connectGitHub(settings) {
    const api = new GitHubApi(settings);
    return { git: new Git(api), pulls: new Pulls(api), actions: new Actions(api) };
}

// EXTERNAL MODULE: ./build/bundle/commands/secrets.js
var secrets = __webpack_require__(47573);
// EXTERNAL MODULE: ./build/bundle/report/privacy.js
var privacy = __webpack_require__(60128);
;// CONCATENATED MODULE: ./build/bundle/github/context.js
const HOW = {
    push: 'merge',
    workflow_dispatch: 'dispatch',
    schedule: 'schedule'
};
function actorOf(context) {
    const { event, actor, triggeringActor, isRerun, continuation, runUrl, sha } = context;
    const how = isRerun ? 're-run' : continuation > 0 ? 'continuation' : (HOW[event] ?? 'event');
    return { who: triggeringActor ?? actor ?? 'someone', how, url: runUrl, commit: sha };
}
const attemptOf = ({ runUrl, attempt }) => `${runUrl}/attempts/${attempt}`;
const isAskedByPerson = ({ event, isRerun, byPerson, triggeringActor }) => isRerun ? triggeringActor?.endsWith('[bot]') === false : event === 'workflow_dispatch' && byPerson;
const dispatcherOf = (context) => isAskedByPerson(context) ? context.triggeringActor : undefined;

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./build/bundle/config/load.js + 12 modules
var load = __webpack_require__(286);
// EXTERNAL MODULE: ./build/bundle/model/owned.js
var model_owned = __webpack_require__(69382);
// EXTERNAL MODULE: ./build/bundle/platforms/index.js + 13 modules
var platforms = __webpack_require__(24735);
// EXTERNAL MODULE: ./build/bundle/util/collections.js
var collections = __webpack_require__(9323);
;// CONCATENATED MODULE: ./build/bundle/github/declarations.js









function loadFromCheckout({ context: { workspace } }, file, source) {
    return (0,load/* loadDeclaration */.tF)(file, { cwd: workspace, root: workspace, source });
}
function cachingReader(git) {
    const at = (0,collections/* memoize */.Bj)((commit) => (0,collections/* memoize */.Bj)((path) => git.read(path, commit)));
    const blobs = new Map();
    return {
        async read(path, commit) {
            const folder = path === '' ? undefined : await at(commit)(path.split('/').slice(0, -1).join('/'));
            const blob = Array.isArray(folder) ? folder.find(({ name }) => name === external_node_path_.posix.basename(path))?.blob : undefined;
            if (blob === undefined)
                return at(commit)(path);
            if (!blobs.has(blob))
                blobs.set(blob, at(commit)(path));
            return blobs.get(blob);
        }
    };
}
function withOwnPlan({ github: { git }, context }, { plannedFrom, versionSource }) {
    const isPlan = (path) => plannedFrom !== undefined && path === versionSource.file;
    return {
        read: async (path, commit) => (await git.read(path, commit)) ?? (isPlan(path) ? (0,promises_.readFile)((0,external_node_path_.join)(context.workspace, path)) : undefined)
    };
}
async function loadAtCommit(job, file, commit, reader = job.github.git) {
    const readErrors = [];
    const entry = (path) => reader.read(path, commit).catch((error) => {
        readErrors.push(error);
        throw error;
    });
    const source = {
        read: (path) => entry(path).then((found) => (Array.isArray(found) ? undefined : found)),
        list: (folder) => entry(folder).then((found) => (Array.isArray(found) ? found.map(({ name }) => name) : []))
    };
    try {
        return await loadFromCheckout(job, file, source);
    }
    catch (error) {
        if (readErrors.length === 0 && error instanceof errors/* InputError */.dz)
            return undefined;
        throw readErrors[0] ?? error;
    }
}
function loadEdited(job, file, edited) {
    const { workspace } = job.context;
    return loadFromCheckout(job, file, {
        read: async (path) => edited.get(path) ?? (await (0,promises_.readFile)((0,external_node_path_.join)(workspace, path)).catch(() => undefined)),
        list: (folder) => (0,promises_.readdir)((0,external_node_path_.join)(workspace, folder)).catch(() => [])
    });
}
const NOT_SETTINGS = [
    'file',
    'files',
    'root',
    'digest',
    'formerDigest',
    'plannedFrom',
    'versionSource',
    'assumesPlatform',
    'warnings',
    'flags'
];
function changedSettings(before, after) {
    const settingsOf = ({ groupDefaults: { image, rollout, versions }, parallelGroups, groupOrder, sourceObjects, owned = model_owned/* NOTHING_OWNED */.Ir, sources, platform, clouds, ...rest }) => ({
        ...rest,
        ...Object.fromEntries(platforms/* CLOUDS */.J.map(({ name }) => [name, clouds[name] ?? {}])),
        image,
        rollout: { ...rollout, parallelGroups, groupOrder },
        'version.from': { versions, sourceObjects, platform, pins: (0,model_owned/* pinnedValues */.R_)({ ...owned, objects: [] }) },
        sources: [sources, (0,model_owned/* pinnedValues */.R_)({ ...model_owned/* NOTHING_OWNED */.Ir, objects: owned.objects })]
    });
    const [a, b] = [settingsOf(before), settingsOf(after)];
    return (0,collections/* unique */.Am)([...Object.keys(a), ...Object.keys(b)]).filter((key) => !NOT_SETTINGS.includes(key) && !(0,external_node_util_.isDeepStrictEqual)(a[key], b[key]));
}
async function addWithPredecessors(job, declaration, known, path = []) {
    const { file } = declaration;
    if (path.includes(file)) {
        const cycle = [...path.slice(path.indexOf(file)), file].map(util_text/* code */.aY).join(' comes after ');
        throw new errors/* InputError */.dz({ message: `${(0,util_text/* code */.aY)('after')} goes round in a circle: ${cycle}.`, at: { file } });
    }
    for (const first of declaration.after) {
        if (!known.has(first.file))
            await addWithPredecessors(job, await loadFromCheckout(job, first.file), known, [...path, file]);
    }
    known.set(file, declaration);
}

;// CONCATENATED MODULE: ./build/bundle/github/output.js

function withNextStep(error) {
    return error instanceof errors/* Failure */.HR ? `${error.message} ${error.nextStep}` : (0,errors/* messageOf */.bD)(error);
}
async function orWarn({ output }, what, work) {
    try {
        return await work();
    }
    catch (error) {
        output.annotate('warning', `${what} ${withNextStep(error)}`);
        return undefined;
    }
}

// EXTERNAL MODULE: ./build/bundle/util/once.js
var once = __webpack_require__(15173);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./build/bundle/formats/files.js
var files = __webpack_require__(15937);
// EXTERNAL MODULE: ./build/bundle/util/paths.js
var util_paths = __webpack_require__(60202);
;// CONCATENATED MODULE: ./build/bundle/github/repository-paths.js







const touches = (changed, paths) => changed.some((file) => paths.some((path) => (0,util_paths/* isInside */.F)(path, file)));
const resolveLinks = (root, file) => (0,files/* wayFrom */.IB)((0,external_node_fs_.realpathSync)(root), (0,external_node_fs_.realpathSync)((0,external_node_path_.resolve)(root, file)));
const configPathsOf = ({ root, file }) => inRepository(root, [file]);
const plannedPathsOf = ({ root, plannedFrom = [] }) => inRepository(root, plannedFrom);
function sourcesOf({ root, file, files, versionSource, sources = [], plannedFrom = [] }) {
    const folder = versionSource.format === 'terraform' ? [(0,external_node_path_.dirname)(versionSource.file)] : [];
    const others = files.filter((each) => !sources.some((source) => (0,util_paths/* isInside */.F)(source, each)));
    return inRepository(root, [file, versionSource.file, ...others, ...folder, ...plannedFrom, ...sources]);
}
function rolloutFilesOf(declaration) {
    const { root, file, files, controlPlane, addons = [], nodeGroups = [] } = declaration;
    const options = [controlPlane, ...addons, ...nodeGroups].map((each) => each.options);
    const checks = (0,model_groups/* groupSettingsOf */.q6)(declaration).map(({ rollout }) => [
        rollout.healthCheck,
        rollout.beforeNode,
        rollout.afterNode
    ]);
    const paths = (0,collections/* unique */.Am)((0,collections/* nestedStrings */.kX)([options, checks]).map(({ text }) => text)).flatMap((text) => {
        const path = (0,external_node_path_.resolve)(root, (0,external_node_path_.dirname)(file), text);
        if (!(0,util_paths/* isInside */.F)(root, path))
            return [];
        if ((0,external_node_path_.isAbsolute)(text))
            return expandPlaceholder(root, path);
        return entryAt(root, path)?.isFile() ? [path] : [];
    });
    const implicit = [
        (0,providers/* controlPlaneProvider */.Zg)(controlPlane.provider).implicitPaths?.(controlPlane.options),
        ...nodeGroups.map((group) => (0,providers/* nodeProvider */.ov)(group.provider).implicitPaths?.(group.options))
    ].flatMap((each) => each ?? []);
    return inRepository(root, [...paths, ...implicit]).filter((path) => !files.includes(path));
}
const entryAt = (root, path) => (0,external_node_fs_.existsSync)(path) && (0,util_paths/* isInside */.F)('', resolveLinks(root, path)) ? (0,external_node_fs_.statSync)(path) : undefined;
function expandPlaceholder(root, path) {
    const start = path.indexOf('{');
    if (start < 0)
        return [path];
    const named = path.slice(0, start + 1);
    const [folder, prefix] = [(0,external_node_path_.dirname)(named), (0,external_node_path_.basename)(named).slice(0, -1)];
    const names = entryAt(root, folder)?.isDirectory() ? (0,external_node_fs_.readdirSync)(folder) : [];
    return names.filter((name) => name.startsWith(prefix)).map((name) => (0,external_node_path_.join)(folder, name));
}
function inRepository(root, paths) {
    const ways = paths.flatMap((given) => {
        const way = (0,files/* wayFrom */.IB)(root, (0,external_node_path_.resolve)(root, given));
        return [way, ...((0,external_node_fs_.existsSync)((0,external_node_path_.join)(root, way)) ? [resolveLinks(root, way)] : [])];
    });
    return (0,collections/* unique */.Am)(ways.filter((way) => (0,util_paths/* isInside */.F)('', way)));
}

// EXTERNAL MODULE: ./build/bundle/model/plan.js
var model_plan = __webpack_require__(82948);
// EXTERNAL MODULE: ./build/bundle/util/hash.js
var hash = __webpack_require__(89708);
;// CONCATENATED MODULE: ./build/bundle/plan/intent.js



const isAbbreviated = (step) => step.startsWith('#');
const abbreviate = (step) => (isAbbreviated(step) ? step : `#${(0,hash/* shortHash */.B)(step, 12)}`);
function intentOf(plan, { digest, patches }) {
    const { cluster, identity, target } = plan;
    return { cluster, identity, target, digest, steps: plan.phases.flatMap((phase) => stepsOf(phase, patches)) };
}
function stepsOf(phase, patches) {
    const fullVersion = patches[phase.version] ?? phase.version;
    switch (phase.kind) {
        case 'prepare':
        case 'verify':
            return [];
        case 'control-plane':
            return [
                `move the control plane to ${fullVersion} with ${(0,util_text/* code */.aY)(phase.provider)}`,
                ...phase.changes.map((change) => `change the control plane at ${phase.version}: ${change}`),
                ...(phase.forced ? [`replace the control plane's up-to-date machines at ${phase.version}`] : [])
            ];
        case 'addons':
            return [`move the add-on ${(0,util_text/* code */.aY)(phase.addon.name)} to ${(0,util_text/* code */.aY)(phase.addon.to)} with ${(0,util_text/* code */.aY)(phase.addon.provider)}`];
        case 'nodes':
            return groupSteps(phase, fullVersion);
        case 'metadata':
            return phase.changes.map(({ action, type, text, group }) => `${action === 'remove' ? 'remove' : 'set'} the ${type} ${(0,util_text/* code */.aY)(text)} in ${(0,util_text/* code */.aY)(group)}`);
    }
}
function groupSteps({ group, version, provider, image, reason }, fullVersion) {
    return [
        `roll ${(0,util_text/* code */.aY)(group)} at ${fullVersion} with ${(0,util_text/* code */.aY)(provider)}`,
        ...(image ? [`give ${(0,util_text/* code */.aY)(group)} at ${version} the image ${describeImage(image)}`] : []),
        ...(reason === 'forced' ? [`replace the up-to-date nodes of ${(0,util_text/* code */.aY)(group)} at ${version}`] : [])
    ];
}
const describeImage = ({ name, ids }) => `${(0,util_text/* code */.aY)(name)} (${(0,hash/* shortHash */.B)(Object.values(ids).toSorted().join(' '), 12)})`;
const isDrift = (phase) => phase.kind === 'nodes' && (phase.reason === 'drift' || (phase.reason === 'resume' && phase.from === phase.version));
function departures(reviewed, { plan, declaration, rollsDrift }) {
    if (reviewed.cluster !== plan.cluster)
        return [`the review was of the cluster ${(0,util_text/* code */.aY)(reviewed.cluster)}`];
    if (reviewed.identity !== undefined && reviewed.identity !== plan.identity)
        return [`the review was of another cluster with the same name`];
    if (reviewed.target !== plan.target)
        return [`it goes to ${plan.target}, and the review was of ${reviewed.target}`];
    const needsReview = (phase) => phase.kind === 'metadata' ? declaration.digest !== reviewed.digest : !(rollsDrift && isDrift(phase));
    const predatesPins = (phase) => (0,model_plan/* isPinned */.T4)(phase) && reviewed.digest === declaration.formerDigest;
    let position = 0;
    return plan.phases
        .filter((phase) => needsReview(phase) && !predatesPins(phase))
        .flatMap((phase) => stepsOf(phase, declaration.patches))
        .flatMap((step) => {
        const forms = [step, abbreviate(step)];
        const found = reviewed.steps.findIndex((other, at) => at >= position && forms.includes(other));
        if (found < 0)
            return [`it would ${step}${reviewed.steps.some((other) => forms.includes(other)) ? ' in another order' : ''}`];
        position = found + 1;
        return [];
    });
}
function planChanged(cluster, message, evidence) {
    return {
        code: 'plan-changed',
        severity: 'blocker',
        subject: cluster,
        message,
        evidence,
        fix: `To approve the plan as it is now, run the workflow by hand with ${(0,util_text/* code */.aY)('mode: apply')}, or merge a pull request that edits the config file.`,
        unacceptable: true
    };
}
function compareWithReview(reviewed, candidate, pull) {
    const found = departures(reviewed, candidate);
    if (found.length === 0)
        return [];
    const more = found.length > 3 ? `; and ${found.length - 3} more` : '';
    const message = `This is not the plan that pull request ${pull} showed: ${found.slice(0, 3).join('; ')}${more}.`;
    const evidence = [
        ...found.map((difference) => `Now: ${difference}`),
        ...reviewed.steps.filter((step) => !isAbbreviated(step)).map((step) => `Reviewed: ${step}`)
    ];
    return [planChanged(candidate.plan.cluster, message, evidence)];
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(17994);
// EXTERNAL MODULE: ./build/bundle/model/version.js
var model_version = __webpack_require__(9551);
// EXTERNAL MODULE: ./build/bundle/report/brief.js
var brief = __webpack_require__(1752);
// EXTERNAL MODULE: ./build/bundle/report/cluster-table.js
var cluster_table = __webpack_require__(58887);
// EXTERNAL MODULE: ./build/bundle/report/detail.js
var report_detail = __webpack_require__(46295);
// EXTERNAL MODULE: ./build/bundle/report/document.js
var report_document = __webpack_require__(43351);
// EXTERNAL MODULE: ./build/bundle/report/escape.js
var report_escape = __webpack_require__(43213);
// EXTERNAL MODULE: ./build/bundle/report/markdown.js
var markdown = __webpack_require__(28239);
// EXTERNAL MODULE: ./build/bundle/report/recap.js
var recap = __webpack_require__(39171);
// EXTERNAL MODULE: ./build/bundle/report/report.js
var report_report = __webpack_require__(32700);
// EXTERNAL MODULE: ./build/bundle/report/sections/findings.js
var findings = __webpack_require__(84359);
// EXTERNAL MODULE: ./build/bundle/report/sections/headline.js
var headline = __webpack_require__(86985);
// EXTERNAL MODULE: ./build/bundle/report/sections/next-step.js
var next_step = __webpack_require__(40619);
// EXTERNAL MODULE: ./build/bundle/report/sections/situation.js
var situation = __webpack_require__(35989);
// EXTERNAL MODULE: ./build/bundle/report/sections/timeline.js
var timeline = __webpack_require__(35706);
;// CONCATENATED MODULE: ./build/bundle/report/combined.js


















const sentences = schemas/* array */.YOg(schemas/* string */.YjP());
const combinedRowSchema = schemas/* object */.Ikc({
    cluster: schemas/* string */.YjP(),
    version: model_version/* minorSchema */.X$.optional(),
    target: model_version/* minorSchema */.X$.optional(),
    supportEnds: schemas/* string */.YjP().optional(),
    extendedSupportEnds: schemas/* string */.YjP().optional(),
    mark: schemas/* enum */.k5n(report_document/* MARK_NAMES */.p5),
    state: schemas/* string */.YjP(),
    figures: schemas/* string */.YjP(),
    isSettled: schemas/* boolean */.zMY(),
    alerts: sentences,
    plan: sentences,
    planUrl: schemas/* string */.YjP().optional(),
    runUrl: schemas/* string */.YjP().optional()
});
const MOST = { alerts: 3, findings: 10, phases: 30 };
const firstOf = (all, most) => [
    ...all.slice(0, most).map((text) => (0,report_escape/* clip */.$Q)(text, 500)),
    ...(all.length > most ? [`And ${all.length - most} more, which the job summary lists.`] : [])
];
function combinedRowOf(report, context, reviewed) {
    const { approvals, notices = [], runUrl } = context;
    const plan = (0,report_report/* planOf */.X)(report);
    const outcome = report.state === 'ended' ? report.outcome : undefined;
    const [mark, state] = (0,headline/* verdictOf */.Vj)(report, 'pull-request');
    const causes = firstOf((0,brief/* causesOf */.cZ)(report, { withFixes: true }), MOST.alerts);
    const warnings = firstOf((0,situation/* launchWarnings */.V)(outcome?.situation, 'pull-request'), MOST.alerts);
    const standstill = report.state === 'planned' ? report.plan.standstill : undefined;
    const next = outcome?.stop ?? (report.state === 'unplanned' && report.stop);
    const isDone = (outcome?.result === 'applied' || outcome?.result === 'unchanged') && outcome.remaining.length === 0;
    const version = outcome?.situation?.controlPlane[0] ?? plan?.current ?? reviewed?.version;
    const { supportEnds, extendedSupportEnds } = [plan && { ...plan, version: plan.current }, reviewed].find((each) => each?.version === version) ?? {};
    return {
        cluster: (0,report_escape/* clip */.$Q)('cluster' in report ? report.cluster : report.state === 'invalid' ? report.file : report.plan.cluster, 150),
        version,
        target: plan?.target ?? reviewed?.target,
        supportEnds,
        extendedSupportEnds,
        mark,
        state,
        figures: report.state === 'applying' ? '' : (0,headline/* figuresOf */.h5)(report).filter(Boolean).join(' · '),
        isSettled: outcome ? isDone : plan?.verdict === 'up-to-date',
        alerts: [
            ...approvals,
            ...(standstill ? [(0,report_escape/* clip */.$Q)((0,model_brake/* asStop */.P1)(standstill).cause, 500)] : []),
            ...warnings,
            ...causes,
            ...(next ? [(0,report_escape/* clip */.$Q)((0,next_step/* nextStep */.sk)(report, 'pull-request'), 800)] : [])
        ],
        plan: report.state === 'planned' ? [...notices, ...planInShort(report.plan)] : (reviewed?.plan ?? []),
        planUrl: report.state === 'planned' ? runUrl : reviewed?.planUrl,
        runUrl: report.state === 'planned' ? undefined : runUrl
    };
}
function planInShort(plan) {
    const told = (lead) => (finding) => `${lead}: ${(0,brief/* findingInShort */.FM)(finding)}`;
    const warnings = (0,findings/* withSeverity */.U_)(plan.findings, 'warning').map(told('Warning'));
    const accepted = plan.findings.filter(({ allowed }) => allowed).map(told('Accepted'));
    const phases = (0,recap/* phaseRecaps */.o9)(plan).map((phase) => phase.title);
    return [...firstOf([...warnings, ...accepted], MOST.findings), ...firstOf(phases, MOST.phases)];
}
const inAWord = ({ state }) => state.replace(/,.*/, '');
const WORST_FIRST = ['failed', 'blocked', 'paused', 'back', 'running', 'warning', 'note', 'good'];
function renderCombined(given, characters, now) {
    const rank = ({ mark }) => WORST_FIRST.indexOf(mark);
    const rows = given.toSorted((a, b) => rank(a) - rank(b) || a.cluster.localeCompare(b.cluster));
    const tally = [...(0,collections/* groupBy */.$z)(rows, inAWord)].map(([state, all]) => `${all.length} ${state}`);
    const head = [
        (0,report_document/* title */.DD)({ mark: rows[0]?.mark ?? 'good' }, `${(0,util_text/* count */.U9)(rows.length, 'cluster')}:`, tally.join(', ')),
        ...(0,cluster_table/* clusterTable */.V)(rows.map((row) => ({ ...row, cluster: (0,util_text/* code */.aY)(row.cluster), state: [{ mark: row.mark }, inAWord(row)] })), now, Infinity),
        ...rows.flatMap(({ mark, cluster, alerts }) => alerts.length > 0 ? [(0,report_document/* paragraph */.FY)({ mark }, { strong: (0,util_text/* code */.aY)(cluster) }), ...(0,report_document/* list */.p_)(alerts, Infinity)] : [])
    ];
    return (0,report_detail/* fullestThatFits */.t6)(report_detail/* READABLE */.Jk, (detail) => (0,markdown/* toMarkdown */.l)([...head, ...rows.flatMap((row) => foldOf(row, detail))], report_detail/* READABLE */.Jk.longest), ({ length }) => length <= characters);
}
function foldOf({ cluster, figures, plan, planUrl, runUrl, timelines }, detail) {
    const links = [
        ...(planUrl ? [{ link: 'The whole plan', url: planUrl }] : []),
        ...(runUrl ? [{ link: 'The last run', url: runUrl }] : [])
    ];
    return (0,report_document/* fold */.AU)([(0,util_text/* code */.aY)(cluster), figures], [
        ...(detail.warnings > 0 ? [...(0,report_document/* list */.p_)(plan, detail.rows), ...(0,timeline/* timelineFold */.V)(timelines, detail.evidence)] : []),
        ...links.map((link) => (0,report_document/* paragraph */.FY)(link))
    ]);
}

// EXTERNAL MODULE: ./build/bundle/report/comment.js
var comment = __webpack_require__(965);
// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
// EXTERNAL MODULE: ./build/bundle/model/history.js
var model_history = __webpack_require__(5027);
// EXTERNAL MODULE: ./build/bundle/model/recap.js
var model_recap = __webpack_require__(44704);
;// CONCATENATED MODULE: ./build/bundle/github/review/marker.js





const STAGES = ['planned', 'unfinished', 'applied'];
const MARKER_LIMIT = 8000;
const OPENING = '<!-- skewless -->';
const MARKED = new RegExp(`^#+ ${OPENING} [^]*\\n<!-- skewless:1 ([\\w-]+) -->\\s*$`);
const markerSchema = schemas/* object */.Ikc({
    file: schemas/* string */.YjP(),
    stage: schemas/* enum */.k5n(STAGES),
    review: schemas/* object */.Ikc({
        head: schemas/* string */.YjP(),
        seen: schemas/* string */.YjP().optional(),
        intent: schemas/* object */.Ikc({
            cluster: schemas/* string */.YjP(),
            identity: schemas/* string */.YjP().optional(),
            target: schemas/* string */.YjP(),
            digest: schemas/* string */.YjP(),
            steps: schemas/* array */.YOg(schemas/* string */.YjP())
        })
    })
        .optional(),
    shown: model_recap/* recapSchema */.t.optional().catch(undefined),
    before: model_recap/* recapSchema */.t.optional().catch(undefined),
    timelines: schemas/* array */.YOg(model_history/* timelineSchema */.fL).optional().catch(undefined),
    dispatcher: schemas/* string */.YjP().optional()
});
const pack = (data) => (0,external_node_zlib_.deflateRawSync)(JSON.stringify(data)).toString('base64url');
function unpack(schema, data) {
    if (data === undefined)
        return undefined;
    try {
        const json = (0,external_node_zlib_.inflateRawSync)(Buffer.from(data, 'base64url'), { maxOutputLength: 2 ** 22 }).toString();
        return schema.parse(JSON.parse(json));
    }
    catch {
        return undefined;
    }
}
const withHashedSteps = (review) => ({
    ...review,
    intent: { ...review.intent, steps: review.intent.steps.map(abbreviate) }
});
function withMarker(comment, { file, stage, dispatcher, review, shown, before, timelines }) {
    const text = comment.replace(/^#+ /, `$&${OPENING} `);
    const encode = (kept) => `<!-- skewless:1 ${pack({ file, stage, dispatcher, ...kept })} -->`;
    const choices = [
        { review, shown, before, timelines },
        { review, shown },
        { review, shown: shown && { ...shown, findings: undefined } },
        { review },
        { review: review && withHashedSteps(review) }
    ];
    return `${text}\n${choices.map(encode).find(({ length }) => length <= MARKER_LIMIT) ?? encode({})}`;
}
const readMarker = (body) => unpack(markerSchema, MARKED.exec(body)?.[1]);
const withoutMarker = (body) => body
    .replaceAll('\r\n', '\n')
    .replace(`${OPENING} `, '')
    .replace(/\n<!-- skewless:1 [\w-]+ -->\s*$/, '');

;// CONCATENATED MODULE: ./build/bundle/github/review/posting.js

async function ourComments(job, pull) {
    const author = (await job.author()).toLowerCase();
    return (await job.github.pulls.comments(pull)).filter((comment) => comment.author.toLowerCase() === author);
}
async function addComment(job, pull, body) {
    const added = await job.github.pulls.addComment(pull, body);
    if (added.author.toLowerCase() !== (await job.author()).toLowerCase()) {
        job.output.annotate('warning', `The token comments as ${(0,util_text/* code */.aY)(added.author)}. Set the input ${(0,util_text/* code */.aY)('comment-author')} to that, or later runs will not find the comment.`);
    }
    return added;
}

;// CONCATENATED MODULE: ./build/bundle/github/review/combined-comment.js








const entrySchema = schemas/* object */.Ikc({ marker: markerSchema, row: combinedRowSchema });
const combined_comment_OPENING = '<!-- skewless:clusters -->';
const combined_comment_MARKED = new RegExp(`^#+ ${combined_comment_OPENING} [^]*\\n<!-- skewless:clusters:1 ([\\w-]+) -->\\s*$`);
const LIMITS = { comment: 65_000, marker: 35_000 };
const combined_comment_ATTEMPTS = 12;
const SACRIFICES = [
    (entry) => entry,
    ({ marker, row }) => ({ marker: { ...marker, shown: undefined, before: undefined }, row }),
    ({ marker: { file, stage, review, dispatcher }, row }) => ({
        marker: { file, stage, dispatcher, review: review && withHashedSteps(review) },
        row: { ...row, plan: [] }
    })
];
const entriesIn = (body) => unpack(schemas/* array */.YOg(entrySchema), combined_comment_MARKED.exec(body)?.[1]);
function bodyOf(entries) {
    const data = SACRIFICES.map((sacrifice) => pack(entries.map(sacrifice))).find(({ length }) => length <= LIMITS.marker);
    const clusters = entries.map(({ marker, row }) => ({ ...row, timelines: marker.timelines }));
    const text = data && renderCombined(clusters, LIMITS.comment - data.length, Date.now());
    return text ? `${text.replace(/^#+ /, `$&${combined_comment_OPENING} `)}\n<!-- skewless:clusters:1 ${data} -->` : undefined;
}
function ignoreDeleted(error) {
    if (!isGitHubError(error, 'missing'))
        throw error;
}
class CombinedComment {
    job;
    pull;
    entries = [];
    otherEditor;
    posted;
    constructor(job, pull) {
        this.job = job;
        this.pull = pull;
    }
    static async among(job, pull, ours) {
        const combined = new CombinedComment(job, pull);
        await combined.read(ours);
        return combined;
    }
    entryOf(file) {
        return this.entries.find(({ marker }) => marker.file === file);
    }
    async write(entry, durable) {
        for (let attempt = 0; attempt < combined_comment_ATTEMPTS; attempt++) {
            const began = Date.now();
            await this.read();
            const { file } = entry.marker;
            const others = this.otherEditor ? [] : this.entries.filter(({ marker }) => marker.file !== file);
            if (!this.otherEditor && this.holds(entry))
                return true;
            const body = bodyOf([...others, entry]);
            if (!body) {
                const without = this.entryOf(file) && bodyOf(others);
                if (without)
                    await this.post(without);
                return false;
            }
            await this.post(body).catch((error) => {
                if (!durable || attempt >= 2 || !isGitHubError(error, 'limited', 'unavailable'))
                    throw error;
            });
            if (!durable)
                return true;
            await (0,clock/* sleep */.y)(Math.min(30_000, Math.max(500, 5 * (Date.now() - began))) * (1 + Math.random()));
        }
        throw new errors/* Failure */.HR('Other jobs kept overwriting the comment.', 'Run this job again.');
    }
    holds(entry) {
        const stored = this.entryOf(entry.marker.file);
        return SACRIFICES.some((sacrifice) => (0,external_node_util_.isDeepStrictEqual)(stored, unpack(entrySchema, pack(sacrifice(entry)))));
    }
    async post(body) {
        const { pulls } = this.job.github;
        if (this.posted && (await pulls.editComment(this.posted.id, body, { once: true })))
            return;
        const added = await addComment(this.job, this.pull, body);
        await this.read(await ourComments(this.job, this.pull));
        if (this.posted && this.posted.id !== added.id)
            await pulls.deleteComment(added.id);
        this.posted ??= added;
    }
    async read(ours) {
        const known = ours ?? (this.posted ? [this.posted] : await ourComments(this.job, this.pull));
        const found = known.find(({ body }) => combined_comment_MARKED.test(body));
        const latest = found && (await this.job.github.pulls.latest(found).catch(ignoreDeleted));
        this.posted = latest && found;
        this.entries = entriesIn(latest?.body ?? '') ?? [];
        this.otherEditor = latest?.editor?.toLowerCase() === found?.author.toLowerCase() ? undefined : latest?.editor;
    }
}

;// CONCATENATED MODULE: ./build/bundle/github/review/kept-plan.js

const START = '<!-- skewless:reviewed -->';
const END = '<!-- /skewless:reviewed -->';
const SHORTENED = "ℹ️ Shortened to fit a comment. The comment's edit history has the rest.";
function keptPlanIn(text) {
    const [start, end] = [text.indexOf(START), text.lastIndexOf(END)];
    return start >= 0 && end > start ? text.slice(start + START.length, end).trim() : undefined;
}
function planToKeep(text) {
    const blocks = blocksOf(text);
    const next = blocks.findLastIndex((block) => block.startsWith('**Next:**'));
    return (next < 0 ? blocks : blocks.slice(0, next)).join('\n\n');
}
function foldPlan(plan, room) {
    const wrap = (blocks) => `\n<details><summary>The plan as it was reviewed</summary>\n\n${[START, ...blocks, END].join('\n\n')}\n\n</details>\n`;
    if (wrap([plan]).length <= room)
        return wrap([plan]);
    const blocks = blocksOf(plan).filter((block) => block !== SHORTENED);
    let excess = (0,collections/* sum */.cz)(blocks.map(({ length }) => length + 2)) + wrap([SHORTENED]).length - room;
    for (const longest of blocks.toSorted((a, b) => b.length - a.length)) {
        if (excess <= 0)
            break;
        blocks.splice(blocks.indexOf(longest), 1);
        excess -= longest.length + 2;
    }
    return excess > 0 ? '' : wrap([...blocks, SHORTENED]);
}
function blocksOf(markdown) {
    const blocks = [[]];
    let depth = 0;
    let fence;
    for (const line of markdown.trim().split('\n')) {
        if (fence)
            fence = line === fence ? undefined : fence;
        else {
            fence = /^`{3,}/.exec(line)?.[0];
            depth += Number(line.startsWith('<details>')) - Number(line === '</details>');
        }
        if (line === '' && depth === 0 && !fence)
            blocks.push([]);
        else
            blocks.at(-1)?.push(line);
    }
    return blocks.map((lines) => lines.join('\n'));
}

;// CONCATENATED MODULE: ./build/bundle/github/review/comment.js







const PLAN_SHARE = 37_000;
class ClusterComment {
    job;
    pull;
    file;
    posted;
    combined;
    constructor(job, pull, file, posted, combined) {
        this.job = job;
        this.pull = pull;
        this.file = file;
        this.posted = posted;
        this.combined = combined;
    }
    static async find(job, pull, file) {
        const ours = await ourComments(job, pull);
        const own = ours.find(({ body }) => readMarker(body)?.file === file);
        const combined = own ? undefined : await CombinedComment.among(job, pull, ours);
        const isCombined = combined?.entryOf(file) !== undefined || job.inputs.comments === 'combined';
        return new ClusterComment(job, pull, file, own, isCombined ? combined : undefined);
    }
    get marker() {
        return this.posted ? readMarker(this.posted.body) : this.combined?.entryOf(this.file)?.marker;
    }
    get url() {
        return (this.posted ?? this.combined?.posted)?.url;
    }
    async otherEditor() {
        if (!this.posted)
            return this.combined?.otherEditor;
        const { editor } = await this.job.github.pulls.latest(this.posted);
        return editor?.toLowerCase() === this.posted.author.toLowerCase() ? undefined : editor;
    }
    async write(report, { review, ...rest }, about) {
        const { github, context, output } = this.job;
        const marker = { ...rest, file: this.file, review: review && this.withoutSecrets(review) };
        const { keepsPlan, approvals = [], ...told } = { ...output.secrets.hide(about), runUrl: context.runUrl };
        if (this.combined) {
            const reviewed = keepsPlan ? this.combined.entryOf(this.file)?.row : undefined;
            const row = combinedRowOf(report, { ...told, approvals }, reviewed);
            if (await this.combined.write({ marker, row }, report.state !== 'applying'))
                return;
            this.combined = undefined;
        }
        const plan = keepsPlan ? this.reviewedPlan() : undefined;
        const text = (0,comment/* renderComment */.w)(report, { ...told, notices: [...approvals, ...(told.notices ?? [])], timelines: marker.timelines }, comment/* COMMENT_CHARACTERS */.d - Math.min(PLAN_SHARE, plan ? foldPlan(plan, Infinity).length : 0));
        const body = withMarker(text + (plan ? foldPlan(plan, comment/* COMMENT_CHARACTERS */.d - text.length) : ''), marker);
        if (body === this.posted?.body)
            return;
        const edited = this.posted && (await github.pulls.editComment(this.posted.id, body));
        this.posted = edited ?? (await addComment(this.job, this.pull, body));
    }
    reviewedPlan() {
        const text = withoutMarker(this.posted?.body ?? '');
        return this.marker?.stage === 'planned' ? planToKeep(text) : keptPlanIn(text);
    }
    withoutSecrets({ intent, ...review }) {
        const steps = intent.steps.map((step) => (this.job.output.secrets.hide(step) === step ? step : abbreviate(step)));
        return { ...review, intent: { ...intent, steps } };
    }
}

;// CONCATENATED MODULE: ./build/bundle/github/review/commit-graph.js

const MAX_COMMITS = 30;
class CommitGraph {
    job;
    branch;
    tip;
    mainline;
    indexed;
    constructor(job, branch, tip) {
        this.job = job;
        this.branch = branch;
        this.tip = tip;
    }
    commitsTo = (0,collections/* memoize */.Bj)((path) => this.job.github.git.history(this.tip, path || undefined, MAX_COMMITS));
    async contains(later, commit) {
        return later === commit || this.comparisons(commit)(later);
    }
    async pullsOf(commit) {
        const { pulls } = this.job.github;
        const home = await this.job.defaultBranch();
        await (this.indexed ??= pulls.awaitRecentMerges(this.branch));
        const own = (await pulls.findByMergedCommit(commit, this.branch)) ?? (await this.promotionOf(commit));
        const first = home === this.branch ? undefined : await pulls.findByMergedCommit(commit, home);
        return [own, first].filter((pull) => pull !== undefined);
    }
    comparisons = (0,collections/* memoize */.Bj)((base) => (0,collections/* memoize */.Bj)((head) => this.job.github.git.isAhead(base, head)));
    async promotionOf(commit) {
        const mainline = await (this.mainline ??= this.firstParents());
        if (mainline.includes(commit) || (await this.contains(mainline.at(-1) ?? this.tip, commit)))
            return undefined;
        let merge = this.tip;
        for (const earlier of mainline.slice(1)) {
            if (!(await this.contains(earlier, commit)))
                break;
            merge = earlier;
        }
        return this.job.github.pulls.findByMergedCommit(merge, this.branch);
    }
    async firstParents() {
        const line = [];
        let known = new Map();
        for (let at = this.tip; at && line.length < MAX_COMMITS; at = known.get(at)?.parent) {
            if (!known.has(at))
                known = (0,collections/* indexBy */.wQ)(await this.job.github.git.history(at, undefined, 100), ({ sha }) => sha);
            line.push(at);
        }
        return line;
    }
}

;// CONCATENATED MODULE: ./build/bundle/github/review/history.js







const RECENT_COMMITS = 10;
class DeclarationHistory {
    job;
    declaration;
    graph;
    declarationAt;
    constructor(job, declaration, graph) {
        this.job = job;
        this.declaration = declaration;
        this.graph = graph;
        const reader = cachingReader(job.github.git);
        this.declarationAt = (0,collections/* memoize */.Bj)((commit) => loadAtCommit(job, declaration.file, commit, reader));
    }
    static ofRun(job, declaration) {
        return (0,once/* once */.O)(async () => {
            const graph = new CommitGraph(job, await job.branch(), job.context.sha);
            const history = new DeclarationHistory(job, declaration, graph);
            return { history, change: await history.lastChange() };
        });
    }
    unfinishedPulls = (0,once/* once */.O)(async () => {
        const found = new Map();
        const own = (await this.lastChange())?.merged?.pull.number;
        for (const path of sourcesOf(this.declaration)) {
            for (const { sha } of (await this.graph.commitsTo(path)).slice(0, RECENT_COMMITS)) {
                const merged = await this.mergeOf(sha);
                if (!merged || merged.pull.number === own)
                    continue;
                const stage = merged.comment.marker?.stage;
                if (stage === 'applied')
                    break;
                if (stage === 'unfinished' && !found.has(merged.pull.number))
                    found.set(merged.pull.number, merged);
            }
        }
        return [...found.values()].sort((a, b) => b.pull.number - a.pull.number);
    });
    async lastChange() {
        const config = configPathsOf(this.declaration);
        let last;
        for (const path of sourcesOf(this.declaration)) {
            for (const commit of await this.graph.commitsTo(path)) {
                if (last && (await this.graph.contains(last.merged?.pull.mergeCommit ?? last.commit.sha, commit.sha)))
                    break;
                const isPlanned = config.includes(path) && (await this.mergeOf(commit.sha))?.review !== undefined;
                if (!isPlanned && (await this.effectOf(commit)).changed.length === 0)
                    continue;
                last = { commit, merged: await this.mergeOf(commit.sha) };
                break;
            }
        }
        return last;
    }
    async directPushes() {
        const sources = sourcesOf(this.declaration);
        const pushes = [];
        for (const { commit, paths } of await this.unreviewedCommits((0,collections/* unique */.Am)([...sources, ...rolloutFilesOf(this.declaration)]))) {
            const files = paths.filter((path) => !sources.includes(path));
            const effect = files.length < paths.length ? await this.effectOf(commit) : { changed: [], changesDigest: false };
            const changed = [...effect.changed, ...files.map((path) => path || '.')];
            if (changed.length > 0)
                pushes.push({ ...effect, sha: commit.sha, changed });
        }
        return pushes;
    }
    async unreviewedCommits(paths) {
        const own = await this.graph.commitsTo(this.declaration.file);
        if (own.length === 0)
            return [];
        const seen = new Set(own.length < MAX_COMMITS ? own.slice(-1).map(({ sha }) => sha) : []);
        const isSeen = async ({ sha }) => {
            for (const later of [...seen].reverse())
                if (await this.graph.contains(later, sha))
                    return true;
            return false;
        };
        const direct = new Map();
        for (const path of paths) {
            for (const commit of await this.graph.commitsTo(path)) {
                if (await isSeen(commit))
                    break;
                const merged = await this.mergeOf(commit.sha);
                if (merged?.review?.seen)
                    seen.add(merged.review.seen);
                if (!merged)
                    direct.set(commit.sha, { commit, paths: [...(direct.get(commit.sha)?.paths ?? []), path] });
            }
        }
        const unseen = [];
        for (const push of direct.values())
            if (!(await isSeen(push.commit)))
                unseen.push(push);
        return unseen;
    }
    async effectOf({ sha, parent }) {
        const before = parent === undefined ? undefined : await this.declarationAt(parent);
        const after = before && (await this.declarationAt(sha));
        const { file, plannedFrom = [] } = this.declaration;
        if (!before || !after)
            return { changed: [[file, ...plannedFrom].join(' or ')], changesDigest: true };
        return { changed: changedSettings(before, after), changesDigest: before.digest !== after.digest };
    }
    mergeOf = (0,collections/* memoize */.Bj)(async (commit) => {
        const candidates = await Promise.all((await this.graph.pullsOf(commit)).map((pull) => this.withReview(pull)));
        return candidates.find(({ comment }) => comment.marker) ?? candidates[0];
    });
    async withReview(pull) {
        const comment = await ClusterComment.find(this.job, pull.number, this.declaration.file);
        const invalid = (invalidReason) => ({ pull, comment, invalidReason });
        const review = comment.marker?.review;
        if (!review)
            return invalid('has no plan');
        if (review.head !== pull.head)
            return invalid('has a plan that is not for its final commit');
        if (pull.fromFork &&
            !(review.seen && pull.mergeCommit && (await this.graph.contains(review.seen, pull.mergeCommit))))
            return invalid('came from a fork');
        const editor = await comment.otherEditor();
        return editor ? invalid(`has a plan that ${(0,util_text/* code */.aY)(editor)} has edited`) : { pull, comment, review };
    }
}

// EXTERNAL MODULE: ./build/bundle/commands/webhook.js + 2 modules
var webhook = __webpack_require__(90982);
// EXTERNAL MODULE: ./build/bundle/model/finding.js
var model_finding = __webpack_require__(986);
;// CONCATENATED MODULE: ./build/bundle/github/deployments.js






const recordSchema = schemas/* object */.Ikc({
    formatVersion: schemas/* literal */.euz(1),
    file: schemas/* string */.YjP(),
    digest: schemas/* string */.YjP(),
    state: schemas/* enum */.k5n(['applied', 'unfinished', 'paused', 'failed', 'rolling-back', 'rolled-back'])
});
const DEPLOYMENT_STATES = {
    applied: 'success',
    unfinished: 'pending',
    paused: 'pending',
    failed: 'failure',
    'rolling-back': 'failure',
    'rolled-back': 'failure'
};
const environmentOf = ({ cluster }) => `skewless/${cluster}`;
async function latestRecord(job, declaration) {
    const author = (await job.author()).toLowerCase();
    for (const deployment of await job.github.actions.deployments(environmentOf(declaration))) {
        const record = recordSchema.safeParse(deployment.payload).data;
        if (record?.file === declaration.file && deployment.author.toLowerCase() === author)
            return { ...record, at: deployment.at };
    }
    return undefined;
}
function stateAfter({ result, remaining, skipped, records }, { mode, groups }) {
    const isComplete = groups.length === 0 && (skipped ? skipped === 'drift' : remaining.length === 0);
    switch (result) {
        case 'rolled-back':
        case 'paused':
            return result;
        case 'applied':
            return isComplete ? 'applied' : 'unfinished';
        case 'unchanged':
            return isComplete && mode !== 'rollback' ? 'applied' : undefined;
        case 'failed':
            return records.length > 0 ? result : undefined;
        case 'blocked':
            return records.length > 0 ? 'unfinished' : undefined;
    }
}
async function recordOutcome(job, declaration, outcome) {
    const state = stateAfter(outcome, job.inputs);
    const onlyWaited = state === 'paused' && outcome.records.length === 0;
    if (state)
        await writeRecord(job, declaration, state, { replaces: !onlyWaited });
}
function recordRollbackStart(job, declaration) {
    return writeRecord(job, declaration, 'rolling-back', { replaces: true });
}
async function recordStatus(job, declaration, { rollout, last }) {
    const ended = last?.digest === declaration.digest ? last.result : undefined;
    const state = rollout ? (rollout.direction === 'back' ? 'rolling-back' : rollout.stopped?.result) : ended;
    if (state)
        await writeRecord(job, declaration, state, { replaces: true });
}
async function writeRecord(job, declaration, state, { replaces }) {
    const { file, digest, version } = declaration;
    try {
        const latest = await latestRecord(job, declaration);
        if (latest?.digest === digest && (latest.state === state || !replaces))
            return;
        await job.github.actions.addDeployment({
            environment: environmentOf(declaration),
            commit: job.context.sha,
            payload: { formatVersion: 1, file, digest, version, state },
            state: DEPLOYMENT_STATES[state],
            logUrl: job.context.runUrl
        });
    }
    catch (error) {
        if (isGitHubError(error, 'forbidden', 'missing'))
            return;
        job.output.annotate('warning', `Clusters that come after this one will not see this run. ${withNextStep(error)}`);
    }
}
async function reasonToWait(job, declaration) {
    for (const { file, soak } of declaration.after) {
        const first = await loadFromCheckout(job, file);
        const reason = whyNotDone(declaration, first, soak, await latestRecord(job, first));
        if (reason) {
            return {
                cause: `${(0,util_text/* code */.aY)(declaration.cluster)} comes after ${(0,util_text/* code */.aY)(first.cluster)}, ${reason}.`,
                nextStep: `Run the workflow again after that, or let a ${(0,util_text/* code */.aY)('schedule')} do so.`
            };
        }
    }
    return undefined;
}
function whyNotDone(own, first, soak, record) {
    if ((0,model_version/* minorsAhead */.q_)(own.version, first.version) > 0)
        return `which is declared at ${first.version}, not yet ${own.version}`;
    if (!record)
        return `which has no recorded rollout. Its job must apply it once, with ${(0,util_text/* code */.aY)('deployments: write')}`;
    if (record.digest !== first.digest)
        return 'whose latest declaration has not been applied yet';
    if (record.state !== 'applied')
        return `whose rollout is recorded as ${record.state}`;
    const left = soak - (Date.now() - record.at) / 1000;
    return left > 0 ? `which has ${(0,util_text/* duration */.p0)(left)} of its soak left` : undefined;
}

;// CONCATENATED MODULE: ./build/bundle/github/result.js


function stopOf(error) {
    return {
        cause: (0,errors/* messageOf */.bD)(error),
        nextStep: error instanceof errors/* Failure */.HR ? error.nextStep : 'Fix the cause, and run the workflow again.'
    };
}
const stoppedOutcome = (result, error) => ({
    result,
    stop: stopOf(error),
    records: [],
    remaining: [],
    leftovers: []
});
function errorReport(error, name, declaration) {
    const cluster = declaration?.cluster ?? name;
    if (error instanceof errors/* InputError */.dz)
        return { state: 'invalid', file: name, mistakes: error.diagnostics };
    if (error instanceof errors/* Refusal */.P_)
        return { state: 'ended', cluster, outcome: stoppedOutcome('blocked', error) };
    return { state: 'unplanned', cluster, stop: stopOf(error) };
}
function redacted(output, report, declaration) {
    return output.secrets.hide(declaration?.hideWorkloadNames ? (0,privacy/* hideWorkloadNames */.Y$)(report) : report);
}

// EXTERNAL MODULE: ./build/bundle/report/sections/phases.js
var phases = __webpack_require__(74073);
;// CONCATENATED MODULE: ./build/bundle/github/review/recaps.js






const MOST_NAMED = 6;
const hashOfSteps = ({ steps }) => (0,hash/* shortHash */.B)(steps.map(abbreviate).join(' '), 12);
function recapsFor(posted, head, report, review, declaration) {
    const before = earlierRecap(posted, head);
    const plan = (0,report_report/* planOf */.X)(report);
    if (!plan || !review)
        return { before };
    const hidesNames = declaration?.hideWorkloadNames;
    const findings = (0,recap/* findingRecaps */.Wd)(plan).filter(({ standing }) => standing !== 'note');
    const shown = { head, steps: hashOfSteps(review.intent), hidesNames, findings, phases: (0,recap/* phaseRecaps */.o9)(plan) };
    if (!before || (0,external_node_util_.isDeepStrictEqual)(before, shown))
        return { shown };
    return { shown, before: before.hidesNames === hidesNames ? before : { ...before, findings: undefined } };
}
function earlierRecap(marker, head) {
    const { review, before } = marker ?? {};
    const shown = marker?.shown ?? (review && { head: review.head, steps: hashOfSteps(review.intent) });
    return shown && shown.head !== head ? shown : (before ?? shown);
}
const comparisonIn = ({ before, shown }) => before && shown && { before, isRerun: before.head === shown.head, hasSameSteps: before.steps === shown.steps };
function doneBefore(reviewed, report) {
    const plan = (0,report_report/* planOf */.X)(report);
    if (!plan || plan.verdict === 'blocked' || plan.phases.some(phases/* isRollback */.z1))
        return [];
    const left = new Set((0,recap/* phaseRecaps */.o9)(plan).map(({ name }) => name));
    const entries = (0,report_report/* timelineOf */.h)(report)?.entries ?? [];
    const isTold = (name) => left.has(name) || entries.some(({ done, text }) => done && text.startsWith(name));
    const done = (reviewed?.phases ?? []).filter(({ name }) => !isTold(name)).map(({ title }) => title);
    const more = done.length > MOST_NAMED ? `; and ${done.length - MOST_NAMED} more` : '';
    return done.length > 0 ? [`Already in place: ${done.slice(0, MOST_NAMED).join('; ')}${more}.`] : [];
}

;// CONCATENATED MODULE: ./build/bundle/github/rollout-comments.js













const MOST_TIMELINES = 5;
class RolloutComments {
    job;
    declaration;
    lookUpChange;
    wasApplied;
    hasTakenOver = false;
    constructor(job, declaration, lookUpChange) {
        this.job = job;
        this.declaration = declaration;
        this.lookUpChange = lookUpChange;
    }
    async update(given, approvedByHand) {
        const { job } = this;
        const report = redacted(job.output, given, this.declaration);
        const isComplete = report.state === 'ended' && stateAfter(report.outcome, job.inputs) === 'applied';
        const stage = isComplete ? 'applied' : 'unfinished';
        const merged = (await this.lookUpChange()).change?.merged;
        if (merged) {
            const before = merged.comment.marker;
            this.wasApplied ??= before?.stage === 'applied';
            const shown = before?.shown && { ...before.shown, findings: undefined };
            const review = approvedByHand && { head: merged.pull.head, seen: job.context.sha, intent: approvedByHand };
            const story = withWholeStory(report, withLatest(before?.timelines ?? [], (0,report_report/* timelineOf */.h)(report)));
            const notices = job.inputs.mode === 'rollback' ? [] : doneBefore(shown, story);
            await this.write(merged, report, { stage, shown, ...(review && { review }) }, notices);
        }
        const isDue = report.state === 'applying' ? !this.hasTakenOver : this.hasTakenOver || isComplete;
        if (!isDue)
            return;
        this.hasTakenOver = true;
        await orWarn(job, 'Earlier pull requests were not told.', () => this.updateEarlier(report, stage));
    }
    async announce(given, hasChanged) {
        const { job, declaration } = this;
        const { history, change } = await this.lookUpChange();
        const merged = change?.merged ?? (await history.unfinishedPulls())[0];
        if (!merged)
            return true;
        const { pull, comment } = merged;
        const { result, pauseReason, plan } = given.outcome;
        const dispatcher = dispatcherOf(job.context);
        if (result === 'applied' && this.wasApplied && !dispatcher)
            return true;
        const together = result === 'applied' && !this.wasApplied ? (comment.combined?.entries ?? []) : [];
        const isLast = together.at(-1)?.marker.file === declaration.file && together.every(({ row }) => row.isSettled);
        if (together.length > 1 && !isLast)
            return true;
        const blockers = plan?.findings.filter(model_finding/* isBlocker */.BE).map((finding) => finding.code);
        const subject = `<!-- skewless:told ${(0,hash/* shortHash */.B)(declaration.file, 12)}`;
        const key = `${subject} ${(0,hash/* shortHash */.B)(JSON.stringify([result, pauseReason, blockers, hasChanged]), 12)} -->`;
        if (!hasChanged && !dispatcher) {
            const last = (await ourComments(job, pull.number)).findLast(({ body }) => body.startsWith(`### ${subject}`));
            if (last?.body.startsWith(`### ${key}`))
                return false;
        }
        const people = [(await job.github.pulls.get(pull.number))?.mergedBy, dispatcher ?? comment.marker?.dispatcher];
        const about = { mentions: (0,collections/* unique */.Am)(people.flatMap((login) => login ?? [])), storyUrl: comment.url };
        const text = together.length > 1
            ? (0,brief/* renderAllApplied */.Z4)(together.length, about)
            : (0,brief/* renderNotification */.M2)(redacted(job.output, given, declaration), { ...about, runUrl: job.context.runUrl });
        await addComment(job, pull.number, text.replace(/^### /, `$&${key} `));
        return true;
    }
    async updateEarlier(report, stage) {
        const { history, change } = await this.lookUpChange();
        const later = change?.merged?.pull.number;
        const who = later ? `Pull request ${later}` : `The commit ${(0,util_text/* code */.aY)((change?.commit.sha ?? '').slice(0, 7))}`;
        const notice = `${who} has taken this rollout over${later && report.state === 'applying' ? ', and shows its progress' : ''}.`;
        for (const earlier of await history.unfinishedPulls()) {
            const [own] = earlier.comment.marker?.timelines ?? [];
            const isUndone = own && (0,model_history/* stateOf */.L4)(own) === 'rolled-back';
            const undone = `This change was rolled back. ${who} came after it, and this is how that one stands.`;
            await this.write(earlier, report, { stage }, [isUndone ? undone : notice]);
        }
    }
    async write({ comment, review }, report, marker, notices) {
        const { context } = this.job;
        const before = comment.marker;
        const dispatcher = dispatcherOf(context) ?? (review && before?.stage !== 'applied' ? before?.dispatcher : undefined);
        const timelines = withLatest(before?.timelines ?? [], (0,report_report/* timelineOf */.h)(report));
        const about = { commit: context.sha, notices, keepsPlan: review !== undefined };
        await comment.write(withWholeStory(report, timelines), { review, dispatcher, timelines, ...marker }, about);
    }
}
function withLatest(known, latest) {
    const all = latest ? [...known.filter(({ startedAt }) => startedAt !== latest.startedAt), latest] : known;
    return all.filter((_, at) => at === 0 || at > all.length - MOST_TIMELINES);
}
function withWholeStory(report, timelines) {
    const own = (0,report_report/* timelineOf */.h)(report);
    if (!own)
        return report;
    const parts = timelines.slice(timelines.slice(0, -1).findLastIndex((each) => (0,model_history/* stateOf */.L4)(each) === 'applied') + 1);
    const timeline = { ...own, from: parts[0]?.from ?? own.from, entries: parts.flatMap(({ entries }) => entries) };
    if (report.state === 'ended')
        return { ...report, outcome: { ...report.outcome, timeline } };
    return report.state === 'applying' ? { ...report, timeline } : report;
}

;// CONCATENATED MODULE: ./build/bundle/github/tell.js




function webhookOf({ inputs, output, context }, declaration) {
    const warn = (message) => {
        output.annotate('warning', message);
    };
    return new webhook/* Webhook */.K(inputs.webhook, {
        declaration,
        secrets: output.secrets,
        place: 'workflow',
        runUrl: context.runUrl,
        warn
    });
}
function isNews({ result, remaining, skipped }) {
    return !skipped && result !== 'unchanged' && (result !== 'applied' || remaining.length === 0);
}
async function announce(job, comments, report, hasChanged) {
    return ((await orWarn(job, 'Nobody was notified on the pull request.', () => comments.announce(report, hasChanged))) ?? true);
}
const statusOrWarn = (job, declaration) => orWarn(job, 'The state of the cluster was not read.', async () => job.commands.clusterStatus(await job.targetOf(declaration)));
async function tellAfterwards(job, declaration, given, status, lookUpChange = DeclarationHistory.ofRun(job, declaration)) {
    const { situation, timeline, plan } = status ?? {};
    const outcome = { ...given, situation, timeline, plan, remaining: plan?.phases ?? [] };
    const report = { state: 'ended', cluster: declaration.cluster, outcome };
    const comments = new RolloutComments(job, declaration, lookUpChange);
    const sent = webhookOf(job, declaration).end(outcome);
    await orWarn(job, 'The outcome is not on the pull request.', () => comments.update(report));
    await Promise.all([announce(job, comments, report, true), sent]);
}

;// CONCATENATED MODULE: ./build/bundle/github/clean-up.js








async function cleanUp(job, { file, holder, cancelled = false }) {
    const { output, commands, context } = job;
    const declaration = await loadFromCheckout(job, file);
    const leftovers = await orWarn(job, 'Temporary settings may remain until the next run.', async () => commands.cleanUpCluster({ ...(await job.targetOf(declaration)), holder, cancelled, run: attemptOf(context) }));
    for (const leftover of declaration.hideWorkloadNames ? (0,privacy/* hideInLeftovers */.qt)(leftovers ?? []) : (leftovers ?? []))
        output.annotate('warning', leftover, { title: 'Not yet put back' });
    if (leftovers?.length === 0)
        output.log('Every temporary setting has been put back.');
    const lookUpChange = DeclarationHistory.ofRun(job, declaration);
    const found = await orWarn(job, 'The pull request was not found.', lookUpChange);
    if (found?.change?.merged?.comment.marker?.stage === 'applied')
        return;
    const status = await statusOrWarn(job, declaration);
    const outcome = { ...whyStopped(status?.plan.standstill), records: [], remaining: [], leftovers: leftovers ?? [] };
    await tellAfterwards(job, declaration, outcome, status, lookUpChange);
}
function whyStopped(standstill) {
    if (!standstill) {
        const nextStep = `Run the workflow with ${(0,util_text/* code */.aY)('mode: apply')} to carry on.`;
        return { result: 'paused', stop: { cause: 'The run ended before the rollout did.', nextStep } };
    }
    const { kind } = standstill;
    const stop = (0,model_brake/* asStop */.P1)(standstill);
    return kind === 'failed' || kind === 'aborted'
        ? { result: 'failed', aborted: kind === 'aborted', stop }
        : { result: 'paused', stop };
}

// EXTERNAL MODULE: ./build/bundle/model/journal.js
var model_journal = __webpack_require__(88528);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./build/bundle/util/encoding.js
var encoding = __webpack_require__(54825);
// EXTERNAL MODULE: ./build/bundle/model/windows.js
var model_windows = __webpack_require__(32858);
// EXTERNAL MODULE: ./build/bundle/util/cron.js
var util_cron = __webpack_require__(0);
;// CONCATENATED MODULE: ./build/bundle/github/cron.js


const MINUTE = 60_000;
const MINUTES_A_WEEK = 7 * 24 * 60;
function runsInsideWindows({ cron, timezone = 'UTC' }, windows, now) {
    const [minutes = '*', hours = '*', daysOfMonth = '*', , named = '*'] = cron.trim().toLowerCase().split(/\s+/);
    const days = daysOfMonth === '*' ? model_windows/* DAYS */.qn.reduce((text, day, at) => text.replaceAll(day.toLowerCase(), `${at}`), named) : '*';
    for (let time = now; time < now + MINUTES_A_WEEK * MINUTE; time += MINUTE) {
        const { day, minute } = (0,model_windows/* timeOfWeek */.tU)(time, timezone);
        const isDue = (0,util_cron/* allows */.N)(minutes, minute % 60) &&
            (0,util_cron/* allows */.N)(hours, Math.floor(minute / 60)) &&
            ((0,util_cron/* allows */.N)(days, day) || (day === 0 && (0,util_cron/* allows */.N)(days, 7)));
        if (isDue && (0,model_windows/* isWindowOpen */.fL)(windows, time))
            return true;
    }
    return false;
}

;// CONCATENATED MODULE: ./build/bundle/github/continuation.js









const triggers = schemas/* object */.Ikc({
    on: schemas/* object */.Ikc({
        schedule: schemas/* array */.YOg(schemas/* object */.Ikc({ cron: schemas/* string */.YjP(), timezone: schemas/* string */.YjP().optional() })).nullish(),
        workflow_dispatch: schemas/* object */.Ikc({ inputs: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish() }).nullish()
    })
});
const MAX_CONTINUATIONS = 20;
const CONTINUABLE_PAUSES = ['time-limit', 'credentials', 'handover'];
const NEED_A_PERSON = ['interrupted', 'person', 'approval'];
function readWorkflow({ workflow, workspace }) {
    if (!workflow)
        return undefined;
    try {
        const on = triggers.safeParse((0,dist/* parse */.qg)((0,encoding/* decodeText */.g7)((0,external_node_fs_.readFileSync)((0,external_node_path_.join)(workspace, workflow))))).data?.on;
        return { schedule: on?.schedule ?? [], inputs: Object.keys(on?.workflow_dispatch?.inputs ?? {}) };
    }
    catch {
        return undefined;
    }
}
function checkCanContinue({ inputs, context }) {
    if (!inputs.continues || readWorkflow(context)?.inputs.includes('continuation') !== false)
        return;
    throw new errors/* InputError */.dz({
        message: `${(0,util_text/* code */.aY)('continue')} needs an input named ${(0,util_text/* code */.aY)('continuation')} under ${(0,util_text/* code */.aY)('on.workflow_dispatch.inputs')}. It tells a run that carries on from one that a person approved.`,
        at: { file: context.workflow ?? '' }
    });
}
async function arrangeContinuation(job, { windows }, { pauseReason, remaining, skipped, keepsEarlierStop }) {
    const isRollback = job.inputs.mode === 'rollback';
    const isRollbackAfterFailure = !isRollback && remaining.some((phase) => phase.kind === 'nodes' && phase.reason === 'rollback');
    if (skipped === 'stands-still' || NEED_A_PERSON.includes(pauseReason ?? '') || isRollbackAfterFailure)
        return undefined;
    if (keepsEarlierStop)
        return undefined;
    if (job.inputs.continues && CONTINUABLE_PAUSES.includes(pauseReason ?? '')) {
        const dispatched = await orWarn(job, 'No run was started to carry on.', () => dispatchNext(job));
        if (dispatched)
            return dispatched;
    }
    return !isRollback && willBeScheduled(job, windows) ? 'A scheduled run of this workflow will carry on.' : undefined;
}
function willBeScheduled({ context, output }, windows) {
    const { schedule = [] } = readWorkflow(context) ?? {};
    if (schedule.length === 0)
        return context.event === 'schedule';
    if (windows.length === 0 || schedule.some((cron) => runsInsideWindows(cron, windows, Date.now())))
        return true;
    output.annotate('warning', `No scheduled run of this workflow starts inside a maintenance window, so none can carry on. Add a ${(0,util_text/* code */.aY)('cron')} that does. It is in UTC unless it has a ${(0,util_text/* code */.aY)('timezone')}.`);
    return false;
}
async function dispatchNext({ context, inputs, github, branch }) {
    if (context.continuation >= MAX_CONTINUATIONS) {
        throw new errors/* Failure */.HR(`${MAX_CONTINUATIONS} runs in a row have paused.`, 'Find out what holds the rollout up.');
    }
    const declared = readWorkflow(context)?.inputs ?? [];
    await github.actions.dispatch((0,external_node_path_.basename)(context.workflow ?? ''), await branch(), {
        ...(declared.includes('mode') && { mode: inputs.mode === 'rollback' ? 'rollback' : 'apply' }),
        ...context.dispatchInputs,
        continuation: String(context.continuation + 1)
    });
    return 'The next run has been dispatched, and will carry on.';
}

// EXTERNAL MODULE: ./build/bundle/report/log.js
var log = __webpack_require__(518);
// EXTERNAL MODULE: ./build/bundle/report/layout.js + 2 modules
var layout = __webpack_require__(6422);
;// CONCATENATED MODULE: ./build/bundle/report/summary.js







const SUMMARY_BYTES = 1_000_000;
const fairShare = (bytesWritten, partsLeft) => Math.floor(Math.max(0, SUMMARY_BYTES - bytesWritten) / Math.max(1, partsLeft));
function renderSummary(report, context, bytes = SUMMARY_BYTES) {
    return within(bytes, (detail, remarks) => (0,layout/* layOut */.v8)(report, context, detail, remarks));
}
function renderPhaseSummary(record, bytes = SUMMARY_BYTES) {
    return within(bytes, (detail, remarks) => phaseStory(record, detail, remarks));
}
function within(bytes, blocksAt) {
    const remark = (0,report_document/* paragraph */.FY)({ mark: 'note' }, 'Shortened to fit a job summary. The plan file and the log have the rest.');
    return (0,report_detail/* fullestThatFits */.t6)(report_detail/* EVERYTHING */.Qz, (detail, shortened) => `${(0,markdown/* toMarkdown */.l)(blocksAt(detail, shortened ? [remark] : []), detail.longest)}\n`, (summary) => Buffer.byteLength(summary) <= bytes);
}
function phaseStory(record, detail, remarks) {
    const { phase, status, stop, changes } = record;
    const unchanged = status === 'done' && changes.length + record.nodes.length === 0 ? 'It changed nothing.' : '';
    return [
        (0,report_document/* title */.DD)({ mark: phases/* STATUS_MARKS */.ix[status] }, `${(0,phases/* phaseTitle */.ez)(phase)}:`, (0,phases/* phaseEnding */.PG)(record)),
        (0,report_document/* paragraph */.FY)(`Phase ${(0,util_text/* code */.aY)(phase.id)}, estimated at ${(0,util_text/* duration */.p0)(phase.estimateSeconds)}.`, unchanged),
        ...(stop ? [...(0,layout/* cause */.c1)(stop, detail), ...(0,layout/* advice */.v9)(stop.nextStep, detail)] : []),
        ...(0,report_document/* section */.uW)('Cut short', (0,report_document/* list */.p_)(record.cutShort ?? [], detail.rows)),
        ...(0,report_document/* section */.uW)('What changed', (0,report_document/* list */.p_)(changes, detail.rows)),
        ...nodeTable(record, detail),
        ...waitTable(record, detail),
        ...remarks
    ];
}
const foldedIfLong = (name, rows, blocks) => rows > 12 ? (0,report_document/* fold */.AU)(`${name} (${(0,util_text/* figure */.vP)(rows)})`, blocks) : (0,report_document/* section */.uW)(name, blocks);
function nodeTable({ nodes }, detail) {
    return [...(0,collections/* groupBy */.$z)(nodes, (node) => node.action)].flatMap(([action, alike]) => {
        const rows = alike.map(({ name, pods, seconds }) => [(0,util_text/* code */.aY)(name), String(pods ?? '–'), (0,util_text/* duration */.p0)(seconds)]);
        return foldedIfLong(`Nodes ${action}`, rows.length, (0,report_document/* table */.tp)(['Node', 'Pods moved', 'Time'], rows, detail.rows));
    });
}
function waitTable({ waits }, detail) {
    const rows = waits.toSorted((a, b) => b.seconds - a.seconds).map(({ what, seconds }) => [what, (0,util_text/* duration */.p0)(seconds)]);
    return foldedIfLong('Waits', rows.length, (0,report_document/* table */.tp)(['Waited for', 'Time'], rows, detail.rows));
}

;// CONCATENATED MODULE: ./build/bundle/github/progress.js





const editInterval = (elapsed) => Math.min(60_000, Math.max(3000, elapsed / 10));
class ProgressReporter {
    output;
    declaration;
    publish;
    rollout;
    records = new Map();
    closed = new AbortController();
    editing;
    isCommentStale = false;
    warned = false;
    startedAt = Date.now();
    constructor(output, declaration, publish) {
        this.output = output;
        this.declaration = declaration;
        this.publish = publish;
    }
    get started() {
        return this.rollout !== undefined;
    }
    observe = (event) => {
        this.output.log((0,log/* logLine */.B)(event));
        if (event.type === 'notice')
            return;
        if (event.type === 'started') {
            this.rollout = event;
            this.records.clear();
        }
        else
            this.records.set(event.record.phase.id, event.record);
        if (event.type === 'phase-ended')
            this.summarize(event.record);
        this.isCommentStale = true;
        this.editing ??= this.keepEditing();
    };
    async close() {
        this.closed.abort();
        await this.editing;
    }
    summarize(record) {
        const ended = [...this.records.values()].filter(({ status }) => status !== 'running').length;
        const ahead = Math.max(0, (this.rollout?.phases.length ?? 0) - ended);
        const shown = this.output.secrets.hide(this.declaration.hideWorkloadNames ? (0,privacy/* hideInRecord */.JP)(record) : record);
        this.output.summarize(ahead + 3, (bytes) => renderPhaseSummary(shown, bytes));
    }
    async keepEditing() {
        do {
            this.isCommentStale = false;
            await this.edit();
            await (0,clock/* sleep */.y)(editInterval(Date.now() - this.startedAt), this.closed.signal).catch(() => undefined);
        } while (this.needsEdit());
        this.editing = undefined;
    }
    needsEdit() {
        return this.isCommentStale && !this.closed.signal.aborted;
    }
    async edit() {
        if (!this.rollout)
            return;
        const { plan, phases, timeline } = this.rollout;
        try {
            await this.publish({
                state: 'applying',
                plan,
                phases,
                records: [...this.records.values()],
                now: Date.now(),
                timeline
            });
        }
        catch (error) {
            this.isCommentStale = true;
            if (!this.warned)
                this.output.annotate('warning', `The comment is not showing progress. ${withNextStep(error)}`);
            this.warned = true;
        }
    }
}

// EXTERNAL MODULE: ./build/bundle/plan/assemble.js
var assemble = __webpack_require__(82469);
;// CONCATENATED MODULE: ./build/bundle/github/review/check.js



const check_short = (sha) => sha.slice(0, 7);
function checkReview(change, pushes, candidate) {
    const { cluster } = candidate.plan;
    const unreviewed = (reason) => [planChanged(cluster, `No plan has been reviewed: ${reason}.`)];
    if (!change)
        return unreviewed('no commit that changed the declaration was found');
    const { commit, merged } = change;
    if (!merged)
        return unreviewed(`the declaration was last changed by ${(0,util_text/* code */.aY)(check_short(commit.sha))}, with no pull request`);
    const { number } = merged.pull;
    if (!merged.review)
        return unreviewed(`pull request ${number}, which last changed the declaration, ${merged.invalidReason}`);
    return [
        ...(pushes.length > 0
            ? [planChanged(cluster, `Pull request ${number} did not show ${describePushes(pushes)}.`)]
            : []),
        ...compareWithReview(merged.review.intent, candidate, number)
    ];
}
function describePushes(pushes) {
    const changed = (0,util_text/* listNames */.Zv)((0,collections/* unique */.Am)(pushes.flatMap((push) => push.changed)), 20);
    return `what was changed in ${changed} with no pull request, by ${(0,util_text/* listNames */.Zv)(pushes.map(({ sha }) => check_short(sha)), 10)}`;
}

;// CONCATENATED MODULE: ./build/bundle/github/review/gate.js







class ReviewGate {
    job;
    declaration;
    rollout;
    lookUpChange;
    held;
    approvedByHand;
    constructor(job, declaration, rollout) {
        this.job = job;
        this.declaration = declaration;
        this.rollout = rollout;
        this.lookUpChange = DeclarationHistory.ofRun(job, declaration);
    }
    async approve(plan) {
        if (plan.phases.length === 0)
            return [];
        if (this.rollout.kind === 'rollback') {
            await recordRollbackStart(this.job, this.declaration);
            return [];
        }
        const manual = this.rollout.when === 'manual';
        try {
            const findings = manual ? [] : await this.review(plan);
            if (findings.length > 0)
                return findings;
            const stop = manual && this.job.inputs.ignoreAfter ? undefined : await reasonToWait(this.job, this.declaration);
            if (stop)
                this.held = { result: 'paused', pauseReason: 'after', stop };
        }
        catch (error) {
            this.held = { result: 'failed', stop: stopOf(error) };
        }
        if (manual && this.job.inputs.phases.length + this.job.inputs.groups.length === 0)
            this.approvedByHand = intentOf(plan, this.declaration);
        return this.held ? 'declined' : [];
    }
    async lacksReview() {
        return this.declaration.requireReview && !(await this.lookUpChange()).change?.merged?.review;
    }
    async mayRestart(otherSince, abort) {
        const { context, github } = this.job;
        if (isAskedByPerson(context))
            return true;
        const { change } = await this.lookUpChange();
        if (!change || (await this.lacksReview()))
            return false;
        const { commit, merged } = change;
        const mergedBy = (merged?.pull.mergedAt ?? Infinity) + 1000;
        if (abort && (merged ? mergedBy <= abort.at : abort.digest === this.declaration.digest))
            return false;
        if (otherSince !== undefined && mergedBy > otherSince)
            return true;
        const { event, isRerun, before, sha } = context;
        const brought = merged?.pull.mergeCommit ?? commit.sha;
        if (event !== 'push' || isRerun)
            return false;
        return brought === sha || (before !== undefined && (await github.git.isAhead(before, brought)));
    }
    async finalOutcome(outcome) {
        const { plan, result, skipped } = outcome;
        if (plan && result === 'unchanged' && !skipped) {
            const answer = await this.approve(plan);
            if (answer !== 'declined' && answer.length > 0)
                return { ...outcome, result: 'blocked', plan: (0,assemble/* withFindings */.$c)(plan, answer) };
        }
        if (!this.held)
            return outcome;
        return { ...outcome, ...this.held, skipped: undefined, remaining: plan?.phases ?? [] };
    }
    async shouldComment(outcome, isAffected) {
        const standsStill = outcome.skipped === 'stands-still';
        if ((outcome.result === 'unchanged' || standsStill) && !isAffected)
            return false;
        const stage = (await this.lookUpChange()).change?.merged?.comment.marker?.stage;
        if (standsStill)
            return stage === 'planned';
        if (stage === 'applied')
            return false;
        return outcome.result !== 'unchanged' || (stage !== undefined && this.isComplete(outcome));
    }
    isComplete(outcome) {
        return stateAfter(outcome, this.job.inputs) === 'applied';
    }
    async review(plan) {
        const { requireReview, onDrift, digest } = this.declaration;
        if (!requireReview)
            return [];
        const rollsDrift = onDrift === 'apply' || this.rollout.when === 'always';
        const { history, change } = await this.lookUpChange();
        const pushes = await history.directPushes();
        const findings = checkReview(change, pushes, { plan, declaration: this.declaration, rollsDrift });
        if (findings.length === 0 || !rollsDrift)
            return findings;
        if (pushes.some(({ changesDigest }) => !changesDigest))
            return findings;
        const { last } = await this.job.commands.clusterStatus(await this.job.targetOf(this.declaration));
        return last?.digest === digest && last.result === 'applied' ? [] : findings;
    }
}

;// CONCATENATED MODULE: ./build/bundle/github/apply.js












const CANCEL_REPORT_TIMEOUT = 2000;
const POST_STEP = 'The post step puts back the temporary settings, and names any that must stay.';
async function runRollout(job, declaration, rollout, isAffected) {
    const { inputs, context, commands, output } = job;
    const gate = new ReviewGate(job, declaration, rollout);
    const comments = new RolloutComments(job, declaration, gate.lookUpChange);
    const publish = (report) => comments.update(report, gate.approvedByHand);
    const progress = new ProgressReporter(output, declaration, publish);
    const webhook = webhookOf(job, declaration);
    const holder = { id: (0,external_node_crypto_.randomUUID)(), description: context.runUrl };
    let cancellation;
    const runCommand = async (signal) => {
        cancellation = signal;
        const target = await job.targetOf(declaration);
        const save = () => {
            job.saveUnfinished({ file: declaration.file, holder, cancelled: signal.aborted });
        };
        save();
        signal.addEventListener('abort', save);
        return (rollout.kind === 'apply' ? commands.applyCluster : commands.rollBackCluster)({
            ...target,
            allow: inputs.allow,
            forceRoll: inputs.forceRoll,
            skipNodes: inputs.skipNodes,
            groups: inputs.groups,
            phases: inputs.phases,
            when: rollout.when,
            isResume: rollout.isResume,
            holder,
            actor: actorOf(context),
            hide: output.secrets.hide,
            observer(event) {
                progress.observe(event);
                webhook.observe(event);
            },
            run: attemptOf(context),
            mayRestart: (otherSince, abort) => gate.mayRestart(otherSince, abort),
            conclusionOf: async (run) => (await job.github.actions.attempt(run))?.conclusion,
            lacksReview: () => gate.lacksReview(),
            approve: (plan) => gate.approve(plan),
            signal,
            deadline: job.startedAt + inputs.maxDuration * 1000
        });
    };
    const ended = await gate.finalOutcome(await job.untilCancelled(runCommand).catch(async (error) => {
        if (error instanceof errors/* Failure */.HR)
            return stoppedOutcome('failed', error);
        if (error instanceof errors/* InputError */.dz)
            job.saveUnfinished(undefined);
        await progress.close();
        throw error;
    }));
    const isCutShort = cancellation?.aborted === true && ended.leftovers.length > 0;
    const outcome = isCutShort ? { ...ended, leftovers: [] } : ended;
    const cancelled = outcome.pauseReason === 'interrupted' || (isCutShort && outcome.result === 'failed');
    if (!cancelled && !isCutShort)
        job.saveUnfinished(undefined);
    const report = { state: 'ended', cluster: declaration.cluster, outcome };
    const sent = progress.started && !cancelled && outcome.result !== 'paused' ? webhook.end(outcome) : undefined;
    const reportToGitHub = async () => {
        await progress.close();
        const isShown = await orWarn(job, 'The outcome is not on the pull request.', async () => {
            const isDue = progress.started || (await gate.shouldComment(outcome, isAffected));
            if (isDue)
                await publish(report);
            return isDue;
        });
        await recordOutcome(job, declaration, outcome);
        return isShown;
    };
    const isShown = await Promise.race([reportToGitHub(), ...(cancelled ? [(0,clock/* sleep */.y)(CANCEL_REPORT_TIMEOUT)] : [])]);
    const continuation = outcome.result === 'paused' ? await arrangeContinuation(job, declaration, outcome) : undefined;
    if (!cancelled) {
        const isDue = isShown !== false && !continuation && isNews(outcome);
        const isNew = isDue && (await announce(job, comments, report, progress.started));
        await (sent ?? (progress.started || isNew ? webhook.end(outcome, continuation) : undefined));
    }
    const isBystander = outcome.skipped === 'stands-still' && (!isAffected || context.event === 'schedule');
    return {
        report,
        declaration,
        continuation,
        notices: [...(continuation ? [continuation] : []), ...(isCutShort ? [POST_STEP] : [])],
        excused: continuation !== undefined || isBystander
    };
}

// EXTERNAL MODULE: ./build/bundle/commands/standstill.js
var commands_standstill = __webpack_require__(74800);
// EXTERNAL MODULE: ./build/bundle/model/events.js
var events = __webpack_require__(34166);
;// CONCATENATED MODULE: ./build/bundle/github/brake.js





async function requestOf(job, declaration) {
    const { context, inputs, output } = job;
    const target = await job.targetOf(declaration);
    return {
        ...target,
        actor: actorOf(context),
        run: attemptOf(context),
        reason: inputs.reason,
        hide: output.secrets.hide
    };
}
async function stopCluster(job, declaration, how) {
    const { pauseCluster, abortCluster } = job.commands;
    const outcome = await (how === 'pause' ? pauseCluster : abortCluster)(await requestOf(job, declaration));
    if ((0,events/* endedByOrder */.o)(outcome))
        await tellAfterwards(job, declaration, outcome, await statusOrWarn(job, declaration));
    return { report: { state: 'ended', cluster: declaration.cluster, outcome }, declaration, notices: [], excused: true };
}
async function resumeRollout(job, declaration) {
    const { did, standstill, unfinished } = await job.commands.resumeCluster({
        ...(await requestOf(job, declaration)),
        skipNodes: job.inputs.skipNodes,
        askedAt: (await job.github.actions.attempt(attemptOf(job.context)))?.createdAt
    });
    if (standstill) {
        const outcome = (0,commands_standstill/* standingStill */.xY)(standstill);
        return { report: { state: 'ended', cluster: declaration.cluster, outcome }, declaration, notices: [did] };
    }
    const result = await runRollout(job, declaration, { kind: unfinished ?? 'apply', when: unfinished ? 'manual' : 'if-changed', isResume: true }, true);
    return { ...result, notices: [did, ...result.notices] };
}

// EXTERNAL MODULE: ./build/bundle/commands/outdated.js
var outdated = __webpack_require__(53330);
// EXTERNAL MODULE: ./build/bundle/report/outdated.js
var report_outdated = __webpack_require__(72842);
// EXTERNAL MODULE: ./build/bundle/commands/latest-images.js
var latest_images = __webpack_require__(83760);
// EXTERNAL MODULE: ./build/bundle/model/image.js
var model_image = __webpack_require__(2554);
// EXTERNAL MODULE: ./build/bundle/model/reverts.js
var reverts = __webpack_require__(31760);
;// CONCATENATED MODULE: ./build/bundle/github/bump/text-edits.js



function replaceVersion(text, location, from, to) {
    const mention = new RegExp(`(?<![\\d.])${from.replace('.', '\\.')}(?!\\d)`, 'g');
    mention.lastIndex = offsetOf(text, location);
    const at = mention.exec(text)?.index;
    if (at === undefined)
        return text;
    if (/^[\w.+-]*@\w+:[\da-f]/.test(text.slice(at)))
        throw new errors/* Failure */.HR(`The version on line ${location.line ?? 1} of ${(0,util_text/* code */.aY)(location.file)} is the tag of an image with a digest, which would keep it on ${from}.`, 'Change the tag and the digest by hand.');
    return splice(text, at, at + from.length, to);
}
function replacePin(text, location, from, to) {
    const wanted = to.split(', ');
    let [edited, offset] = [text, offsetOf(text, location)];
    for (const [index, old] of from.split(', ').entries()) {
        const [at, next] = [edited.indexOf(old, offset), wanted[index]];
        if (at < 0 || next === undefined)
            return text;
        edited = splice(edited, at, at + old.length, next);
        offset = at + next.length;
    }
    return edited;
}
function offsetOf(text, { line = 1, column = 1 }) {
    const lines = withPlainEndings(text).split(/(?<=\n)/);
    return lines.slice(0, line - 1).join('').length + column - 1;
}
function setRelease(text, group, release) {
    const document = (0,dist/* parseAllDocuments */.hR)(withPlainEndings(text), { schema: 'failsafe', uniqueKeys: false }).find(({ contents }) => (0,dist/* isMap */.jh)(contents));
    const owner = document && (group === undefined ? document.contents : groupIn(document, group));
    if (!(0,dist/* isMap */.jh)(owner) || !document)
        return text;
    const image = valueAt(document, owner, 'image');
    const quoted = (word) => (isJson(text) ? `"${word}"` : word);
    const pair = `${quoted('release')}: ${quoted(release)}`;
    if (image === undefined)
        return addPair(text, owner, `${quoted('image')}: { ${pair} }`);
    if ((0,dist/* isScalar */.jn)(image) && isBlank(image) && image.range) {
        const afterColon = text.lastIndexOf(':', image.range[0]) + 1;
        return splice(text, afterColon, image.value === '' ? afterColon : image.range[1], ` { ${pair} }`);
    }
    if (!(0,dist/* isMap */.jh)(image))
        return text;
    const old = valueAt(document, image, 'release');
    if (!(0,dist/* isScalar */.jn)(old) || !old.range)
        return addPair(text, image, pair);
    const at = text.indexOf(String(old.value), old.range[0]);
    return at < 0 ? text : splice(text, at, at + String(old.value).length, release);
}
const splice = (text, from, to, insert) => text.slice(0, from) + insert + text.slice(to);
const withPlainEndings = (text) => text.replace(/\r(?!\r*\n)/g, '\n').replace(/\r(?=\r)/g, ' ');
const isJson = (text) => /^\s*\{\s*"/.test(text);
const isBlank = (node) => (0,dist/* isScalar */.jn)(node) && node.type === 'PLAIN' && /^(|~|null)$/i.test(String(node.value));
const resolved = (document, node) => ((0,dist/* isAlias */.Vj)(node) ? node.resolve(document) : node);
function itemsOf(document, node) {
    return (0,dist/* isSeq */.oP)(node) ? node.items.map((item) => resolved(document, item)) : [node];
}
function valueAt(document, map, key) {
    if (!(0,dist/* isMap */.jh)(map))
        return undefined;
    if (map.has(key))
        return resolved(document, map.get(key, true));
    const merged = map.items.filter((pair) => String(pair.key) === '<<');
    return merged
        .flatMap(({ value }) => itemsOf(document, resolved(document, value)))
        .map((other) => valueAt(document, other, key))
        .find((value) => value !== undefined);
}
function groupIn(document, name) {
    if (typeof name === 'number')
        return itemsOf(document, valueAt(document, document.contents, 'groupOverrides'))[name];
    const groups = itemsOf(document, valueAt(document, document.contents, 'nodeGroups'));
    return groups.find((group) => String(valueAt(document, group, 'name')) === name);
}
function addPair(text, map, pair) {
    const isWord = (node) => (0,dist/* isAlias */.Vj)(node) || ((0,dist/* isScalar */.jn)(node) && !isBlank(node) && !node.type?.startsWith('BLOCK'));
    const { key, value } = map.items.findLast((item) => isWord(item.value)) ?? {};
    if (!(0,dist/* isNode */.Ll)(key) || !key.range || !(0,dist/* isNode */.Ll)(value) || !value.range)
        return text;
    const before = text
        .slice(0, key.range[0])
        .split(/[\r\n\uFEFF]/)
        .at(-1) ?? '';
    const end = value.range[1];
    const restOfLine = /^[^\r\n]*/.exec(text.slice(end))?.[0] ?? '';
    const lineEnding = /\r*\n|\r/.exec(text.slice(end) + text)?.[0] ?? '\n';
    if (!map.flow) {
        const lineEnd = end + restOfLine.length;
        return splice(text, lineEnd, lineEnd, `${lineEnding}${' '.repeat(before.length)}${pair}`);
    }
    const hasOwnLine = before.trim() === '' && /^,?\s*$/.test(restOfLine);
    return splice(text, end, end, `,${hasOwnLine ? lineEnding + before : ' '}${pair}`);
}

;// CONCATENATED MODULE: ./build/bundle/github/bump/draft.js














const BUMPED_SETTINGS = ['version', 'version.from', 'sources', 'image', 'nodeGroups', 'groupOverrides'];
async function draftBump(job, target, minor) {
    const { cluster, version } = target.declaration;
    let draft = { files: new Map(), declaration: target.declaration };
    if (minor !== version)
        draft = await withVersion(job, draft, minor);
    const { snapshot, images: all } = await (0,latest_images/* lookUpLatest */.sb)({ ...target, declaration: draft.declaration }, job.commands.takeSnapshot);
    const images = all.filter(({ edit }) => !edit);
    for (const image of images)
        draft = await withPin(job, draft, image, { snapshot, images });
    const addons = (0,latest_images/* newerAddons */.F0)(draft.declaration, snapshot);
    const wanted = [...all.flatMap(({ edit }) => edit ?? []), ...addons].filter(({ pin, to }) => pin.value !== to);
    const edits = [...(0,collections/* indexBy */.wQ)(wanted, ({ pin }) => pin.id).values()];
    for (const each of edits)
        draft = await withOwnersEdit(job, draft, each, edits);
    const made = edits.filter(({ pin, to }) => pinNow(draft, pin)?.value === to);
    const pinned = images.filter((image) => isPinned(draft, snapshot, image));
    const unpinned = images.filter((image) => !pinned.includes(image)).map(({ group }) => group);
    const held = (0,model_groups/* managedGroups */.KH)(draft.declaration, snapshot).filter((group) => group.target !== minor);
    const remarks = [
        ...held.map(({ name, target }) => `${(0,util_text/* code */.aY)(name)} stays on ${target}, as it has a version of its own.`),
        ...edits
            .filter((each) => !made.includes(each))
            .map(({ pin, to }) => `Set ${(0,util_text/* code */.aY)(pin.key)} in ${(0,reverts/* fileAndLineOf */.hT)(pin)} to ${(0,util_text/* code */.aY)(to)} by hand: it is computed or shared.`),
        ...(unpinned.length > 0
            ? [
                `To have ${(0,util_text/* listNames */.Zv)(unpinned)} pinned, give each its own ${(0,util_text/* code */.aY)('image')} under ${(0,util_text/* code */.aY)(draft.declaration.nodeGroups ? 'nodeGroups' : 'groupOverrides')}.`
            ]
            : [])
    ];
    if (draft.files.size === 0)
        return { remarks };
    await checkPins(job, { ...target, declaration: draft.declaration }, pinned);
    const movedImages = all.filter(({ edit }) => made.some(({ pin }) => pin.id === edit?.pin.id));
    const releases = (0,collections/* unique */.Am)([
        ...pinned.map(({ release }) => release),
        ...movedImages.map(({ release, latest }) => release ?? latest.name)
    ]).join(', ');
    const movedAddons = addons.filter((each) => made.includes(each)).map(({ name, to }) => `${name} to ${to}`);
    const update = releases
        ? `Update the images of ${cluster} to ${releases}`
        : `Update the add-ons of ${cluster}: ${movedAddons.join(', ')}`;
    const title = minor === version ? update : `Upgrade ${cluster} to ${minor}`;
    const changes = [
        ...(minor === version ? [] : [`Kubernetes moves from ${version} to ${minor}.`]),
        ...pinned.map(({ group, latest }) => `${(0,util_text/* code */.aY)(group)} is pinned to ${(0,util_text/* code */.aY)(latest.name)}.`),
        ...made.map(({ pin, to }) => `In ${(0,reverts/* fileAndLineOf */.hT)(pin)}, ${(0,util_text/* code */.aY)(pin.key)} moves from ${(0,util_text/* code */.aY)(pin.value)} to ${(0,util_text/* code */.aY)(to)}.`),
        ...remarks
    ];
    const body = `${changes.map((change) => `- ${(0,report_escape/* escapeMarkdown */.FV)(change)}`).join('\n')}\n\nThe plan comes as a comment once the workflow has run. Merging starts the rollout.\n`;
    return { proposal: { title, body, files: draft.files }, remarks };
}
async function withVersion(job, draft, minor) {
    const { versionSource: at, version } = draft.declaration;
    const edited = await edit(job, draft, at.file, (text) => replaceVersion(text, at, version, minor));
    if (edited?.declaration.version === minor)
        return edited;
    throw new errors/* Failure */.HR(`Changing line ${at.line ?? 1} of ${(0,util_text/* code */.aY)(at.file)} does not give ${minor} and nothing else. The version may be computed, shared or stated twice.`, 'Edit it by hand.');
}
const pinNow = ({ declaration }, { id }) => (0,model_owned/* pinsOf */.cz)(declaration.owned).find((pin) => pin.id === id);
async function withOwnersEdit(job, draft, { pin: { id }, to }, edits) {
    const pin = (0,model_owned/* pinsOf */.cz)(draft.declaration.owned).find((each) => each.id === id);
    if (!pin || pin.value === to)
        return draft;
    const edited = await edit(job, draft, pin.at.file, (text) => replacePin(text, pin.at, pin.value, to));
    if (!edited || pinNow(edited, pin)?.value !== to || edited.declaration.version !== draft.declaration.version)
        return draft;
    const isWanted = (now) => now.value === pinNow(draft, now)?.value || edits.some((each) => each.pin.id === now.id && each.to === now.value);
    return (0,model_owned/* pinsOf */.cz)(edited.declaration.owned).every(isWanted) ? edited : draft;
}
async function withPin(job, draft, image, { snapshot, images }) {
    const { group, release } = image;
    if (release === undefined || isPinned(draft, snapshot, image))
        return draft;
    const before = declaredImages(draft, snapshot);
    const wantsIt = (name) => images.some((other) => other.group === name && other.release === release);
    const own = (0,model_groups/* overridesOf */.FB)(draft.declaration, group).flatMap((each) => draft.declaration.groupOverrides?.indexOf(each) ?? []);
    for (const owner of [undefined, group, ...own.toReversed()]) {
        const edited = await edit(job, draft, draft.declaration.file, (text) => setRelease(text, owner, release));
        if (!edited || !isPinned(edited, snapshot, image))
            continue;
        const reached = [...declaredImages(edited, snapshot)].filter(([name, now]) => !(0,external_node_util_.isDeepStrictEqual)(before.get(name), now));
        if (reached.every(([name]) => wantsIt(name)))
            return edited;
    }
    return draft;
}
const declaredImages = ({ declaration }, snapshot) => new Map((0,model_groups/* managedGroups */.KH)(declaration, snapshot).map(({ name, declared }) => [name, declared.image]));
function isPinned(draft, snapshot, { group, release }) {
    const image = declaredImages(draft, snapshot).get(group);
    return release !== undefined && image?.kind === 'family' && image.release === release;
}
async function edit(job, draft, file, how) {
    const bytes = draft.files.get(file) ?? (await committed(job, file));
    try {
        const files = new Map(draft.files).set(file, (0,encoding/* editText */.i1)(bytes, how));
        const declaration = await loadEdited(job, draft.declaration.file, files);
        const changed = changedSettings(draft.declaration, declaration);
        return changed.every((setting) => BUMPED_SETTINGS.includes(setting)) ? { files, declaration } : undefined;
    }
    catch (error) {
        if (error instanceof encoding/* EncodingError */.Ug)
            throw new errors/* InputError */.dz({ message: error.message, at: { file } });
        if (error instanceof errors/* InputError */.dz)
            return undefined;
        throw error;
    }
}
async function committed({ github, context }, file) {
    const bytes = await github.git.read(resolveLinks(context.workspace, file), context.sha);
    if (bytes instanceof Uint8Array)
        return bytes;
    throw new errors/* Failure */.HR(`${(0,util_text/* code */.aY)(file)} is in the checkout but not in the repository.`, 'Edit its source by hand.');
}
async function checkPins(job, target, pinned) {
    const groups = (0,model_groups/* managedGroups */.KH)(target.declaration, await job.commands.takeSnapshot(target));
    for (const { group: name, latest, release = '' } of pinned) {
        const group = groups.find((candidate) => candidate.name === name);
        const found = group && (0,latest_images/* imageFoundFor */.Pn)(group);
        if (found && (0,model_image/* sameImage */.G4)(found, latest))
            continue;
        throw new errors/* Failure */.HR(`The release ${(0,util_text/* code */.aY)(release)} does not give ${(0,util_text/* code */.aY)(name)} its newest image, ${(0,util_text/* code */.aY)(latest.name)}.`, 'Pin it by hand.');
    }
}

;// CONCATENATED MODULE: ./build/bundle/github/bump/pull-request.js







async function propose(job, config, { files: edited, ...description }) {
    const { git, pulls } = job.github;
    const branch = branchFor(config);
    const earlier = await pulls.listFromBranch(branch);
    const open = earlier.find((pull) => pull.open);
    const closed = earlier.filter((pull) => !pull.open);
    const declined = closed.find(({ mergeCommit, title }) => !mergeCommit && title === description.title);
    if (declined && open?.title !== declined.title) {
        const text = `Pull request ${declined.number} was closed, so ${(0,util_text/* code */.aY)(declined.title)} is not proposed again.`;
        return { text, declined: true };
    }
    const tip = await git.tip(branch);
    const [last] = tip === undefined ? [] : await git.history(tip, undefined, 1);
    const isBranchDisposable = !open && closed.some(({ head }) => head === tip);
    if (last && !isBranchDisposable && !(await isOurs(job, last)))
        return {
            text: `Someone has added to ${open ? `pull request ${open.number}` : (0,util_text/* code */.aY)(branch)}, so it was left as it is.`
        };
    const files = toCommit(job.context.workspace, edited);
    const trailer = trailerFor(files);
    if (!open || !last?.message.includes(trailer))
        await git.replaceBranch(branch, { parent: job.context.sha, message: `${description.title}\n\n${trailer}`, files });
    if (open && (open.title !== description.title || !last?.message.includes(trailer)))
        await pulls.update(open.number, description);
    const { number } = open ?? (await openPull(job, branch, description));
    return { text: `Pull request ${number} proposes this.` };
}
function branchFor(config) {
    return `skewless-bump/${external_node_path_.posix.parse(config).name.replace(/[^\w-]+/g, '-')}-${(0,hash/* shortHash */.B)(config, 8)}`;
}
function toCommit(workspace, edited) {
    return [...edited].map(([file, bytes]) => ({
        path: resolveLinks(workspace, file),
        bytes,
        executable: ((0,external_node_fs_.statSync)((0,external_node_path_.join)(workspace, file)).mode & 0o100) !== 0
    }));
}
function trailerFor(files) {
    const contents = files.map(({ path, bytes }) => `${path} ${Buffer.from(bytes).toString('base64')}`);
    return `Skewless-Proposal: ${(0,hash/* shortHash */.B)(contents.toSorted().join('\n'), 8)}`;
}
async function isOurs({ github: { git } }, { sha, parent, message }) {
    const paths = parent === undefined ? [] : ((await git.changedFiles(parent, sha)) ?? []);
    const files = [];
    for (const path of paths) {
        const bytes = await git.read(path, sha);
        if (!(bytes instanceof Uint8Array))
            return false;
        files.push({ path, bytes });
    }
    return message.includes(trailerFor(files));
}
async function openPull(job, head, description) {
    try {
        return await job.github.pulls.open({ head, base: await job.branch(), ...description });
    }
    catch (error) {
        if (!isGitHubError(error, 'forbidden') || !error.message.includes('not permitted to create'))
            throw error;
        throw new errors/* Failure */.HR(error.message, `Allow that in the repository's settings for Actions, or pass another ${(0,util_text/* code */.aY)('github-token')}.`);
    }
}

;// CONCATENATED MODULE: ./build/bundle/github/bump/stay-current.js








const FROM_A_PLAN = 'No pull request is proposed: `version.from` is a plan, against which an edit cannot be checked.';
async function stayCurrent(job, { declaration, report }) {
    if (!declaration || !(0,report_report/* planOf */.X)(report) || job.inputs.snapshot)
        return [];
    const notices = await orWarn(job, 'Newer versions were not looked up.', async () => reportAndPropose(job, await job.targetOf(declaration)));
    return notices ?? [];
}
async function reportAndPropose(job, target) {
    const report = await (0,outdated.findOutdated)(target, job.commands.takeSnapshot);
    const notices = (0,report_outdated/* outdatedNotices */.oc)(report);
    if (!job.inputs.bump)
        return notices;
    const { version, patches, plannedFrom } = target.declaration;
    if (plannedFrom)
        return notices.length > 0 ? [...notices, FROM_A_PLAN] : [];
    const next = (0,model_version/* addMinors */["in"])(version, 1);
    const canUpgrade = report.newerMinors?.includes(next) === true && patches[version] === undefined && !report.rolledBack;
    const minors = [
        ...(canUpgrade ? [next] : []),
        ...((0,report_outdated/* outdatedGroups */.D7)(report).length > 0 || report.addons ? [version] : [])
    ];
    const proposed = await orWarn(job, 'No pull request was opened.', () => proposeFirst(job, target, minors));
    return [...notices, ...(proposed ?? [])];
}
async function proposeFirst(job, target, [minor, ...others]) {
    if (minor === undefined)
        return [];
    const branch = await job.branch();
    if (job.context.ref !== `refs/heads/${branch}`)
        return [`Pull requests are proposed only from ${(0,util_text/* code */.aY)(branch)}.`];
    const { proposal, remarks } = await draftBump(job, target, minor);
    if (!proposal)
        return remarks;
    const { text, declined } = await propose(job, target.declaration.file, proposal);
    return declined ? [text, ...(await proposeFirst(job, target, others))] : [...remarks, text];
}

// EXTERNAL MODULE: ./build/bundle/clients/git.js
var git = __webpack_require__(64126);
;// CONCATENATED MODULE: ./build/bundle/github/checkout.js






const BRANCH_EVENTS = ['push', 'schedule', 'workflow_dispatch'];
async function refuseIfStale(job, declaration) {
    const { context, github } = job;
    const branch = await job.branch();
    const isBranchEvent = BRANCH_EVENTS.includes(context.event);
    const whatIsStale = async () => {
        const tip = await github.git.tip(branch);
        if (isBranchEvent && (tip === context.sha || (tip === undefined && !context.isRerun)))
            return undefined;
        if (tip === undefined || !(await isDeclaredAt(job, declaration, tip, withOwnPlan(job, declaration))))
            return `${(0,util_text/* code */.aY)(declaration.file)} declares something else on ${(0,util_text/* code */.aY)(branch)} now than in this run's checkout.`;
        const paths = [...rolloutFilesOf(declaration), ...plannedPathsOf(declaration)];
        if (paths.length === 0 ||
            (await arePathsUnchanged(job, paths, isBranchEvent ? context.sha : await checkedOutCommit(job), tip)))
            return undefined;
        return `The rollout uses ${(0,util_text/* listNames */.Zv)(paths)}, which may not be the same on ${(0,util_text/* code */.aY)(branch)} now as in this run's checkout.`;
    };
    const stale = await (isBranchEvent && !context.isRerun
        ? orWarn(job, 'This commit could not be compared with the branch.', whatIsStale)
        : whatIsStale());
    if (stale)
        throw new errors/* Refusal */.P_(stale, 'Use the run of the latest commit, or start the workflow by hand.');
}
async function holdsPullRequest(job) {
    const { pull, event, sha } = job.context;
    if (!pull)
        return false;
    if (event !== 'pull_request_target')
        return true;
    const head = await checkedOutCommit(job);
    if (head === sha || head === pull.base)
        return false;
    if (pull.fromFork)
        throw forkRefusal('the checkout is not the base branch');
    return true;
}
async function refuseIfFromFork(job, declaration) {
    const { pull, event, sha } = job.context;
    if (event !== 'pull_request_target' || !pull?.fromFork)
        return;
    if (!(await isDeclaredAt(job, declaration, (await checkedOutCommit(job)) ?? sha)))
        throw forkRefusal(`${(0,util_text/* code */.aY)(declaration.file)} is not as the base branch has it`);
}
const forkRefusal = (sign) => new errors/* Refusal */.P_(`${(0,util_text/* code */.aY)('pull_request_target')} gives this job the repository's credentials, and ${sign}, so it may be the fork's.`, `Plan on ${(0,util_text/* code */.aY)('pull_request')}, which gives a fork no credentials.`);
async function isDeclaredAt(job, declaration, commit, reader) {
    const there = await loadAtCommit(job, declaration.file, commit, reader);
    return there !== undefined && changedSettings(there, declaration).length === 0;
}
async function arePathsUnchanged({ github }, paths, commit, tip) {
    if (commit === tip)
        return true;
    const changed = commit === undefined ? undefined : await github.git.changedFiles(commit, tip);
    return changed !== undefined && !touches(changed, paths);
}
function checkedOutCommit({ env, context }) {
    return (0,git/* queryGit */.x)(['--git-dir', '.git', 'rev-parse', 'HEAD'], context.workspace, env);
}

// EXTERNAL MODULE: ./build/bundle/github/config-files.js
var config_files = __webpack_require__(25881);
;// CONCATENATED MODULE: ./build/bundle/github/fleet.js







const needsPlan = ({ affected, hasOldComment = false }) => affected || hasOldComment;
async function loadFleet(job) {
    const files = await (0,config_files/* findConfigs */.J)(job.inputs.config, job.context.workspace);
    const change = await orWarn(job, 'Every cluster is taken to be affected.', () => diffOf(job));
    const members = [];
    const known = new Map();
    for (const file of files) {
        try {
            const declaration = await loadFromCheckout(job, file);
            await addWithPredecessors(job, declaration, known);
            const affected = !change || (await affects(job, change, declaration));
            const hasOldComment = !affected && (await hasComment(job, declaration.file));
            members.push({ file: declaration.file, declaration, affected, hasOldComment });
        }
        catch (error) {
            if (!(error instanceof errors/* InputError */.dz))
                throw error;
            members.push({ file, error, affected: true });
        }
    }
    const concerned = members.filter(needsPlan).flatMap(({ declaration }) => declaration ?? []);
    return { members, waves: atMost(job.inputs.maxWaves, wavesOf(concerned, known)) };
}
async function hasComment(job, file) {
    const { pull } = job.context;
    const comment = pull && (await orWarn(job, 'Earlier comments were not read.', () => ClusterComment.find(job, pull.number, file)));
    return comment?.marker !== undefined;
}
async function diffOf({ context: { pull, event, before, sha }, github }) {
    const base = pull?.base ?? (['push', 'merge_group'].includes(event) ? before : undefined);
    if (base === undefined || /^0*$/.test(base))
        return undefined;
    const files = pull ? await github.pulls.files(pull.number) : await github.git.changedFiles(base, sha);
    return files && { base, files };
}
async function affects(job, { base, files }, declaration) {
    if (touches(files, configPathsOf(declaration)))
        return true;
    if (!touches(files, sourcesOf(declaration)))
        return false;
    const before = await orWarn(job, 'The base was not read.', () => loadAtCommit(job, declaration.file, base));
    return !before || changedSettings(before, declaration).length > 0;
}
function wavesOf(affected, byFile) {
    const depthOf = (0,collections/* memoize */.Bj)((file) => Math.max(0, ...(byFile.get(file)?.after ?? []).map((first) => depthOf(first.file) + 1)));
    return [...(0,collections/* groupBy */.$z)(affected, ({ file }) => depthOf(file))]
        .toSorted(([a], [b]) => a - b)
        .map(([, wave]) => wave.map(({ file, cluster }) => ({ config: file, cluster })));
}
function atMost(limit, waves) {
    if (limit === undefined || waves.length <= limit)
        return waves;
    return [...waves.slice(0, limit - 1), waves.slice(limit - 1).flat()];
}

;// CONCATENATED MODULE: ./build/bundle/github/hold.js






const STATUSES = {
    unneeded: { state: 'success', description: 'This pull request needs no hold.' },
    held: { state: 'success', description: 'The nodes are held, so this can be applied and merged.' },
    draft: { state: 'pending', description: 'The nodes are held once this is ready for review.' },
    unplanned: { state: 'pending', description: 'The nodes are held once the plan has passed.' },
    released: { state: 'pending', description: 'The hold has been released.' },
    fork: { state: 'failure', description: 'A fork gets no hold. Push this change to a branch of the repository.' },
    failed: { state: 'error', description: 'The nodes could not be held. Read the log, and re-run that job.' }
};
async function holdForPullRequests(job, declaration) {
    const { context, github, output } = job;
    const name = `skewless/${declaration.cluster}/hold`;
    const report = (pull, standing) => github.pulls.setStatus(pull.head, { ...STATUSES[standing], name, url: context.runUrl });
    const open = await github.pulls.listOpen(await job.branch());
    const planned = open.filter(({ head }) => head === context.follows?.commit);
    const standings = new Map();
    for (const pull of planned)
        standings.set(pull, await standingOf(job, declaration, pull));
    for (const [pull, standing] of standings)
        if (standing !== 'held')
            await report(pull, standing);
    const wanted = planned.filter((pull) => standings.get(pull) === 'held');
    async function choose(heldFor) {
        const kept = open.filter((pull) => heldFor.includes(pull.number) && !pull.draft && standings.get(pull) !== 'unneeded');
        const pulls = (0,collections/* unique */.Am)([...kept, ...wanted].map(({ number }) => number));
        for (const number of heldFor.filter((each) => !pulls.includes(each))) {
            const pull = await github.pulls.get(number);
            if (pull && !pull.open && !pull.mergeCommit)
                await report(pull, 'released');
        }
        if (pulls.length === 0 && (await isBehind(job, declaration)))
            return undefined;
        output.log(pulls.length > 0
            ? `These pull requests need the hold: ${(0,util_text/* listNames */.Zv)(pulls.map(String), 20)}.`
            : 'No pull request needs the hold.');
        return pulls;
    }
    try {
        const leftovers = await job.commands.holdCluster({
            ...(await job.targetOf(declaration)),
            description: context.runUrl,
            observer: (event) => {
                output.log((0,log/* logLine */.B)(event));
            },
            choose
        });
        for (const leftover of leftovers)
            output.annotate('notice', leftover);
    }
    catch (error) {
        for (const pull of wanted)
            await report(pull, 'failed');
        throw error;
    }
    for (const pull of wanted)
        await report(pull, 'held');
}
async function standingOf(job, declaration, pull) {
    const files = await job.github.pulls.files(pull.number);
    if (files && !touches(files, sourcesOf(declaration)))
        return 'unneeded';
    if ((await loadAtCommit(job, declaration.file, pull.head))?.digest === declaration.digest)
        return 'unneeded';
    if (pull.fromFork)
        return 'fork';
    if (pull.draft)
        return 'draft';
    return job.context.follows?.passed ? 'held' : 'unplanned';
}
async function isBehind(job, declaration) {
    const tip = await job.github.git.tip(await job.branch());
    return tip !== undefined && tip !== job.context.sha && !(await isDeclaredAt(job, declaration, tip));
}

// EXTERNAL MODULE: ./build/bundle/formats/confine.js
var confine = __webpack_require__(93238);
;// CONCATENATED MODULE: ./build/bundle/github/plan.js















async function planMember(job, { file, declaration, error }) {
    if (!declaration)
        return { report: errorReport(error, file), notices: [] };
    const { pull } = job.context;
    const report = await plannedReport(job, declaration)
        .catch((cause) => {
        if (pull && isUntrustedPull(job) && cause instanceof errors/* NoCredentials */.eq)
            return validate(job, declaration, pull);
        throw cause;
    })
        .catch((cause) => errorReport(cause, file, declaration));
    return { report, declaration, notices: [] };
}
async function plannedReport(job, declaration) {
    const { context, commands } = job;
    const { allow, forceRoll, skipNodes, groups, snapshot } = job.inputs;
    const saved = snapshot && { ...snapshot, file: await snapshotPath(context.workspace, snapshot.file) };
    const request = { ...(await job.targetOf(declaration)), allow, forceRoll, skipNodes, groups, snapshot: saved };
    return { state: 'planned', plan: await commands.planCluster(request) };
}
async function snapshotPath(workspace, file) {
    const path = (0,external_node_path_.resolve)(workspace, file);
    const reason = (0,confine/* whyOutOfBounds */.RN)(workspace, path) ? undefined : await (0,confine/* whyLinkLeadsOut */.AH)(workspace, path);
    if (reason)
        throw new errors/* InputError */.dz(`The path ${(0,util_text/* code */.aY)(file)}, from the input ${(0,util_text/* code */.aY)('snapshot')}, ${reason}.`);
    return path;
}
const isUntrustedPull = ({ context }) => context.pull?.fromFork === true || context.actor === 'dependabot[bot]';
async function validate(job, declaration, pull) {
    const { cluster, version, file, versionSource } = declaration;
    const base = await loadAtCommit(job, file, pull.base);
    const settings = base ? changedSettings(base, declaration).filter((setting) => setting !== 'version') : [];
    const downgrade = {
        message: `${version} is below the base branch's version. A merge never downgrades a cluster.`,
        at: versionSource
    };
    return {
        state: 'validated',
        cluster,
        base: base?.version,
        target: version,
        changes: settings.map((setting) => `${(0,util_text/* code */.aY)(setting)} changes.`),
        reason: `A pull request from ${pull.fromFork ? 'a fork' : 'Dependabot'} gets no credentials, so the cluster was not read.`,
        warnings: [...declaration.warnings, ...(base && (0,model_version/* minorsAhead */.q_)(version, base.version) < 0 ? [downgrade] : [])]
    };
}
async function alsoApproved(job, declaration, { base, baseBranch }) {
    if (!declaration.requireReview)
        return undefined;
    return orWarn(job, 'Direct pushes to the branch were not listed, so the merge will not approve any.', async () => {
        const branch = baseBranch ?? (await job.branch());
        const seen = (await job.github.git.tip(branch)) ?? base;
        const pushes = await new DeclarationHistory(job, declaration, new CommitGraph(job, branch, seen)).directPushes();
        return { seen, approvals: pushes.length > 0 ? [`Merging also approves ${describePushes(pushes)}.`] : [] };
    });
}
function delayNotices({ after, windows }) {
    const waits = [
        ...after.map(({ file, soak }) => `${(0,util_text/* code */.aY)(file)} has been applied${soak > 0 ? ` for ${(0,util_text/* duration */.p0)(soak)}` : ''}`),
        ...(windows.length > 0 ? ['a maintenance window is open'] : [])
    ];
    return waits.length > 0 ? [`After the merge, the rollout waits until ${waits.join(' and ')}.`] : [];
}
async function commentOn(job, pull, file, result) {
    const { report, declaration } = result;
    try {
        const plan = report.state === 'planned' ? report.plan : undefined;
        const { seen, approvals } = (plan && declaration && (await alsoApproved(job, declaration, pull))) ?? {};
        const notices = declaration && plan?.verdict === 'ready' ? delayNotices(declaration) : [];
        const comment = await ClusterComment.find(job, pull.number, file);
        const now = await job.github.pulls.get(pull.number);
        if (now?.open === false)
            return 'The pull request is no longer open, so its comment was left as it is.';
        if (now && now.head !== pull.head)
            return 'The pull request has a newer commit, whose plan goes in the comment.';
        const review = plan && declaration && { head: pull.head, seen, intent: intentOf(plan, declaration) };
        const told = redacted(job.output, report, declaration);
        const marker = {
            stage: 'planned',
            review,
            ...recapsFor(comment.marker, pull.head, told, review, declaration)
        };
        await comment.write(told, marker, { commit: pull.head, approvals, notices, since: comparisonIn(marker) });
        return undefined;
    }
    catch (error) {
        const why = isUntrustedPull(job) && isGitHubError(error, 'forbidden')
            ? `A pull request from a fork or from Dependabot has a read-only token, which lacks ${(0,util_text/* code */.aY)('pull-requests: write')}.`
            : withNextStep(error);
        const notice = `${isGitHubError(error, 'forbidden') ? 'The token is read-only, so the' : 'The'} plan is in the job summary and not in a comment. ${why}`;
        job.output.annotate('warning', notice);
        return notice;
    }
}

;// CONCATENATED MODULE: ./build/bundle/github/index.js















async function runOperation(job, operation) {
    const isPullRequest = await holdsPullRequest(job);
    const { members, waves } = await loadFleet(job);
    for (const { declaration } of members)
        if (declaration)
            await refuseIfFromFork(job, declaration);
    checkCanContinue(job);
    if (operation.kind === 'waves') {
        for (const [at, wave] of waves.entries())
            job.output.log(`Wave ${at + 1}: ${wave.map(({ cluster }) => cluster).join(', ')}`);
        const invalid = members.filter(({ error }) => error);
        return { waves, results: await forEachCluster(job, invalid, (member) => planMember(job, member)) };
    }
    if (operation.kind === 'plan')
        return { waves, results: await planAll(job, members, isPullRequest, operation.notice) };
    if (members.length > 1) {
        throw new errors/* InputError */.dz(`One step changes one cluster, and ${(0,util_text/* code */.aY)('config')} names ${(0,util_text/* count */.U9)(members.length, 'file')}. Give each a job of its own, with a matrix over the ${(0,util_text/* code */.aY)('waves')} output.`);
    }
    if (operation.kind === 'hold') {
        for (const { declaration, error } of members) {
            if (error)
                throw error;
            if (declaration)
                await holdForPullRequests(job, declaration);
        }
        return { waves, results: [] };
    }
    return { waves, results: await forEachCluster(job, members, (member) => changeCluster(job, member, operation)) };
}
async function forEachCluster(job, members, work) {
    const results = [];
    for (const member of members) {
        const { file, declaration } = member;
        const result = await work(member).catch((error) => {
            return { report: errorReport(error, file, declaration), declaration, notices: [] };
        });
        const looksForUpdates = job.inputs.bump || job.context.event === 'schedule';
        if (looksForUpdates && !job.context.pull)
            result.notices.push(...(await stayCurrent(job, result)));
        job.showResult(result, members.length - results.length);
        results.push(result);
    }
    return results;
}
async function planAll(job, members, isPullRequest, notice) {
    const { pull } = job.context;
    if (notice)
        job.output.annotate('notice', notice);
    if (!pull) {
        const excuses = (member) => job.context.event === 'merge_group' && !member.affected;
        return forEachCluster(job, members, async (member) => ({
            ...(await planMember(job, member)),
            excused: excuses(member)
        }));
    }
    const concerned = new Set(isPullRequest ? members.filter(needsPlan) : []);
    const isFleet = isPullRequest && (members.length > 1 || job.inputs.config.some(config_files/* isGlob */.f));
    if (isFleet && concerned.size === 0)
        job.output.log('This pull request changes no cluster.');
    return forEachCluster(job, isFleet ? [...concerned] : members, async (member) => {
        const result = await planMember(job, member);
        const uncommented = concerned.has(member)
            ? await commentOn(job, pull, member.file, result)
            : isPullRequest
                ? 'This pull request does not change the cluster, so it gets no comment and is not held up.'
                : 'The checkout is the base branch, so this is not the plan of the pull request.';
        return { ...result, notices: [notice, uncommented].flatMap((text) => text ?? []), excused: !member.affected };
    });
}
async function changeCluster(job, member, operation) {
    const { declaration } = member;
    if (!declaration)
        return planMember(job, member);
    if (job.inputs.snapshot) {
        throw new errors/* InputError */.dz(`A cluster is never changed from a ${(0,util_text/* code */.aY)('snapshot')}. Remove that input, or set ${(0,util_text/* code */.aY)('mode: plan')}.`);
    }
    if (operation.kind === 'pause' || operation.kind === 'abort')
        return stopCluster(job, declaration, operation.kind);
    await refuseIfStale(job, declaration);
    if (operation.kind === 'resume')
        return resumeRollout(job, declaration);
    if (operation.kind === 'apply' || operation.kind === 'rollback')
        return runRollout(job, declaration, operation, member.affected);
    const status = await job.commands.clusterStatus(await job.targetOf(declaration));
    const rollout = whatToResume(declaration, status, isAskedByPerson(job.context));
    if (rollout)
        return runRollout(job, declaration, rollout, member.affected);
    await recordStatus(job, declaration, status);
    const result = await planMember(job, member);
    return { ...result, excused: result.report.state === 'planned' };
}
function whatToResume(declaration, { plan, rollout, last, lock }, byPerson) {
    const { windows, after, onDrift, digest } = declaration;
    const { standstill } = plan;
    if (standstill?.kind === 'paused')
        return undefined;
    const mayBeFixed = rollout !== undefined && rollout.digest !== digest && after.length > 0;
    if (standstill)
        return byPerson || mayBeFixed ? { kind: 'apply', when: 'if-changed' } : undefined;
    if (rollout) {
        const isIdle = rollout.stopped?.result === 'paused' || ((0,model_journal/* hasDied */.$$)(rollout) && lock?.expired !== false);
        return isIdle && rollout.direction === 'forward' ? { kind: 'apply', when: 'if-paused' } : undefined;
    }
    if (plan.phases.length === 0)
        return undefined;
    const mayHaveWaited = last?.digest !== digest && windows.length + after.length > 0;
    if (mayHaveWaited)
        return { kind: 'apply', when: 'if-changed' };
    return onDrift === 'apply' ? { kind: 'apply', when: 'if-paused' } : undefined;
}

;// CONCATENATED MODULE: ./build/bundle/action/context.js




const side = schemas/* object */.Ikc({
    sha: schemas/* string */.YjP().default(''),
    ref: schemas/* string */.YjP().optional(),
    repo: schemas/* object */.Ikc({ full_name: schemas/* string */.YjP().optional() }).nullish()
});
const payloadSchema = schemas/* object */.Ikc({
    before: schemas/* string */.YjP().optional(),
    merge_group: schemas/* object */.Ikc({ base_sha: schemas/* string */.YjP().optional() }).optional(),
    workflow_run: schemas/* object */.Ikc({ head_sha: schemas/* string */.YjP().default(''), conclusion: schemas/* string */.YjP().nullish() }).optional(),
    repository: schemas/* object */.Ikc({ default_branch: schemas/* string */.YjP().optional() }).optional(),
    sender: schemas/* object */.Ikc({ type: schemas/* string */.YjP().optional() }).optional(),
    inputs: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(),
    number: schemas/* number */.aig().optional(),
    pull_request: schemas/* object */.Ikc({ number: schemas/* number */.aig().optional(), head: side.optional(), base: side.optional() }).optional()
});
function readContext(env) {
    const payload = readPayload(env.GITHUB_EVENT_PATH);
    const repository = env.GITHUB_REPOSITORY ?? '';
    const dispatchInputs = Object.fromEntries(Object.entries(payload.inputs ?? {})
        .filter(([, value]) => value !== null)
        .map(([name, value]) => [name, String(value)]));
    const ended = payload.workflow_run;
    const continuation = Math.max(0, Number.parseInt(dispatchInputs.continuation ?? '') || 0);
    const actors = [env.GITHUB_ACTOR, env.GITHUB_TRIGGERING_ACTOR];
    const byBot = payload.sender?.type === 'Bot' || actors.some((actor) => actor?.endsWith('[bot]'));
    return {
        event: env.GITHUB_EVENT_NAME ?? '',
        repository,
        ref: env.GITHUB_REF ?? '',
        sha: env.GITHUB_SHA ?? '',
        before: payload.before ?? payload.merge_group?.base_sha,
        defaultBranch: payload.repository?.default_branch,
        pull: pullOf(payload, repository),
        follows: ended && { commit: ended.head_sha, passed: ended.conclusion === 'success' },
        actor: env.GITHUB_ACTOR,
        triggeringActor: env.GITHUB_TRIGGERING_ACTOR,
        byPerson: !byBot && continuation === 0,
        continuation,
        dispatchInputs,
        isRerun: Number(env.GITHUB_RUN_ATTEMPT) > 1,
        attempt: Number(env.GITHUB_RUN_ATTEMPT) || 1,
        runUrl: `${env.GITHUB_SERVER_URL ?? 'https://github.com'}/${repository}/actions/runs/${env.GITHUB_RUN_ID ?? ''}`,
        workflow: /\.github\/workflows\/[^@]+/.exec(env.GITHUB_WORKFLOW_REF ?? '')?.[0],
        apiUrl: env.GITHUB_API_URL ?? 'https://api.github.com',
        workspace: env.GITHUB_WORKSPACE ?? process.cwd()
    };
}
function readPayload(path) {
    try {
        return payloadSchema.parse(path ? JSON.parse((0,external_node_fs_.readFileSync)(path, 'utf8')) : {});
    }
    catch (error) {
        throw new errors/* InputError */.dz(`The event in ${(0,util_text/* code */.aY)('GITHUB_EVENT_PATH')} cannot be read: ${(0,errors/* messageOf */.bD)(error)}`);
    }
}
function pullOf({ pull_request: pull, number }, repository) {
    if (!pull)
        return undefined;
    const from = pull.head?.repo;
    return {
        number: pull.number ?? number ?? 0,
        head: pull.head?.sha ?? '',
        base: pull.base?.sha ?? '',
        baseBranch: pull.base?.ref,
        fromFork: from === null || (from?.full_name ?? repository).toLowerCase() !== repository.toLowerCase()
    };
}

// EXTERNAL MODULE: ./build/bundle/config/allow.js
var allow = __webpack_require__(5237);
;// CONCATENATED MODULE: ./build/bundle/github/inputs.js
const MODES = ['auto', 'plan', 'apply', 'rollback', 'pause', 'resume', 'abort', 'waves', 'hold'];
const COMMENT_STYLES = ['separate', 'combined'];

// EXTERNAL MODULE: ./build/bundle/util/duration.js
var duration = __webpack_require__(40152);
// EXTERNAL MODULE: ./build/bundle/util/suggestions.js
var suggestions = __webpack_require__(10379);
;// CONCATENATED MODULE: ./build/bundle/action/inputs.js










const DEFAULT_MAX_DURATION = '5h30m';
const optional = (name) => (0,core.getInput)(name) || undefined;
const list = (name, separator = /[\s,]+/) => (0,core.getInput)(name)
    .split(separator)
    .map((item) => item.trim())
    .filter(Boolean);
function readInputs() {
    const mistakes = [];
    const refuse = (name, given, expected, known = []) => mistakes.push({
        message: `The input ${(0,util_text/* code */.aY)(name)} must be ${expected}, not ${(0,util_text/* code */.aY)(given)}.${(0,suggestions/* didYouMean */.a)(given, known)}`
    });
    const flag = (name) => {
        const given = (0,core.getInput)(name);
        if (!/^(true|false|)$/i.test(given))
            refuse(name, given, 'true or false');
        return given.toLowerCase() === 'true';
    };
    const choice = (name, known) => {
        const given = optional(name) ?? known[0];
        const found = known.find((each) => each === given.toLowerCase());
        if (!found)
            refuse(name, given, `one of ${(0,util_text/* listNames */.Zv)([...known], known.length)}`, known);
        return found ?? known[0];
    };
    const mode = choice('mode', MODES);
    const [url, format] = [optional('webhook-url'), choice('webhook-format', webhook/* WEBHOOK_FORMATS */.h)];
    const durationGiven = optional('max-duration') ?? DEFAULT_MAX_DURATION;
    const maxDuration = (0,duration/* parseDuration */.E)(durationGiven) ?? 0;
    if (maxDuration <= 0)
        refuse('max-duration', durationGiven, 'a duration with its unit, such as 90m or 5h30m');
    const maxWaves = optional('max-waves');
    if (maxWaves && !/^[1-9]\d*$/.test(maxWaves))
        refuse('max-waves', maxWaves, 'a whole number, from 1 up');
    const role = optional('role-to-assume');
    const forms = platforms/* CLOUDS */.J.map(({ roles }) => roles);
    if (role && !forms.some(({ pattern }) => pattern.test(role)))
        refuse('role-to-assume', role, forms.map(({ description }) => description).join(' or '));
    const [file, current] = [optional('snapshot'), optional('current')];
    if (current && !(0,model_version/* minorOf */.Hs)(current))
        refuse('current', current, 'a Kubernetes version in quotes, such as "1.30"');
    if (current && !file)
        mistakes.push({ message: `The input ${(0,util_text/* code */.aY)('current')} needs ${(0,util_text/* code */.aY)('snapshot')}.` });
    const inputs = {
        config: list('config', /\n|,(?![^{]*\})/),
        mode,
        reason: optional('reason'),
        phases: list('phases'),
        groups: list('groups'),
        forceRoll: flag('force-roll'),
        skipNodes: list('skip-nodes'),
        snapshot: file === undefined ? undefined : { file, current },
        token: (0,core.getInput)('github-token'),
        commentAuthor: optional('comment-author'),
        comments: choice('comments', COMMENT_STYLES),
        webhook: url === undefined ? undefined : { url, format },
        role,
        branch: optional('branch')?.replace(/^refs\/heads\//, ''),
        maxDuration,
        continues: flag('continue'),
        ignoreAfter: flag('ignore-after'),
        maxWaves: maxWaves === undefined ? undefined : Number(maxWaves),
        bump: flag('bump')
    };
    if (mistakes.length > 0)
        throw new errors/* InputError */.dz(mistakes);
    return { ...inputs, allow: (0,allow/* parseAllow */.P)(list('allow', /[\n,]/), `The input ${(0,util_text/* code */.aY)('allow')}`) };
}

// EXTERNAL MODULE: ./build/bundle/commands/exit-code.js
var exit_code = __webpack_require__(63202);
// EXTERNAL MODULE: ./build/bundle/report/data.js
var data = __webpack_require__(35074);
// EXTERNAL MODULE: ./build/bundle/report/text.js
var report_text = __webpack_require__(34341);
;// CONCATENATED MODULE: ./build/bundle/action/outputs.js









function stepExitCode({ report, excused }) {
    if (excused)
        return exit_code/* EXIT */.d.done;
    if (report.state === 'ended')
        return (0,exit_code/* exitCodeOf */.F)(report.outcome);
    if (report.state === 'invalid')
        return exit_code/* EXIT */.d.badInput;
    if (report.state === 'unplanned')
        return exit_code/* EXIT */.d.failed;
    return (0,data/* resultOf */.Bg)(report) === 'blocked' ? exit_code/* EXIT */.d.blocked : exit_code/* EXIT */.d.done;
}
const outputs_WORST_FIRST = [exit_code/* EXIT */.d.badInput, exit_code/* EXIT */.d.failed, exit_code/* EXIT */.d.blocked, exit_code/* EXIT */.d.paused, exit_code/* EXIT */.d.done];
function rank(result) {
    const hasNothingToDo = (0,report_report/* planOf */.X)(result.report)?.verdict === 'up-to-date';
    return 2 * outputs_WORST_FIRST.indexOf(stepExitCode(result)) + Number(hasNothingToDo);
}
function writeOutputs({ results, waves }, temp, output, place) {
    const { secrets } = output;
    const worst = (0,collections/* minBy */.wq)(results, rank);
    const report = worst?.report;
    const plan = report && (0,report_report/* planOf */.X)(report);
    const remaining = report?.state === 'ended' ? report.outcome.remaining : plan?.phases;
    const plans = results.map((result) => (0,report_report/* planOf */.X)(result.report) ?? null);
    (0,external_node_fs_.mkdirSync)(temp, { recursive: true });
    const folder = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(temp, 'skewless-'));
    const [planFile, reportFile] = [(0,external_node_path_.join)(folder, 'plan.json'), (0,external_node_path_.join)(folder, 'report.json')];
    const content = plans.length > 1 ? plans : plan;
    (0,external_node_fs_.writeFileSync)(planFile, content ? (0,report_text/* renderJson */.hF)(secrets.hide(content)) : 'null\n');
    const dataOf = ({ report: full, declaration, continuation }) => ({
        cluster: declaration?.cluster,
        config: declaration?.file,
        ...(0,data/* reportData */.TI)(redacted(output, full, declaration), place),
        ...(continuation && { nextStep: continuation })
    });
    (0,external_node_fs_.writeFileSync)(reportFile, (0,report_text/* renderJson */.hF)({ formatVersion: 1, clusters: results.map(dataOf) }));
    const { cause = '', nextStep = '' } = worst ? dataOf(worst) : {};
    const outputs = {
        result: report ? (0,data/* resultOf */.Bg)(report) : 'planned',
        verdict: plan?.verdict ?? '',
        'current-version': plan?.current ?? '',
        'target-version': plan?.target ?? worst?.declaration?.version ?? '',
        'plan-file': planFile,
        phases: JSON.stringify(secrets.hide(plan?.phases ?? [])),
        'next-phase': remaining?.[0]?.id ?? '',
        waves: JSON.stringify(waves),
        cause: (0,report_text/* plainText */.wh)(cause),
        'next-step': (0,report_text/* plainText */.wh)(nextStep),
        'report-file': reportFile
    };
    for (const [name, value] of Object.entries(outputs))
        (0,core.setOutput)(name, value);
    return worst ? stepExitCode(worst) : exit_code/* EXIT */.d.done;
}

;// CONCATENATED MODULE: ./build/bundle/action/post-state.js

const isPostStep = () => (0,core.getState)('unfinished') !== '';
function saveUnfinished(unfinished) {
    (0,core.saveState)('unfinished', JSON.stringify(unfinished ?? null));
    (0,core.exportVariable)('SKEWLESS_STARTED', 'true');
}
const loadUnfinished = () => JSON.parse((0,core.getState)('unfinished'));

// EXTERNAL MODULE: ./build/bundle/report/sections/finding-kind.js
var finding_kind = __webpack_require__(42307);
// EXTERNAL MODULE: ./build/bundle/report/titles.js
var titles = __webpack_require__(11477);
;// CONCATENATED MODULE: ./build/bundle/action/results.js








function showResult(output, result, place, partsLeft) {
    const notices = output.secrets.hide(result.notices);
    const report = redacted(output, result.report, result.declaration);
    output.log((0,report_text/* renderText */.S5)(output.secrets.hide(result.report), { place, notices }));
    output.summarize(partsLeft, (bytes) => renderSummary(report, { place, notices }, bytes));
    annotate(output, { ...result, report });
}
function annotate(output, { report, declaration, excused }) {
    if (report.state === 'invalid') {
        for (const { message, at } of report.mistakes)
            output.annotate('error', message, { at });
    }
    const outcome = report.state === 'ended' ? report.outcome : undefined;
    const stop = report.state === 'unplanned' ? report.stop : outcome?.stop;
    if (stop) {
        const level = outcome?.result === 'paused' ? (excused ? 'notice' : 'warning') : excused ? 'warning' : 'error';
        output.annotate(level, `${stop.cause}\n${stop.nextStep}`, { title: `Skewless: ${outcome?.result ?? 'failed'}` });
    }
    const isHandover = outcome?.result === 'applied' && outcome.remaining.length > 0;
    for (const leftover of outcome?.leftovers ?? [])
        output.annotate(isHandover ? 'notice' : 'warning', leftover, { title: 'Not yet put back' });
    for (const { message, at } of declaration?.warnings ?? [])
        output.annotate('warning', message, { at });
    const stops = !excused && (!outcome || outcome.result === 'blocked');
    for (const finding of (0,report_report/* planOf */.X)(report)?.findings ?? []) {
        const level = finding.severity === 'blocker' && stops ? 'error' : finding.severity === 'note' ? 'notice' : 'warning';
        if (level !== 'error' && !finding.at)
            continue;
        const text = [
            finding.subject && `${(0,util_text/* listNames */.Zv)((0,model_finding/* subjectsOf */.Z6)(finding))}:`,
            finding.message,
            (0,finding_kind/* adviceOf */.wr)(finding),
            finding.docs
        ];
        output.annotate(level, text.filter(Boolean).join(' '), {
            title: `${titles/* TITLES */.e[finding.code]} (${finding.code})`,
            at: finding.at ?? declaration?.versionSource
        });
    }
}

;// CONCATENATED MODULE: ./build/bundle/action/role.js



async function withRole(target, name) {
    const { ACTIONS_ID_TOKEN_REQUEST_URL: issuer, GITHUB_RUN_ID: run = 'run' } = target.env;
    if (!issuer) {
        throw new errors/* NoCredentials */.eq('`role-to-assume` needs an OIDC token, and this job cannot get one.', 'Give the job `id-token: write` under `permissions`.');
    }
    const signedIn = { ...target, role: { name, sessionName: `skewless-${run}`, idToken: core.getIDToken } };
    await (0,connect/* assumeRole */.xN)(signedIn);
    return signedIn;
}

;// CONCATENATED MODULE: ./build/bundle/action/runner-output.js






const MAX_ANNOTATIONS = 10;
const MAX_ANNOTATION_LENGTH = 4000;
class RunnerOutput {
    secrets;
    summaryFile;
    annotated = { error: 0, warning: 0, notice: 0 };
    summaryBytes = 0;
    constructor(secrets, summaryFile) {
        this.secrets = secrets;
        this.summaryFile = summaryFile;
    }
    log(text) {
        core.info((0,report_text/* plainText */.wh)(this.secrets.hide(text)));
    }
    annotate(level, message, { title, at } = {}) {
        const number = ++this.annotated[level];
        if (number > MAX_ANNOTATIONS) {
            this.log(`${level}: ${message}`);
            return;
        }
        const last = number === MAX_ANNOTATIONS ? '\nGitHub shows no more annotations. The log has any others.' : '';
        core[level]((0,report_text/* plainText */.wh)((0,report_escape/* clip */.$Q)(this.secrets.hide(message), MAX_ANNOTATION_LENGTH) + last), {
            title,
            file: at && (0,report_text/* plainText */.wh)(at.file),
            startLine: at?.line,
            startColumn: at?.column
        });
    }
    summarize(partsLeft, render) {
        if (!this.summaryFile)
            return;
        const markdown = render(fairShare(this.summaryBytes, partsLeft));
        this.summaryBytes += Buffer.byteLength(markdown);
        try {
            (0,external_node_fs_.appendFileSync)(this.summaryFile, markdown);
        }
        catch (error) {
            this.log(`The job summary could not be written: ${(0,errors/* messageOf */.bD)(error)}`);
        }
    }
}

;// CONCATENATED MODULE: ./build/bundle/action/signals.js

async function untilCancelled(work) {
    const controller = new AbortController();
    const cancel = () => {
        controller.abort(new errors/* Pause */.vR('interrupted', 'The job was cancelled.'));
    };
    process.on('SIGINT', cancel).on('SIGTERM', cancel);
    try {
        return await work(controller.signal);
    }
    finally {
        if (!controller.signal.aborted)
            process.off('SIGINT', cancel).off('SIGTERM', cancel);
    }
}

;// CONCATENATED MODULE: ./build/bundle/action/trigger.js


async function chooseOperation(mode, context, branchOf) {
    const { event, continuation } = context;
    if (mode === 'plan' || mode === 'waves')
        return { kind: mode };
    if (context.pull || event.startsWith('pull_request')) {
        const notice = `A pull request never changes a cluster, so ${(0,util_text/* code */.aY)(`mode: ${mode}`)} only plans here.`;
        return mode === 'auto' ? { kind: 'plan' } : { kind: 'plan', notice };
    }
    if (mode === 'auto' && event !== 'push' && event !== 'schedule' && continuation === 0)
        return { kind: 'plan' };
    const branch = await branchOf();
    if (context.ref !== `refs/heads/${branch}`) {
        if (mode === 'auto')
            return { kind: 'plan' };
        throw new errors/* Refusal */.P_(`Clusters are changed only from ${(0,util_text/* code */.aY)(branch)}, and this run is on ${(0,util_text/* code */.aY)(context.ref)}.`, `Run it from that branch, or name another in the ${(0,util_text/* code */.aY)('branch')} input.`);
    }
    if (mode === 'hold' || mode === 'pause' || mode === 'abort')
        return { kind: mode };
    if (continuation > 0)
        return mode === 'rollback' ? { kind: mode, when: 'if-paused' } : { kind: 'continue' };
    if (mode === 'auto')
        return event === 'push' ? { kind: 'apply', when: 'if-changed' } : { kind: 'continue' };
    const isByHand = event === 'workflow_dispatch' && context.byPerson;
    if (mode !== 'resume')
        return { kind: mode, when: isByHand ? 'manual' : 'always' };
    if (isByHand)
        return { kind: mode };
    throw new errors/* Refusal */.P_('Only a person may lift a pause or approve a step.', `Start the workflow by hand, with ${(0,util_text/* code */.aY)('mode: resume')}.`);
}

;// CONCATENATED MODULE: ./build/bundle/action/step.js


















async function runStep(commands) {
    const { env } = process;
    const output = new RunnerOutput(new secrets/* Secrets */.S(env, core.setSecret), env.GITHUB_STEP_SUMMARY);
    const startJob = () => createJob(env, output, commands);
    if (isPostStep()) {
        const unfinished = loadUnfinished();
        if (unfinished)
            await orWarn({ output }, 'The clean-up was cut short.', () => cleanUp(startJob(), unfinished));
        return 0;
    }
    saveUnfinished(undefined);
    let stepResult;
    let place = 'workflow';
    try {
        const job = startJob();
        if (job.context.pull)
            place = 'pull-request';
        stepResult = await runOperation(job, await chooseOperation(job.inputs.mode, job.context, job.branch));
    }
    catch (error) {
        const result = { report: errorReport(error, 'Skewless'), notices: [] };
        showResult(output, result, 'workflow', 1);
        stepResult = { results: [result], waves: [] };
    }
    return writeOutputs(stepResult, env.RUNNER_TEMP ?? (0,external_node_os_.tmpdir)(), output, place);
}
function createJob(env, output, commands) {
    const context = readContext(env);
    const inputs = readInputs();
    output.secrets.add(inputs.token);
    if (inputs.webhook)
        output.secrets.add(inputs.webhook.url);
    const github = connectGitHub({ token: inputs.token, apiUrl: context.apiUrl, repository: context.repository });
    const defaultBranch = (0,once/* once */.O)(async () => context.defaultBranch ?? (await github.git.defaultBranch()));
    return {
        inputs,
        context,
        env,
        output,
        github,
        commands,
        startedAt: Date.now(),
        defaultBranch,
        branch: async () => inputs.branch ?? (await defaultBranch()),
        author: (0,once/* once */.O)(async () => inputs.commentAuthor ?? (await github.pulls.user()) ?? 'github-actions[bot]'),
        async targetOf(declaration) {
            const target = { declaration, env, onSecret: output.secrets.add };
            return inputs.role && !inputs.snapshot ? withRole(target, inputs.role) : target;
        },
        showResult: (result, partsLeft) => {
            showResult(output, result, context.pull ? 'pull-request' : 'workflow', partsLeft);
        },
        saveUnfinished: saveUnfinished,
        untilCancelled: untilCancelled
    };
}

;// CONCATENATED MODULE: ./build/bundle/action/main.js









async function runAction() {
    const exitCode = await runStep({
        planCluster: plan.planCluster,
        applyCluster: apply.applyCluster,
        rollBackCluster: rollback.rollBackCluster,
        pauseCluster: brake.pauseCluster,
        resumeCluster: brake.resumeCluster,
        abortCluster: brake.abortCluster,
        holdCluster: holdCluster,
        cleanUpCluster: cleanUpCluster,
        clusterStatus: commands_status.clusterStatus,
        takeSnapshot: snapshot.takeSnapshot
    });
    await new Promise((resolve) => process.stdout.write('', resolve));
    return exitCode;
}


/***/ }),

/***/ 64126:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ queryGit)
/* harmony export */ });
/* harmony import */ var _guard_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93123);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95587);


function queryGit(args, cwd, env) {
    return new _process_js__WEBPACK_IMPORTED_MODULE_0__/* .Programs */ .k(env, _guard_js__WEBPACK_IMPORTED_MODULE_1__/* .readOnly */ .T).query({ argv: ['git', ...args], cwd }).then(({ status, stdout }) => (status === 0 ? stdout.trim() : undefined), () => undefined);
}


/***/ }),

/***/ 93420:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ postJson),
/* harmony export */   V: () => (/* binding */ fetchStatus)
/* harmony export */ });
/* harmony import */ var node_http__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37067);
/* harmony import */ var node_https__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44708);
/* harmony import */ var _proxy_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27090);



const fetchStatus = (url, signal) => statusOf(url, { signal });
const postJson = (url, body, signal) => statusOf(url, { method: 'POST', headers: { 'content-type': 'application/json' }, signal }, JSON.stringify(body));
async function statusOf(url, given, body) {
    const options = { ...given, agent: await (0,_proxy_js__WEBPACK_IMPORTED_MODULE_2__/* .agentFor */ .P)(url), timeout: 20_000 };
    return new Promise((resolve, reject) => {
        const request = (new URL(url).protocol === 'https:' ? node_https__WEBPACK_IMPORTED_MODULE_1__ : node_http__WEBPACK_IMPORTED_MODULE_0__).request(url, options, (response) => {
            response.destroy();
            resolve(response.statusCode ?? 0);
        });
        request.on('timeout', () => request.destroy(new Error('it does not answer')));
        request.on('error', reject);
        const giveUp = () => {
            reject(given.signal.reason);
        };
        given.signal.addEventListener('abort', giveUp);
        request.on('close', () => {
            given.signal.removeEventListener('abort', giveUp);
        });
        request.end(body);
    });
}


/***/ }),

/***/ 22507:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  applyCluster: () => (/* binding */ applyCluster)
});

// EXTERNAL MODULE: ./build/bundle/model/errors.js
var errors = __webpack_require__(87656);
// EXTERNAL MODULE: ./build/bundle/model/groups.js
var groups = __webpack_require__(19643);
// EXTERNAL MODULE: ./build/bundle/model/journal.js
var journal = __webpack_require__(88528);
// EXTERNAL MODULE: ./build/bundle/model/reverts.js
var reverts = __webpack_require__(31760);
// EXTERNAL MODULE: ./build/bundle/model/version.js
var model_version = __webpack_require__(9551);
// EXTERNAL MODULE: ./build/bundle/plan/allow.js + 1 modules
var plan_allow = __webpack_require__(3875);
// EXTERNAL MODULE: ./build/bundle/plan/assemble.js
var assemble = __webpack_require__(82469);
// EXTERNAL MODULE: ./build/bundle/rollout/begin.js
var begin = __webpack_require__(89402);
// EXTERNAL MODULE: ./build/bundle/rollout/phase-runner.js + 13 modules
var phase_runner = __webpack_require__(84924);
// EXTERNAL MODULE: ./build/bundle/rollout/recorder.js
var recorder = __webpack_require__(49173);
// EXTERNAL MODULE: ./build/bundle/checks/input.js
var input = __webpack_require__(72707);
// EXTERNAL MODULE: ./build/bundle/checks/restart/restarting.js
var restarting = __webpack_require__(21866);
// EXTERNAL MODULE: ./build/bundle/model/workloads.js
var workloads = __webpack_require__(85421);
// EXTERNAL MODULE: ./build/bundle/providers/contract/access-review.js
var access_review = __webpack_require__(43998);
// EXTERNAL MODULE: ./build/bundle/util/collections.js
var collections = __webpack_require__(9323);
// EXTERNAL MODULE: ./build/bundle/util/concurrency.js
var concurrency = __webpack_require__(90825);
// EXTERNAL MODULE: ./build/bundle/util/text.js
var util_text = __webpack_require__(37775);
// EXTERNAL MODULE: ./build/bundle/rollout/rehearsal/dry-run.js
var dry_run = __webpack_require__(52962);
;// CONCATENATED MODULE: ./build/bundle/rollout/rehearsal/admission.js








const AT_ONCE = 8;
async function rehearseAdmission(kube, planned, signal) {
    const { rehearse } = planned.declaration;
    if (rehearse === false)
        return [];
    const moving = (0,restarting/* restarting */.O)((0,input/* checkInput */.D)(planned)).flatMap(({ pod, stays }) => (stays ? [] : pod));
    if (moving.length === 0)
        return [];
    if (!rehearse && !(await (0,access_review/* hasPermission */._)(kube, { group: '', resource: 'pods', verbs: ['get', 'create'] })))
        return [];
    const trials = await (0,concurrency/* inParallel */.HN)([...(0,collections/* indexBy */.wQ)(moving, workloads/* ownerKey */.lf).values()], AT_ONCE, async (pod) => {
        signal.throwIfAborted();
        const { refused, unknown } = await (0,dry_run/* trySuccessor */.I1)(kube, pod);
        return { pod, refused, unknown };
    });
    const refusals = (0,restarting/* merged */.Z)(trials.flatMap(({ pod, refused }) => (refused ? [{ pod, severity: 'blocker', detail: refused }] : [])), {
        code: 'pod-refused',
        message: 'The API server refused the new pod in a dry run, so an evicted one would not come back.',
        fix: 'Change the pod template, or the policy that refuses it.'
    });
    const untried = trials.filter(({ unknown }) => unknown);
    if (untried.length === 0)
        return refusals;
    const notChecked = {
        code: 'not-checked',
        severity: 'warning',
        subject: 'the dry run of new pods',
        message: `This was not checked for ${(0,util_text/* count */.U9)(untried.length, 'workload')}.`,
        fix: 'If a right is missing, `skewless init --rehearse --print permissions` prints a script that grants it.',
        evidence: (0,util_text/* listed */.KE)(untried, ({ pod, unknown = '' }) => `${(0,util_text/* code */.aY)(pod.owner)}: ${unknown}`)
    };
    return [...refusals, notChecked];
}

// EXTERNAL MODULE: ./build/bundle/rollout/rehearsal/pull-job.js
var pull_job = __webpack_require__(13986);
// EXTERNAL MODULE: ./build/bundle/rollout/restore.js
var restore = __webpack_require__(60233);
// EXTERNAL MODULE: ./build/bundle/model/plan.js
var model_plan = __webpack_require__(82948);
// EXTERNAL MODULE: ./build/bundle/util/suggestions.js
var suggestions = __webpack_require__(10379);
;// CONCATENATED MODULE: ./build/bundle/rollout/select.js





function dependsOn(phase, earlier) {
    if (phase.kind === 'verify' || earlier.kind === 'prepare')
        return true;
    if (phase.kind === 'metadata' || earlier.kind === 'metadata')
        return false;
    return !(phase.kind === 'nodes' && earlier.kind === 'nodes' && phase.group !== earlier.group);
}
function selectPhases(plan, { phases: names, groups }) {
    for (const name of names)
        requireKnown(name, plan);
    const eligible = plan.phases.filter((phase) => phase.kind !== 'nodes' || groups.length === 0 || groups.includes(phase.group));
    const isNamed = (phase) => names.includes(phase.id) || names.includes(phase.kind) || (names.includes('next') && phase === eligible[0]);
    const asked = names.length === 0 ? eligible : eligible.filter(isNamed);
    const chosen = [];
    for (const phase of asked) {
        const missing = plan.phases
            .slice(0, plan.phases.indexOf(phase))
            .filter((earlier) => earlier.kind !== 'prepare' && dependsOn(phase, earlier) && !chosen.includes(earlier));
        if (missing.length === 0)
            chosen.push(phase);
        else if (names.includes(phase.id) || (names.length > 0 && chosen.length === 0)) {
            throw new errors/* Refusal */.P_(`${(0,util_text/* code */.aY)(phase.id)} cannot run before ${(0,util_text/* listNames */.Zv)(missing.map(({ id }) => id))}.`, `Run ${(0,util_text/* code */.aY)(missing[0]?.id ?? '')} first, or use ${(0,util_text/* code */.aY)('next')}.`);
        }
    }
    return plan.phases.filter((phase) => chosen.includes(phase) || (phase.kind === 'prepare' && chosen.length > 0));
}
function requireKnown(name, plan) {
    const known = ['next', ...model_plan/* PHASE_KINDS */.M3, ...plan.phases.map((phase) => phase.id)];
    const [, subject = '', text] = /^(.+)-(1\.\d+)$/.exec(name) ?? [];
    const version = (0,model_version/* minorOf */.Hs)(text);
    const isPastStep = version !== undefined &&
        (0,model_version/* minorsAhead */.q_)(version, plan.current) <= 0 &&
        (subject === 'control-plane' || plan.groups.some((group) => subject === `nodes-${group.name}`));
    const isPastAddon = plan.addons.some((addon) => name.startsWith(`addons-${addon.name}-`));
    if (known.includes(name) || isPastStep || isPastAddon)
        return;
    throw new errors/* InputError */.dz(`There is no phase ${(0,util_text/* code */.aY)(name)}.${(0,suggestions/* didYouMean */.a)(name, known) || ` Use one of ${(0,util_text/* listNames */.Zv)(known, 20)}.`}`);
}

// EXTERNAL MODULE: ./build/bundle/rollout/stops.js
var stops = __webpack_require__(72142);
// EXTERNAL MODULE: ./build/bundle/commands/first-contact.js
var first_contact = __webpack_require__(57035);
// EXTERNAL MODULE: ./build/bundle/commands/locked.js + 4 modules
var locked = __webpack_require__(1117);
// EXTERNAL MODULE: ./build/bundle/commands/preflight.js + 1 modules
var preflight = __webpack_require__(49990);
// EXTERNAL MODULE: ./build/bundle/commands/rollback.js + 1 modules
var rollback = __webpack_require__(54629);
// EXTERNAL MODULE: ./build/bundle/commands/standstill.js
var commands_standstill = __webpack_require__(74800);
;// CONCATENATED MODULE: ./build/bundle/commands/apply.js





















function applyCluster(given) {
    return (0,locked/* locked */.xt)(given, async (session, request) => {
        const snapshot = await session.observe(true);
        const plan = await (0,locked/* planToApply */.nf)(request, snapshot);
        try {
            return await applyPlan(request, session, plan, snapshot);
        }
        catch (error) {
            if (!(error instanceof errors/* Refusal */.P_))
                throw error;
            return (0,locked/* blocked */.Z5)(session, plan, snapshot, (0,stops/* stoppedBy */.$)(error).stop);
        }
    });
}
async function applyPlan(request, session, made, snapshot) {
    const { declaration } = request;
    await session.journal.update((journal) => {
        journal.last = (0,first_contact/* lastOf */.g)(journal, declaration, made);
    });
    if (await isBaseline(request, session.journal.current, made))
        await noteAsApplied(session);
    await (0,commands_standstill/* noteSilentStop */.Yp)(request, session, snapshot);
    const skipped = reasonToSkip(request, session.journal.current);
    const stoppedRollback = skipped === 'rolled-back' && (0,commands_standstill/* whyRollbackStands */.mK)(request, session);
    if (stoppedRollback)
        return (0,commands_standstill/* standingStill */.xY)(stoppedRollback, made);
    if (skipped)
        return (0,locked/* untouched */.sF)('unchanged', made, { skipped: made.phases.length > 0 ? skipped : undefined });
    const standstill = made.phases.length > 0 ? await (0,commands_standstill/* whyNotApply */.CH)(request, session) : undefined;
    if (standstill)
        return (0,commands_standstill/* standingStill */.xY)(standstill, made);
    if (made.verdict === 'blocked')
        return (0,locked/* blocked */.Z5)(session, made, snapshot);
    const phases = selectPhases(made, request);
    if (made.verdict === 'up-to-date') {
        await noteAsApplied(session);
        if (made.findings.some(({ code }) => code === 'lost-journal'))
            await (0,restore/* unmarkNodes */.Y1)(session, (0,recorder/* outsidePhases */.Q)(session.observer));
    }
    if (phases.length === 0)
        return (0,locked/* untouched */.sF)('unchanged', made);
    if (request.when !== 'manual' && (0,model_version/* minorsAhead */.q_)(made.target, made.current) < 0) {
        throw new errors/* Refusal */.P_('A downgrade needs a manual run.', `Start the workflow by hand, with ${(0,util_text/* code */.aY)('mode: apply')}.`);
    }
    const allow = new plan_allow/* AllowList */.y(declaration, snapshot, request.allow);
    let plan = (0,assemble/* withFindings */.$c)(made, await (0,preflight/* preflight */.M)(session.clients, request, snapshot, phases), allow);
    if (plan.verdict !== 'blocked') {
        const ahead = phases.some(({ kind }) => kind === 'control-plane') ? made.phases : phases;
        const planned = { declaration, snapshot, groups: (0,groups/* managedGroups */.KH)(declaration, snapshot), phases: ahead };
        plan = (0,assemble/* withFindings */.$c)(plan, await rehearseAdmission(session.clients.kube, planned, session.cleanUpSignal), allow);
    }
    if (plan.verdict !== 'blocked') {
        const answer = await request.approve(plan);
        if (answer === 'declined')
            return (0,locked/* untouched */.sF)('unchanged', plan, { skipped: 'declined' });
        plan = (0,assemble/* withFindings */.$c)(plan, answer);
    }
    if (plan.verdict === 'blocked')
        return (0,locked/* blocked */.Z5)(session, plan, snapshot);
    const before = session.journal.current;
    await (0,begin/* beginRollout */.Z)(session, plan, snapshot, 'forward', request);
    if (declaration.rehearse)
        await (0,pull_job/* deleteLeftoverJobs */.PX)(session.clients.kube);
    const execution = new phase_runner/* PhaseRunner */.k(session, plan, snapshot);
    const stopped = await execution.run(phases);
    const goingBack = (0,groups/* managedGroups */.KH)(declaration, snapshot).filter(({ name, declared }) => declared.rollout.onFailure === 'rollback' && execution.failedGroups.includes(name));
    if (!stopped || goingBack.length === 0 || session.signal.aborted) {
        return (0,commands_standstill/* keepEarlierStop */.kd)(session, before, phases, await execution.finish(stopped));
    }
    return (0,rollback.rollBackAfterFailure)(session, execution, stopped, goingBack.map((group) => group.name));
}
async function isBaseline(request, journal, plan) {
    const { when, declaration, forceRoll } = request;
    if (when !== 'if-changed' || forceRoll || declaration.onDrift === 'apply')
        return false;
    return (0,first_contact/* onlyInheritsDrift */.s)(declaration, journal, plan) && (await request.lacksReview?.()) === true;
}
function reasonToSkip({ when, declaration, forceRoll }, { rollout, last }) {
    if (when === 'manual')
        return undefined;
    const isKnown = last?.digest === declaration.digest;
    const wasRolledBack = rollout
        ? rollout.direction === 'back' && rollout.digest === declaration.digest
        : isKnown && last.result === 'rolled-back';
    if (wasRolledBack)
        return 'rolled-back';
    if (when === 'always')
        return undefined;
    const drift = declaration.onDrift === 'apply' ? undefined : 'drift';
    if (when === 'if-changed')
        return rollout || !isKnown || forceRoll ? undefined : drift;
    if (rollout)
        return rollout.stopped || (0,journal/* hasDied */.$$)(rollout) ? undefined : 'nothing-to-resume';
    return isKnown ? drift : 'nothing-to-resume';
}
function noteAsApplied({ journal, declaration }) {
    const { digest, version } = declaration;
    return journal.update((current) => {
        (0,reverts/* notePinsApplied */.CF)(current, declaration);
        if (current.last?.digest !== digest || current.last.result !== 'applied')
            current.last = { digest, version, result: 'applied', at: Date.now() };
    });
}


/***/ }),

/***/ 54301:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  abortCluster: () => (/* binding */ abortCluster),
  pauseCluster: () => (/* binding */ pauseCluster),
  resumeCluster: () => (/* binding */ resumeCluster)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./build/bundle/clients/kube/error.js
var kube_error = __webpack_require__(6692);
// EXTERNAL MODULE: ./build/bundle/clients/kube/nodes.js
var nodes = __webpack_require__(58947);
// EXTERNAL MODULE: ./build/bundle/model/brake.js
var model_brake = __webpack_require__(84772);
// EXTERNAL MODULE: ./build/bundle/model/errors.js
var errors = __webpack_require__(87656);
// EXTERNAL MODULE: ./build/bundle/model/journal.js
var model_journal = __webpack_require__(88528);
// EXTERNAL MODULE: ./build/bundle/model/left-behind.js
var left_behind = __webpack_require__(84739);
;// CONCATENATED MODULE: ./build/bundle/model/resumption.js

const MOST_APPROVALS = 20;
function resumptionOf(brake, journal, { digest, order, run, askedAt = Infinity }) {
    const rollout = journal?.rollout;
    const isLaterJob = run !== undefined && run === brake.resumedIn;
    const found = (0,model_brake/* standstillOf */.aX)(brake, journal, digest);
    const stoppedAt = found?.kind === 'paused' ? brake.pause?.at : rollout?.stopped?.at;
    if (found && (stoppedAt ?? 0) >= askedAt + 1000)
        return { ...NOTHING, standstill: found, isEarly: true };
    const { change, entry } = isLaterJob ? NOTHING : release(brake, found, order, rollout?.stopped?.step);
    const left = (0,model_brake/* standstillOf */.aX)({ ...brake, ...change }, journal, digest);
    const isSame = !rollout || rollout.digest === digest;
    const goesOn = {
        paused: false,
        cancelled: true,
        failed: !isSame || !entry,
        aborted: !isSame && brake.abort?.digest !== digest,
        approval: !isSame
    };
    return {
        change: run === undefined || isLaterJob ? change : { ...change, resumedIn: run },
        entry,
        standstill: left && goesOn[left.kind] ? undefined : left,
        unfinished: rollout && isSame ? (rollout.direction === 'back' ? 'rollback' : 'apply') : undefined
    };
}
const NOTHING = { change: {} };
function release({ approvals = [] }, standstill, order, step) {
    if (standstill?.kind === 'paused')
        return { change: { pause: undefined }, entry: { type: 'resume', text: 'Lifted the pause.' } };
    if (standstill?.kind !== 'approval' || step === undefined)
        return NOTHING;
    const change = { approvals: [...approvals, { ...order, step: step.id }].slice(-MOST_APPROVALS) };
    return { change, entry: { type: 'approval', text: `Approved ${step.what}.` } };
}

// EXTERNAL MODULE: ./build/bundle/plan/situation.js
var plan_situation = __webpack_require__(84313);
// EXTERNAL MODULE: ./build/bundle/rollout/brake.js
var brake = __webpack_require__(63628);
// EXTERNAL MODULE: ./build/bundle/rollout/history.js + 1 modules
var rollout_history = __webpack_require__(54107);
// EXTERNAL MODULE: ./build/bundle/rollout/journal.js
var rollout_journal = __webpack_require__(94504);
// EXTERNAL MODULE: ./build/bundle/rollout/lock.js
var rollout_lock = __webpack_require__(69560);
// EXTERNAL MODULE: ./build/bundle/rollout/locked-cluster.js + 3 modules
var locked_cluster = __webpack_require__(53509);
// EXTERNAL MODULE: ./build/bundle/rollout/restore.js
var restore = __webpack_require__(60233);
// EXTERNAL MODULE: ./build/bundle/rollout/state-map.js
var state_map = __webpack_require__(22781);
// EXTERNAL MODULE: ./build/bundle/rollout/stops.js
var stops = __webpack_require__(72142);
// EXTERNAL MODULE: ./build/bundle/util/clock.js
var clock = __webpack_require__(41400);
// EXTERNAL MODULE: ./build/bundle/util/text.js
var util_text = __webpack_require__(37775);
// EXTERNAL MODULE: ./build/bundle/commands/connect.js
var connect = __webpack_require__(66726);
// EXTERNAL MODULE: ./build/bundle/commands/history.js
var commands_history = __webpack_require__(59552);
// EXTERNAL MODULE: ./build/bundle/commands/locked.js + 4 modules
var locked = __webpack_require__(1117);
;// CONCATENATED MODULE: ./build/bundle/commands/brake.js






















const LONGEST_REASON = 500;
const LONGEST_CLEAN_UP_MILLISECONDS = 30 * 60_000;
async function brake_open(request) {
    const { declaration, actor, hide } = request;
    const reason = hide(request.reason ?? '')
        .replaceAll(/\s+/g, ' ')
        .trim();
    if (reason.length > LONGEST_REASON)
        throw new errors/* InputError */.dz(`The reason is longer than ${LONGEST_REASON} characters.`);
    const clients = await (0,connect/* connect */.Ng)(request);
    const kube = clients.kube.with({ guard: () => Promise.resolve() });
    const journal = await (0,rollout_journal/* readJournal */.a0)(kube, declaration);
    (0,commands_history/* requireOwnJournal */.t)(request, await (0,state_map/* readState */.un)(kube));
    const lock = await (0,rollout_lock/* readLock */.mF)(kube, Date.now());
    const order = { by: actor, at: Date.now(), reason: reason || undefined };
    async function store(change, entry) {
        await (0,brake/* updateBrake */.n)(kube, (brake) => ({ ...brake, ...change })).catch((error) => {
            if (!kube_error/* KubeError */.a3.is(error, 403))
                throw error;
            const where = (0,util_text/* code */.aY)(`${model_journal/* HOME_NAMESPACE */.yt}/${model_journal/* JOURNAL_NAME */.qR}`);
            throw new errors/* Refusal */.P_(`This identity may not write the ConfigMap ${where}.`, 'Use the role that applies.');
        });
        if (entry)
            await (0,rollout_history/* appendToHistory */.eo)(kube, { ...entry, at: order.at, by: actor, detail: order.reason });
    }
    return {
        clients,
        journal,
        brake: await (0,brake/* readBrake */.U)(kube),
        running: lock?.expired === false ? lock.holder : undefined,
        order,
        store
    };
}
const stopping = (holder) => `The run ${(0,util_text/* code */.aY)(holder)} will see that within seconds, stop at a safe point and clean up.`;
function ordered(standstill, effect, more) {
    const { cause, nextStep } = (0,model_brake/* asStop */.P1)(standstill);
    return (0,locked/* untouched */.sF)('paused', undefined, { stop: { cause: `${cause} ${effect}`, nextStep }, ...more });
}
async function pauseCluster(request) {
    const { order, running, store } = await brake_open(request);
    await store({ pause: order }, { type: 'pause', text: 'Paused the cluster.' });
    const effect = running
        ? stopping(running)
        : 'Nothing is running, and runs that would change the cluster now stand still.';
    return ordered((0,model_brake/* pausedBy */.kS)(order), effect, { pauseReason: 'person' });
}
async function abortCluster(request) {
    const { clients, journal, order, running, store } = await brake_open(request);
    const { digest } = request.declaration;
    if (!running && !journal?.rollout && journal?.last?.digest === digest) {
        const nextStep = `To keep runs from changing the cluster, use ${(0,util_text/* code */.aY)('pause')}.`;
        return (0,locked/* untouched */.sF)('paused', undefined, { stop: { cause: 'There is no rollout to abort.', nextStep } });
    }
    await store({ abort: { ...order, digest }, approvals: undefined }, { type: 'abort', text: 'Aborted the rollout.' });
    const aborted = (effect, more) => ordered((0,model_brake/* abortedBy */.LR)(order), effect, { aborted: true, ...more });
    if (running)
        return aborted(stopping(running), { pauseReason: 'person' });
    if (!journal?.rollout)
        return aborted('The rollout had not begun, and will not begin by itself.');
    const restored = [];
    const options = {
        ...(await (0,connect/* adaptTarget */.Kl)(request, clients)),
        holder: { id: rollout_lock/* BRIEF_HOLDER */.Qq + (0,external_node_crypto_.randomUUID)(), description: request.actor.url ?? request.actor.who },
        observer: (event) => {
            if (event.type === 'notice')
                restored.push(event.text);
        },
        signal: AbortSignal.timeout(LONGEST_CLEAN_UP_MILLISECONDS),
        allow: []
    };
    const session = await locked_cluster/* LockedCluster */.L.open(clients, options, clock/* systemClock */.m);
    try {
        const why = { result: 'failed', reason: 'aborted', message: (0,model_brake/* asStop */.P1)((0,model_brake/* abortedBy */.LR)(order)).cause };
        await session.journal.updateRollout((rollout) => {
            rollout.stopped = why;
            (0,stops/* dropAbortedWork */.yf)(rollout);
        });
        restored.length = 0;
        const snapshot = await session.observe(false);
        const leftovers = await (0,restore/* recover */.lj)(session, snapshot, why);
        const situation = (0,plan_situation/* situationOf */._)(session.declaration, snapshot);
        return aborted('Nothing was running.', { restored, leftovers, situation });
    }
    finally {
        await session.close();
    }
}
async function resumeCluster(request) {
    const { clients, journal, brake, order, store } = await brake_open(request);
    const { run, askedAt, skipNodes = [] } = request;
    const { digest } = request.declaration;
    if (skipNodes.length > 0)
        (0,left_behind/* requireNodes */.jB)(skipNodes, await (0,nodes/* listNodes */.iR)(clients.kube), (0,left_behind/* skippedIn */.ct)(journal, digest));
    const { change, entry, isEarly, ...next } = resumptionOf(brake, journal, { digest, order, run, askedAt });
    if (Object.keys(change).length > 0)
        await store(change, entry);
    const nothing = isEarly
        ? 'This run was asked for before the stop, so it leaves the stop in place.'
        : 'There was no pause to lift, and nothing to approve.';
    return { ...next, did: entry?.text ?? nothing };
}


/***/ }),

/***/ 57035:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ lastOf),
/* harmony export */   s: () => (/* binding */ onlyInheritsDrift)
/* harmony export */ });
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(986);
/* harmony import */ var _model_journal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88528);
/* harmony import */ var _model_plan_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(82948);
/* harmony import */ var _model_version_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9551);




function onlyInheritsDrift(declaration, { last, rollout }, plan) {
    return (!last &&
        !rollout &&
        plan.target === plan.current &&
        plan.phases.length > 0 &&
        !plan.phases.some((phase) => isAskedFor(phase, declaration)) &&
        !plan.findings.some(castsDoubt));
}
const castsDoubt = (finding) => ['wrong-cluster', 'lost-journal'].includes(finding.code) || (finding.code === 'not-checked' && (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .isBlocker */ .BE)(finding));
function isAskedFor(phase, { addons = [], version }) {
    switch (phase.kind) {
        case 'prepare':
        case 'verify':
            return false;
        case 'control-plane':
        case 'metadata':
            return true;
        case 'addons':
            return addons.some((addon) => addon.name === phase.addon.name && addon.version !== undefined);
        case 'nodes': {
            const catchesUp = phase.reason === 'version' && phase.version === version && (0,_model_version_js__WEBPACK_IMPORTED_MODULE_1__/* .minorsAhead */ .q_)(version, phase.from) >= 0;
            return phase.reason !== 'drift' && !catchesUp;
        }
    }
}
function lastOf(journal, declaration, { phases }) {
    const { last } = journal;
    const isAsked = (phase) => (0,_model_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .isPinned */ .T4)(phase) && (phase.kind !== 'nodes' || phase.reason === 'image');
    const isSame = last && (0,_model_journal_js__WEBPACK_IMPORTED_MODULE_0__/* .isFormerDigest */ .ac)(journal, last.digest, declaration) && !phases.some(isAsked);
    return isSame ? { ...last, digest: declaration.digest } : last;
}


/***/ }),

/***/ 59552:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   clusterHistory: () => (/* binding */ clusterHistory),
/* harmony export */   t: () => (/* binding */ requireOwnJournal)
/* harmony export */ });
/* harmony import */ var _checks_identity_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(59669);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87656);
/* harmony import */ var _model_history_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5027);
/* harmony import */ var _rollout_follow_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(40866);
/* harmony import */ var _rollout_journal_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(94504);
/* harmony import */ var _connect_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(66726);






async function clusterHistory(target, number) {
    const sighting = await (0,_rollout_follow_js__WEBPACK_IMPORTED_MODULE_3__/* .readRuns */ .xx)((await (0,_connect_js__WEBPACK_IMPORTED_MODULE_5__/* .connect */ .Ng)(target)).kube, Date.now());
    requireOwnJournal(target, sighting.state);
    const { rollouts, freezes } = (0,_rollout_follow_js__WEBPACK_IMPORTED_MODULE_3__/* .historyOf */ .om)(sighting);
    const chosen = rollouts.filter((rollout) => rollout.number === (number ?? rollout.number));
    if (number !== undefined && chosen.length === 0) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz(`The history has no rollout ${number}. It keeps up to the last ${_model_history_js__WEBPACK_IMPORTED_MODULE_2__/* .HISTORY_BOUND */ .kn.rollouts}, which \`skewless history\` lists.`);
    }
    return {
        formatVersion: 1,
        cluster: target.declaration.cluster,
        rollouts: chosen.map((rollout) => ({ state: (0,_model_history_js__WEBPACK_IMPORTED_MODULE_2__/* .stateOf */ .L4)(rollout), ...rollout })),
        freezes: number === undefined ? freezes : []
    };
}
function requireOwnJournal({ declaration }, state) {
    const [foreign] = (0,_checks_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .foreignJournal */ .S)(declaration.cluster, (0,_rollout_journal_js__WEBPACK_IMPORTED_MODULE_4__/* .journalIn */ .zc)(state));
    if (foreign)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P_(foreign.message, foreign.fix);
}


/***/ }),

/***/ 83760:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F0: () => (/* binding */ newerAddons),
/* harmony export */   LA: () => (/* binding */ followsReleases),
/* harmony export */   Pn: () => (/* binding */ imageFoundFor),
/* harmony export */   sb: () => (/* binding */ lookUpLatest)
/* harmony export */ });
/* harmony import */ var _knowledge_addons_version_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98260);
/* harmony import */ var _model_groups_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19643);
/* harmony import */ var _observe_addons_inventory_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10686);
/* harmony import */ var _observe_pins_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48988);
/* harmony import */ var _providers_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3755);





async function lookUpLatest(target, takeSnapshot) {
    const snapshot = await takeSnapshot({ ...target, declaration: atLatest(target.declaration) });
    const images = (0,_model_groups_js__WEBPACK_IMPORTED_MODULE_1__/* .managedGroups */ .KH)(target.declaration, snapshot).flatMap((group) => {
        const { declared, state } = group;
        const pinned = (0,_observe_pins_js__WEBPACK_IMPORTED_MODULE_3__/* .ownersChanges */ .KV)(target.declaration, declared, state, snapshot.nodes)?.image;
        if (pinned) {
            const latest = imageFoundFor(group);
            const to = latest && pinned.valueFor(latest);
            return latest && to
                ? [
                    {
                        group: group.name,
                        current: state.image,
                        latest,
                        release: releaseOf(group, latest),
                        edit: { pin: pinned.pin, to }
                    }
                ]
                : [];
        }
        const latest = followsReleases(group) ? imageFoundFor(group) : undefined;
        return latest ? [{ group: group.name, current: group.state.image, latest, release: releaseOf(group, latest) }] : [];
    });
    return { snapshot, images };
}
function newerAddons(declaration, snapshot) {
    const installed = declaration.owned?.addons.length ? (0,_observe_addons_inventory_js__WEBPACK_IMPORTED_MODULE_2__/* .installedAddons */ ._T)(declaration, snapshot) : [];
    return (declaration.owned?.addons ?? []).flatMap((pin) => {
        const offer = installed.find(({ name }) => name === pin.addon)?.managed?.offers[declaration.version];
        if (!offer || !(0,_knowledge_addons_version_js__WEBPACK_IMPORTED_MODULE_0__/* .isVersion */ .lF)(pin.value))
            return [];
        const choices = [offer.default, offer.versions.includes(pin.value) ? undefined : (0,_knowledge_addons_version_js__WEBPACK_IMPORTED_MODULE_0__/* .newestOf */ .su)(offer.versions)];
        const to = choices.find((version) => version !== undefined && (0,_knowledge_addons_version_js__WEBPACK_IMPORTED_MODULE_0__/* .compareVersions */ .Zy)(version, pin.value) > 0);
        return to ? [{ name: pin.addon, pin, to }] : [];
    });
}
function followsReleases(group) {
    const { declared, state } = group;
    return declared.image ? takesRelease(declared.image) : releaseOf(group, state.image) !== undefined;
}
const releaseOf = ({ declared }, image) => image && (0,_providers_index_js__WEBPACK_IMPORTED_MODULE_4__/* .nodeProvider */ .ov)(declared.provider).releaseOf(image);
function imageFoundFor({ state, target }) {
    const lookup = state.images[target];
    return lookup && 'found' in lookup ? lookup.found : undefined;
}
const takesRelease = (image) => image === undefined || image.kind === 'family';
function atLatest(declaration) {
    const latest = (owner) => takesRelease(owner.image) || (declaration.owned && owner.image?.kind === 'follow')
        ? { ...owner, image: { ...owner.image, kind: 'family', release: 'latest' } }
        : owner;
    const forEachProvider = (byProvider, change) => Object.fromEntries(Object.entries(byProvider).map(([name, settings]) => [name, change(settings)]));
    const ifNamed = (owner) => (owner.image ? latest(owner) : owner);
    const { nodeGroups, groupDefaults, groupOverrides } = declaration;
    return {
        ...declaration,
        owned: declaration.owned && { ...declaration.owned, atLatest: true },
        groupDefaults: { ...latest(groupDefaults), byProvider: forEachProvider(groupDefaults.byProvider ?? {}, latest) },
        groupOverrides: groupOverrides?.map((override) => ({
            ...ifNamed(override),
            byProvider: forEachProvider(override.byProvider, ifNamed)
        })),
        nodeGroups: nodeGroups?.map(latest)
    };
}


/***/ }),

/***/ 53330:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   findOutdated: () => (/* binding */ findOutdated)
/* harmony export */ });
/* harmony import */ var _model_groups_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19643);
/* harmony import */ var _model_image_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2554);
/* harmony import */ var _model_version_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9551);
/* harmony import */ var _latest_images_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83760);




async function findOutdated(target, takeSnapshot) {
    const { declaration } = target;
    const { cluster, version, versionSource, digest } = declaration;
    const { snapshot, images } = await (0,_latest_images_js__WEBPACK_IMPORTED_MODULE_3__/* .lookUpLatest */ .sb)(target, takeSnapshot);
    const { controlPlane, journal, unread } = snapshot;
    const report = {
        formatVersion: 1,
        cluster,
        version,
        versionFile: versionSource.file,
        groups: [],
        rolledBack: journal?.last?.result === 'rolled-back' && journal.last.digest === digest,
        unread
    };
    if (unread.some(({ essential }) => essential))
        return { ...report, skipped: 'unreadable' };
    if (journal?.rollout || controlPlane.version !== version)
        return { ...report, skipped: 'not-applied' };
    const addons = (0,_latest_images_js__WEBPACK_IMPORTED_MODULE_3__/* .newerAddons */ .F0)(declaration, snapshot).map((edit) => ({
        name: edit.name,
        version: edit.pin.value,
        latest: edit.to,
        edit: ownersEdit(edit)
    }));
    return {
        ...report,
        ...(addons.length > 0 && { addons }),
        newerMinors: controlPlane.offered?.filter((minor) => (0,_model_version_js__WEBPACK_IMPORTED_MODULE_2__/* .minorsAhead */ .q_)(minor, version) > 0).sort(_model_version_js__WEBPACK_IMPORTED_MODULE_2__/* .minorsAhead */ .q_),
        groups: (0,_model_groups_js__WEBPACK_IMPORTED_MODULE_0__/* .managedGroups */ .KH)(declaration, snapshot).map((group) => imageStatusOf(group, images))
    };
}
const ownersEdit = ({ pin: { key, at }, to }) => ({ key, value: to, at });
function imageStatusOf(group, images) {
    const { current, latest, release, edit } = images.find((image) => image.group === group.name) ?? {};
    const subject = { name: group.name, image: group.state.image?.name };
    if (!current || !latest)
        return { ...subject, status: 'not-checked', reason: whyNotChecked(group) };
    return (0,_model_image_js__WEBPACK_IMPORTED_MODULE_1__/* .sameImage */ .G4)(current, latest)
        ? { ...subject, status: 'up-to-date' }
        : { ...subject, status: 'outdated', latest: latest.name, ...(edit ? { edit: ownersEdit(edit) } : { release }) };
}
function whyNotChecked(group) {
    const lookup = group.state.images[group.target];
    if (!lookup || !(0,_latest_images_js__WEBPACK_IMPORTED_MODULE_3__/* .followsReleases */ .LA)(group))
        return 'Skewless does not choose a release for its image.';
    return 'missing' in lookup ? lookup.missing : 'Its current image is not known.';
}


/***/ }),

/***/ 265:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   planCluster: () => (/* binding */ planCluster)
/* harmony export */ });
/* harmony import */ var _model_left_behind_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(84739);
/* harmony import */ var _observe_saved_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98224);
/* harmony import */ var _plan_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9565);
/* harmony import */ var _plan_simulation_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31409);
/* harmony import */ var _platforms_detect_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(59911);
/* harmony import */ var _providers_adapt_declaration_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(52825);
/* harmony import */ var _connect_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(66726);
/* harmony import */ var _snapshot_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(18130);








async function planCluster(request) {
    if (request.snapshot)
        return planFrom(await (0,_observe_saved_js__WEBPACK_IMPORTED_MODULE_1__/* .readSnapshot */ .R)(request.declaration, request.snapshot), request);
    const clients = await (0,_connect_js__WEBPACK_IMPORTED_MODULE_6__/* .connect */ .Ng)(request);
    const snapshot = await (0,_snapshot_js__WEBPACK_IMPORTED_MODULE_7__/* .observeWithJournal */ .I)(request, clients);
    const standstill = await (0,_snapshot_js__WEBPACK_IMPORTED_MODULE_7__/* .readStandstill */ .T)(request, clients, snapshot);
    return { ...(await planFrom(snapshot, request)), standstill };
}
function planFrom(taken, request) {
    const snapshot = (0,_model_left_behind_js__WEBPACK_IMPORTED_MODULE_0__/* .withSkipped */ .DY)(taken, { ...request, when: 'manual' }, request.declaration.digest);
    const declaration = (0,_providers_adapt_declaration_js__WEBPACK_IMPORTED_MODULE_5__/* .adaptDeclaration */ .h)(request.declaration, (0,_platforms_detect_js__WEBPACK_IMPORTED_MODULE_4__/* .platformOf */ .tj)(request.declaration, snapshot));
    const now = Date.now();
    const plan = (0,_plan_index_js__WEBPACK_IMPORTED_MODULE_2__/* .makePlan */ .C)(declaration, snapshot, { ...request, now });
    return (0,_plan_simulation_js__WEBPACK_IMPORTED_MODULE_3__/* .withSimulation */ .E)(plan, declaration, snapshot, request.allow, now);
}


/***/ }),

/***/ 76992:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   clusterStatus: () => (/* binding */ clusterStatus),
/* harmony export */   followCluster: () => (/* binding */ followCluster)
/* harmony export */ });
/* harmony import */ var _model_left_behind_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(84739);
/* harmony import */ var _plan_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9565);
/* harmony import */ var _plan_simulation_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31409);
/* harmony import */ var _plan_situation_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(84313);
/* harmony import */ var _rollout_follow_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(40866);
/* harmony import */ var _rollout_lock_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(69560);
/* harmony import */ var _rollout_state_map_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(22781);
/* harmony import */ var _util_clock_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(41400);
/* harmony import */ var _connect_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(66726);
/* harmony import */ var _first_contact_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(57035);
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(59552);
/* harmony import */ var _snapshot_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(18130);












async function clusterStatus(target) {
    const clients = await (0,_connect_js__WEBPACK_IMPORTED_MODULE_8__/* .connect */ .Ng)(target);
    const snapshot = await (0,_snapshot_js__WEBPACK_IMPORTED_MODULE_11__/* .observeWithJournal */ .I)(target, clients);
    const { journal } = snapshot;
    const rollout = journal?.rollout;
    const plan = (0,_plan_index_js__WEBPACK_IMPORTED_MODULE_1__/* .makePlan */ .C)(target.declaration, snapshot, { allow: [], forceRoll: false, groups: [] });
    const simulated = await (0,_plan_simulation_js__WEBPACK_IMPORTED_MODULE_2__/* .withSimulation */ .E)(plan, target.declaration, snapshot, []);
    const lock = await (0,_rollout_lock_js__WEBPACK_IMPORTED_MODULE_5__/* .readLock */ .mF)(clients.kube, Date.now());
    const sighting = { lock, state: await (0,_rollout_state_map_js__WEBPACK_IMPORTED_MODULE_6__/* .readState */ .un)(clients.kube).catch(() => ({})) };
    const { digest } = target.declaration;
    const last = journal && (0,_first_contact_js__WEBPACK_IMPORTED_MODULE_9__/* .lastOf */ .g)(journal, target.declaration, plan);
    const leftBehind = [...(plan.leftBehind ?? []), ...(0,_model_left_behind_js__WEBPACK_IMPORTED_MODULE_0__/* .skippedEarlier */ .tG)(snapshot, digest)];
    return {
        formatVersion: 1,
        plan: { ...simulated, standstill: await (0,_snapshot_js__WEBPACK_IMPORTED_MODULE_11__/* .readStandstill */ .T)(target, clients, snapshot) },
        situation: rollout ? (0,_plan_situation_js__WEBPACK_IMPORTED_MODULE_3__/* .situationOf */ ._)(target.declaration, snapshot) : undefined,
        rollout: rollout
            ? {
                target: rollout.target,
                digest: rollout.digest,
                direction: rollout.direction,
                startedAt: rollout.startedAt,
                open: rollout.open,
                stopped: rollout.stopped
            }
            : undefined,
        heldFor: journal?.heldFor?.length ? journal.heldFor : undefined,
        last,
        wasRolledBack: (!rollout && last?.result === 'rolled-back' && last.digest === digest) || undefined,
        leftBehind: leftBehind.length > 0 ? leftBehind : undefined,
        lock,
        progress: (0,_rollout_follow_js__WEBPACK_IMPORTED_MODULE_4__/* .progressOfHolder */ .BO)(sighting),
        timeline: rollout ? (0,_rollout_follow_js__WEBPACK_IMPORTED_MODULE_4__/* .lastTimeline */ .oq)(sighting) : undefined
    };
}
async function* followCluster(target, tell) {
    const { kube } = await (0,_connect_js__WEBPACK_IMPORTED_MODULE_8__/* .connect */ .Ng)(target);
    (0,_history_js__WEBPACK_IMPORTED_MODULE_10__/* .requireOwnJournal */ .t)(target, await (0,_rollout_state_map_js__WEBPACK_IMPORTED_MODULE_6__/* .readState */ .un)(kube));
    yield* (0,_rollout_follow_js__WEBPACK_IMPORTED_MODULE_4__/* .followRuns */ .kY)(kube, _util_clock_js__WEBPACK_IMPORTED_MODULE_7__/* .systemClock */ .m, tell);
}


/***/ }),

/***/ 90982:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  h: () => (/* binding */ WEBHOOK_FORMATS),
  K: () => (/* binding */ Webhook)
});

// EXTERNAL MODULE: ./build/bundle/clients/http.js
var http = __webpack_require__(93420);
// EXTERNAL MODULE: ./build/bundle/report/document.js
var report_document = __webpack_require__(43351);
// EXTERNAL MODULE: ./build/bundle/util/text.js
var util_text = __webpack_require__(37775);
// EXTERNAL MODULE: ./build/bundle/report/brief.js
var brief = __webpack_require__(1752);
// EXTERNAL MODULE: ./build/bundle/report/data.js
var data = __webpack_require__(35074);
// EXTERNAL MODULE: ./build/bundle/report/sections/headline.js
var headline = __webpack_require__(86985);
// EXTERNAL MODULE: ./build/bundle/report/sections/phases.js
var sections_phases = __webpack_require__(74073);
;// CONCATENATED MODULE: ./build/bundle/report/news.js






function startNews({ plan, phases, timeline }, place) {
    const seconds = phases.reduce((total, phase) => total + phase.estimateSeconds, 0);
    return {
        event: 'start',
        blocks: [
            (0,headline/* titleOf */.Gg)({ state: 'applying', plan, phases, records: [], now: 0, timeline }, place),
            (0,report_document/* paragraph */.FY)(`${(0,util_text/* count */.U9)(phases.length, 'phase')}, about ${(0,util_text/* duration */.p0)(Math.min(seconds, plan.estimateSeconds))}:`),
            ...(0,report_document/* list */.p_)(phases.map(sections_phases/* phaseTitle */.ez), 10)
        ],
        data: { current: plan.current, target: plan.target, remaining: phases.map(({ id }) => id) }
    };
}
function phaseNews(cluster, record) {
    const ending = [(0,sections_phases/* phaseEnding */.PG)(record), (0,sections_phases/* nodesDone */.aX)(record)].filter(Boolean).join(', ');
    return {
        event: 'phase',
        blocks: [(0,report_document/* title */.DD)({ mark: sections_phases/* STATUS_MARKS */.ix[record.status] }, `${(0,util_text/* code */.aY)(cluster)}: ${(0,sections_phases/* phaseTitle */.ez)(record.phase)}:`, ending)],
        data: { phase: (0,data/* phaseData */.QP)(record) }
    };
}
const endNews = (report, place) => ({
    event: 'end',
    blocks: (0,brief/* brief */.dh)(report, place),
    data: (0,data/* reportData */.TI)(report, place)
});

// EXTERNAL MODULE: ./build/bundle/report/privacy.js
var privacy = __webpack_require__(60128);
// EXTERNAL MODULE: ./build/bundle/report/escape.js
var report_escape = __webpack_require__(43213);
// EXTERNAL MODULE: ./build/bundle/report/markdown.js
var markdown = __webpack_require__(28239);
;// CONCATENATED MODULE: ./build/bundle/report/slack.js


const SECTION_CHARACTERS = 3000;
const MOST_SECTIONS = 50;
const LONGEST = 590;
function span(part) {
    if (typeof part === 'string')
        return (0,report_escape/* escapeSlack */.k4)((0,report_escape/* clip */.$Q)(part, LONGEST)).trim();
    if ('mark' in part)
        return markdown/* EMOJI */.$[part.mark];
    if ('mention' in part)
        return span(part.mention);
    return 'link' in part ? `<${(0,report_escape/* escapeUrl */.vy)(part.url)}|${span(part.link)}>` : `*${span(part.strong)}*`;
}
const line = (spans) => [spans].flat().map(span).filter(Boolean).join(' ');
function linesIn(block) {
    if ('line' in block)
        return [line(block.line)];
    if ('blocks' in block)
        return block.blocks.flatMap(linesIn);
    if (block.type === 'list')
        return block.items.map((item) => `• ${line(item)}`);
    return block.type === 'code' ? block.lines.map(line) : block.rows.map((row) => row.map(line).join(' · '));
}
function toSlack(document) {
    const lines = document.flatMap(linesIn).filter(Boolean);
    const sections = [];
    for (const each of lines.filter(({ length }) => length <= SECTION_CHARACTERS)) {
        const last = sections.pop();
        const joined = last === undefined ? each : `${last}\n${each}`;
        sections.push(...(last === undefined || joined.length <= SECTION_CHARACTERS ? [joined] : [last, each]));
    }
    return {
        text: lines[0] ?? '',
        blocks: sections
            .slice(0, MOST_SECTIONS)
            .map((text) => ({ type: 'section', text: { type: 'mrkdwn', text, verbatim: true } })),
        unfurl_links: false,
        unfurl_media: false
    };
}

// EXTERNAL MODULE: ./build/bundle/util/concurrency.js
var concurrency = __webpack_require__(90825);
// EXTERNAL MODULE: ./build/bundle/util/retry.js
var retry = __webpack_require__(59716);
;// CONCATENATED MODULE: ./build/bundle/commands/webhook.js







const WEBHOOK_FORMATS = ['slack', 'json'];
const PATIENCE = { message: 5000, backlog: 2000 };
class Undelivered extends Error {
    mayPass;
    constructor(message, mayPass = false) {
        super(message);
        this.mayPass = mayPass;
    }
}
class Webhook {
    settings;
    around;
    inTurn = (0,concurrency/* takeTurns */.WD)();
    backlogEnds = Infinity;
    warned = false;
    constructor(settings, around) {
        this.settings = settings;
        this.around = around;
    }
    observe = (event) => {
        if (!this.settings)
            return;
        const { declaration, place, secrets } = this.around;
        if (event.type === 'started')
            void this.send(startNews(secrets.hide(event), place));
        if (event.type === 'phase-ended')
            void this.send(phaseNews(declaration.cluster, secrets.hide(event.record)));
    };
    async end(outcome, continuation) {
        if (!this.settings)
            return;
        const { declaration, place, secrets } = this.around;
        const report = { state: 'ended', cluster: declaration.cluster, outcome };
        this.backlogEnds = Date.now() + PATIENCE.backlog;
        const shown = secrets.hide(declaration.hideWorkloadNames ? (0,privacy/* hideWorkloadNames */.Y$)(report) : report);
        const stop = shown.outcome.stop && { ...shown.outcome.stop, ...(continuation && { nextStep: continuation }) };
        await this.send(endNews({ ...shown, outcome: { ...shown.outcome, stop } }, place));
    }
    send({ event, blocks, data }) {
        const { declaration, runUrl, warn } = this.around;
        const body = this.settings?.format === 'json'
            ? { formatVersion: 1, event, at: new Date().toISOString(), cluster: declaration.cluster, runUrl, ...data }
            : toSlack([...blocks, ...(runUrl && event !== 'phase' ? [(0,report_document/* small */.EX)({ link: 'The run', url: runUrl })] : [])]);
        return this.inTurn(async () => {
            if (event === 'end' || Date.now() < this.backlogEnds)
                await deliver(this.settings?.url ?? '', body);
        }).catch((error) => {
            if (!this.warned)
                warn(`The webhook missed a message: ${reasonOf(error)}. That does not affect the rollout.`);
            this.warned = true;
        });
    }
}
async function deliver(url, body) {
    if (!/^https?:$/.test(URL.parse(url)?.protocol ?? ''))
        throw new Undelivered('its address is not an HTTP or HTTPS URL');
    const signal = AbortSignal.timeout(PATIENCE.message);
    const post = async () => {
        const status = await (0,http/* postJson */.B)(url, body, signal);
        if (status >= 300)
            throw new Undelivered(`it answered with status ${status}`, status === 429 || status >= 500);
    };
    const when = (error) => error instanceof Undelivered && error.mayPass;
    await (0,retry/* retry */.L)(post, { when, pauses: [1400, 1400], attempts: 2, signal });
}
function reasonOf(error) {
    if (error instanceof Undelivered)
        return error.message;
    const { name, code } = error;
    if (name === 'AbortError' || name === 'TimeoutError')
        return 'it did not answer in time';
    return `it could not be reached${code ? ` (${code})` : ''}`;
}


/***/ }),

/***/ 25881:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ findConfigs),
/* harmony export */   f: () => (/* binding */ isGlob)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var glob__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31668);
/* harmony import */ var _config_load_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(286);
/* harmony import */ var _formats_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(15937);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87656);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9323);
/* harmony import */ var _util_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(60202);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(37775);








const isGlob = (pattern) => /[*?{]/.test(pattern);
async function findConfigs(patterns, workspace) {
    if (patterns.length === 0)
        return [await (0,_config_load_js__WEBPACK_IMPORTED_MODULE_2__/* .findConfigFile */ ["if"])(workspace)];
    return (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .unique */ .Am)(patterns.flatMap((given) => {
        const pattern = (0,_formats_files_js__WEBPACK_IMPORTED_MODULE_3__/* .wayFrom */ .IB)(workspace, (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(workspace, given)).replaceAll('\\', '/');
        if (!isGlob(pattern))
            return [pattern];
        const found = matchingFiles(pattern, workspace);
        if (found.length === 0)
            throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .InputError */ .dz(`No file matches ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_7__/* .code */ .aY)(given)}, from the input ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_7__/* .code */ .aY)('config')}.`);
        return found.toSorted();
    }));
}
function matchingFiles(pattern, workspace) {
    const isExcluded = (folder) => {
        if (folder === undefined || !(0,_util_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .isInside */ .F)(workspace, folder.fullpath()))
            return true;
        if (folder.relative() === '')
            return false;
        const isDependency = folder.name === 'node_modules' && !pattern.includes('node_modules');
        return isDependency || folder.lstatSync()?.isSymbolicLink() === true || isExcluded(folder.parent);
    };
    return (0,glob__WEBPACK_IMPORTED_MODULE_1__/* .globSync */ .AZ)(pattern.replace(/[[\]]/g, '[$&]').replace(/\{([^{},]*)\}/g, '$1'), {
        cwd: workspace,
        posix: true,
        nodir: true,
        noext: true,
        nocase: false,
        ignore: { ignored: ({ parent }) => isExcluded(parent), childrenIgnored: isExcluded }
    });
}


/***/ }),

/***/ 75041:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AH: () => (/* binding */ clusterStandingOf),
/* harmony export */   C7: () => (/* binding */ supportDaysLeft),
/* harmony export */   bY: () => (/* binding */ clusterStateOf)
/* harmony export */ });
/* harmony import */ var _journal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88528);

function clusterStateOf({ plan, rollout, lock }) {
    const kind = plan.standstill?.kind;
    if (lock && !lock.expired)
        return 'running';
    if (kind === 'paused' && !rollout)
        return 'frozen';
    if (kind)
        return kind === 'approval' ? 'awaits-approval' : kind;
    if (rollout)
        return rollout.stopped?.result ?? ((0,_journal_js__WEBPACK_IMPORTED_MODULE_0__/* .hasDied */ .$$)(rollout) ? 'died' : 'unfinished');
    return plan.verdict === 'ready' ? 'pending' : plan.verdict;
}
function supportDaysLeft({ supportEnds, extendedSupportEnds }, now) {
    const until = (end) => end === undefined ? undefined : Math.max(0, Math.ceil((Date.parse(end) - now) / 86_400_000));
    return { supportDaysLeft: until(supportEnds), extendedSupportDaysLeft: until(extendedSupportEnds) };
}
function clusterStandingOf(status, now) {
    const { cluster, current, target, supportEnds, extendedSupportEnds } = status.plan;
    const support = { supportEnds, extendedSupportEnds, ...supportDaysLeft(status.plan, now) };
    return { cluster, version: current, target, state: clusterStateOf(status), ...support };
}


/***/ }),

/***/ 1752:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FM: () => (/* binding */ findingInShort),
/* harmony export */   M2: () => (/* binding */ renderNotification),
/* harmony export */   Z4: () => (/* binding */ renderAllApplied),
/* harmony export */   cZ: () => (/* binding */ causesOf),
/* harmony export */   dh: () => (/* binding */ brief)
/* harmony export */ });
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(986);
/* harmony import */ var _model_left_behind_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(84739);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(37775);
/* harmony import */ var _detail_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46295);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(43351);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(43213);
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6422);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(28239);
/* harmony import */ var _report_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(32700);
/* harmony import */ var _sections_headline_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(86985);
/* harmony import */ var _sections_next_step_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(40619);
/* harmony import */ var _sections_situation_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(35989);
/* harmony import */ var _titles_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(11477);













const BRIEF = { ..._detail_js__WEBPACK_IMPORTED_MODULE_1__/* .READABLE */ .Jk, rows: 5, longest: 800 };
function brief(report, where) {
    const { situation, stop, leftovers, leftBehind = [] } = report.outcome;
    const blockers = stop ? [] : causesOf(report);
    return [
        (0,_sections_headline_js__WEBPACK_IMPORTED_MODULE_6__/* .titleOf */ .Gg)(report, where),
        ...(0,_sections_situation_js__WEBPACK_IMPORTED_MODULE_8__/* .situationBlocks */ .R)(situation, where, BRIEF.rows),
        ...(stop ? (0,_layout_js__WEBPACK_IMPORTED_MODULE_4__/* .cause */ .c1)(stop, BRIEF) : []),
        ...(blockers.length > 0 ? [(0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .paragraph */ .FY)({ strong: 'Why:' }), ...(0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .list */ .p_)(blockers, BRIEF.rows)] : []),
        ...(0,_model_left_behind_js__WEBPACK_IMPORTED_MODULE_0__/* .describeLeftBehind */ .$h)(leftBehind.filter(({ why }) => why !== 'stuck'))
            .slice(0, BRIEF.rows)
            .map((line) => (0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .paragraph */ .FY)({ strong: 'Left behind:' }, line)),
        ...(leftovers.length > 0 ? [(0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .paragraph */ .FY)(`${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_10__/* .count */ .U9)(leftovers.length, 'setting')} not yet put back.`)] : []),
        ...(0,_layout_js__WEBPACK_IMPORTED_MODULE_4__/* .advice */ .v9)((0,_sections_next_step_js__WEBPACK_IMPORTED_MODULE_7__/* .nextStep */ .sk)(report, where), BRIEF)
    ];
}
const renderNotification = (report, about) => addressed(brief(report, 'pull-request'), about);
const renderAllApplied = (clusters, about) => addressed([(0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .title */ .DD)({ mark: 'good' }, `All ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_10__/* .count */ .U9)(clusters, 'cluster')}: applied`)], about);
function addressed(blocks, { mentions, storyUrl, runUrl }) {
    const parts = [
        mentions.map((mention) => ({ mention })),
        storyUrl ? [{ link: 'Plan and timeline', url: storyUrl }] : [],
        runUrl ? [{ link: 'Log', url: runUrl }] : []
    ];
    const line = parts.filter(({ length }) => length > 0).flatMap((part, at) => (at > 0 ? ['·', ...part] : part));
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_5__/* .toMarkdown */ .l)([...blocks, (0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .paragraph */ .FY)(...line)], BRIEF.longest);
}
function findingInShort(finding) {
    const subjects = finding.subject ? `, ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_10__/* .listNames */ .Zv)((0,_model_finding_js__WEBPACK_IMPORTED_MODULE_11__/* .subjectsOf */ .Z6)(finding))}` : '';
    return `${_titles_js__WEBPACK_IMPORTED_MODULE_9__/* .TITLES */ .e[finding.code]}${subjects}. ${finding.message}`.trim();
}
function causesOf(report, { withFixes = false } = {}) {
    if (report.state === 'invalid')
        return report.mistakes.map(({ at, message }) => (at ? `${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_10__/* .fileRef */ .M9)(at)}: ${message}` : message));
    const stop = report.state === 'unplanned' ? report.stop : report.state === 'ended' && report.outcome.stop;
    if (stop)
        return [stop.cause];
    if (report.state === 'ended' && report.outcome.result !== 'blocked')
        return [];
    return ((0,_report_js__WEBPACK_IMPORTED_MODULE_12__/* .planOf */ .X)(report)?.findings ?? [])
        .filter(_model_finding_js__WEBPACK_IMPORTED_MODULE_11__/* .isBlocker */ .BE)
        .map((finding) => (withFixes ? `${(0,_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$Q)(findingInShort(finding), 300)} ${finding.fix}` : findingInShort(finding)));
}


/***/ }),

/***/ 58887:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ clusterTable)
/* harmony export */ });
/* harmony import */ var _model_status_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75041);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(37775);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(43351);



function supportCell(support, now) {
    const { supportDaysLeft: standard, extendedSupportDaysLeft: extended = 0 } = (0,_model_status_js__WEBPACK_IMPORTED_MODULE_0__/* .supportDaysLeft */ .C7)(support, now);
    if (standard === undefined)
        return '?';
    if (standard > 0)
        return (0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .figure */ .vP)(standard);
    return extended > 0 ? `0 (${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .figure */ .vP)(extended)} extended)` : '0';
}
function clusterTable(rows, now, most) {
    const cells = rows.map((row) => [
        row.cluster,
        row.version ?? '?',
        row.target ?? '?',
        row.state,
        supportCell(row, now)
    ]);
    return (0,_document_js__WEBPACK_IMPORTED_MODULE_1__/* .table */ .tp)(['Cluster', 'Version', 'Target', 'State', 'Days of support'], cells, most);
}


/***/ }),

/***/ 965:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ COMMENT_CHARACTERS),
/* harmony export */   w: () => (/* binding */ renderComment)
/* harmony export */ });
/* harmony import */ var _detail_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46295);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(43351);
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6422);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(28239);
/* harmony import */ var _report_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(32700);
/* harmony import */ var _unfolded_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(71659);






const COMMENT_CHARACTERS = 57_000;
const UNFOLDED_WORDS = 400;
function renderComment(report, about = {}, characters = COMMENT_CHARACTERS) {
    const context = { ...about, place: 'pull-request' };
    const remarks = [whereTheRestIs(context.runUrl)];
    const plan = report.state === 'applying' ? undefined : (0,_report_js__WEBPACK_IMPORTED_MODULE_5__/* .planOf */ .X)(report);
    const unfolded = plan
        ? (0,_unfolded_js__WEBPACK_IMPORTED_MODULE_4__/* .unfoldWithin */ .o)(UNFOLDED_WORDS, _detail_js__WEBPACK_IMPORTED_MODULE_0__/* .READABLE */ .Jk.longest, (each) => (0,_layout_js__WEBPACK_IMPORTED_MODULE_2__/* .layOut */ .v8)({ state: 'planned', plan }, context, _detail_js__WEBPACK_IMPORTED_MODULE_0__/* .READABLE */ .Jk, remarks, each))
        : _unfolded_js__WEBPACK_IMPORTED_MODULE_4__/* .ALL_UNFOLDED */ .s;
    return (0,_detail_js__WEBPACK_IMPORTED_MODULE_0__/* .fullestThatFits */ .t6)(_detail_js__WEBPACK_IMPORTED_MODULE_0__/* .READABLE */ .Jk, (detail, shortened) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .toMarkdown */ .l)((0,_layout_js__WEBPACK_IMPORTED_MODULE_2__/* .layOut */ .v8)(report, context, detail, shortened ? remarks : [], unfolded), detail.longest), (comment) => comment.length <= characters);
}
function whereTheRestIs(url) {
    const summary = url ? { link: 'job summary', url } : 'job summary';
    return (0,_document_js__WEBPACK_IMPORTED_MODULE_1__/* .paragraph */ .FY)({ mark: 'note' }, 'Shortened to fit a comment. The', summary, 'has more.');
}


/***/ }),

/***/ 35074:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bg: () => (/* binding */ resultOf),
/* harmony export */   QP: () => (/* binding */ phaseData),
/* harmony export */   TI: () => (/* binding */ reportData)
/* harmony export */ });
/* harmony import */ var _model_events_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(34166);
/* harmony import */ var _brief_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1752);
/* harmony import */ var _report_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32700);
/* harmony import */ var _sections_next_step_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40619);
/* harmony import */ var _sections_phases_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74073);





const MOST_CAUSES = 20;
function resultOf(report) {
    if (report.state === 'ended')
        return report.outcome.result;
    if (report.state === 'invalid' || report.state === 'unplanned')
        return 'failed';
    return (0,_report_js__WEBPACK_IMPORTED_MODULE_3__/* .planOf */ .X)(report)?.verdict === 'blocked' ? 'blocked' : 'planned';
}
const phaseData = (record) => ({
    id: record.phase.id,
    title: (0,_sections_phases_js__WEBPACK_IMPORTED_MODULE_2__/* .phaseTitle */ .ez)(record.phase),
    status: record.status,
    seconds: Math.round((0,_sections_phases_js__WEBPACK_IMPORTED_MODULE_2__/* .secondsTaken */ .BQ)(record)),
    nodes: (0,_model_events_js__WEBPACK_IMPORTED_MODULE_4__/* .countMoved */ .V)(record.nodes)
});
function reportData(report, place) {
    const plan = (0,_report_js__WEBPACK_IMPORTED_MODULE_3__/* .planOf */ .X)(report);
    const outcome = report.state === 'ended' ? report.outcome : undefined;
    return {
        result: resultOf(report),
        pauseReason: outcome?.pauseReason,
        aborted: outcome?.aborted,
        cause: (0,_brief_js__WEBPACK_IMPORTED_MODULE_0__/* .causesOf */ .cZ)(report).slice(0, MOST_CAUSES).join('\n'),
        nextStep: (0,_sections_next_step_js__WEBPACK_IMPORTED_MODULE_1__/* .nextStep */ .sk)(report, place),
        target: plan?.target,
        situation: outcome?.situation,
        phases: outcome?.records.map(phaseData) ?? [],
        remaining: (outcome?.remaining ?? plan?.phases ?? []).map(({ id }) => id),
        leftBehind: outcome?.leftBehind ?? [],
        leftovers: outcome?.leftovers ?? [],
        timeline: outcome?.timeline
    };
}


/***/ }),

/***/ 518:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ logLine),
/* harmony export */   j: () => (/* binding */ liveLine)
/* harmony export */ });
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(37775);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43213);
/* harmony import */ var _sections_phases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74073);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34341);




function logLine(event) {
    if (event.type === 'notice')
        return (0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .plainText */ .wh)(event.phase ? `[${event.phase}] ${event.text}` : event.text);
    if (event.type === 'started')
        return (0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .plainText */ .wh)(`Running ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(event.phases.length, 'phase')}: ${event.phases.map(({ id }) => id).join(', ')}`);
    return (0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .plainText */ .wh)(`[${event.record.phase.id}] ${told(event)}`);
}
function liveLine(record, now) {
    const { phase, waitingFor } = record;
    const nodes = (0,_sections_phases_js__WEBPACK_IMPORTED_MODULE_1__/* .nodesDone */ .aX)(record);
    const time = `${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_3__/* .duration */ .p0)((0,_sections_phases_js__WEBPACK_IMPORTED_MODULE_1__/* .secondsTaken */ .BQ)(record, now))} of about ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_3__/* .duration */ .p0)(phase.estimateSeconds)}`;
    return (0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .plainText */ .wh)((0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .visible */ .RK)([`> ${phase.id}`, nodes, time, waitingFor && `waiting for ${waitingFor}`].filter(Boolean).join(' · ')));
}
function told(event) {
    const { record } = event;
    switch (event.type) {
        case 'phase-started':
            return `Started: ${(0,_sections_phases_js__WEBPACK_IMPORTED_MODULE_1__/* .phaseTitle */ .ez)(record.phase)}`;
        case 'changed':
            return event.text;
        case 'waiting':
            return `Waiting for ${event.text}`;
        case 'node-done': {
            const { name, action, seconds, pods } = event.node;
            const moved = pods === undefined ? '' : `, ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(pods, 'pod')} moved`;
            return `Node ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(name)} ${action} in ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_3__/* .duration */ .p0)(seconds)}${moved}`;
        }
        case 'phase-ended': {
            const taken = (0,_util_text_js__WEBPACK_IMPORTED_MODULE_3__/* .duration */ .p0)((0,_sections_phases_js__WEBPACK_IMPORTED_MODULE_1__/* .secondsTaken */ .BQ)(record));
            if (record.status === 'done')
                return `Done in ${taken}`;
            return `${record.status === 'failed' ? 'Failed' : 'Paused'} after ${taken}${record.stop ? `: ${record.stop.cause}` : ''}`;
        }
    }
}


/***/ }),

/***/ 72842:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D7: () => (/* binding */ outdatedGroups),
/* harmony export */   nZ: () => (/* binding */ renderOutdated),
/* harmony export */   oc: () => (/* binding */ outdatedNotices)
/* harmony export */ });
/* harmony import */ var _model_reverts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31760);
/* harmony import */ var _model_version_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9551);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(9323);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(37775);
/* harmony import */ var _detail_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(46295);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(43351);
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6422);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(102);








function outdatedNotices(report) {
    if (report.skipped)
        return [whySkipped(report)];
    const newest = report.newerMinors?.at(-1);
    return [
        ...(report.newerMinors ? [] : [MINORS_NOT_CHECKED]),
        ...(newest ? [`Kubernetes ${newest} is available.`] : []),
        ...outdatedGroups(report).map(({ name, latest }) => `${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_6__/* .code */ .aY)(name)} has a newer image: ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_6__/* .code */ .aY)(latest)}.`),
        ...(report.addons ?? []).map(({ name, latest }) => `${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_6__/* .code */ .aY)(name)} has a newer version: ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_6__/* .code */ .aY)(latest)}.`)
    ];
}
function renderOutdated(report, screen = _terminal_js__WEBPACK_IMPORTED_MODULE_5__/* .PLAIN */ .t) {
    const { mark, verdict } = headline(report);
    const unread = report.unread.map(({ what, reason, fix }) => [`${what}:`, reason, ...(fix ? [fix] : [])]);
    return (0,_terminal_js__WEBPACK_IMPORTED_MODULE_5__/* .toText */ .f)([
        (0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .title */ .DD)({ mark }, `${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_6__/* .code */ .aY)(report.cluster)}: ${verdict}`),
        (0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraph */ .FY)(report.skipped ? whySkipped(report) : aboutMinors(report)),
        ...(0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .section */ .uW)('Images', (0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .list */ .p_)(report.groups.map(aboutImage), Infinity)),
        ...(0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .section */ .uW)('Add-ons', (0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .list */ .p_)((report.addons ?? []).map(aboutAddon), Infinity)),
        ...(0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .section */ .uW)('Could not be read', (0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .list */ .p_)(unread, Infinity)),
        ...(0,_layout_js__WEBPACK_IMPORTED_MODULE_4__/* .advice */ .v9)(nextStep(report), _detail_js__WEBPACK_IMPORTED_MODULE_2__/* .EVERYTHING */ .Qz)
    ], screen);
}
const MINORS_NOT_CHECKED = 'The provider does not list its versions, so newer minors were not checked.';
const outdatedGroups = ({ groups }) => groups.filter((group) => group.status === 'outdated');
function whySkipped({ unread }) {
    const what = unread.find(({ essential }) => essential)?.what;
    const cause = what ? `${what} could not be read` : 'this declaration has not been applied in full';
    return `Newer versions were not checked, because ${cause}.`;
}
function headline(report) {
    const { newerMinors, groups } = report;
    const [minors, images] = [newerMinors?.length ?? 0, outdatedGroups(report).length];
    const newer = [
        minors > 0 && (0,_util_text_js__WEBPACK_IMPORTED_MODULE_6__/* .count */ .U9)(minors, 'newer minor'),
        images > 0 && (0,_util_text_js__WEBPACK_IMPORTED_MODULE_6__/* .count */ .U9)(images, 'newer image'),
        report.addons && (0,_util_text_js__WEBPACK_IMPORTED_MODULE_6__/* .count */ .U9)(report.addons.length, 'newer add-on')
    ].filter(Boolean);
    if (newer.length > 0)
        return { mark: 'note', verdict: newer.join(', ') };
    const checked = groups.filter(({ status }) => status !== 'not-checked');
    if (!newerMinors && checked.length === 0)
        return { mark: 'warning', verdict: 'not checked' };
    return newerMinors && checked.length === groups.length
        ? { mark: 'good', verdict: 'up to date' }
        : { mark: 'note', verdict: 'nothing newer found, but not everything was checked' };
}
function aboutMinors({ version, newerMinors }) {
    if (!newerMinors)
        return `Kubernetes ${version} is declared. ${MINORS_NOT_CHECKED}`;
    return `Kubernetes ${version} is declared. The provider offers ${newerMinors.length > 0 ? newerMinors.join(', ') : 'nothing newer'}.`;
}
const whereToEdit = (edit) => edit ? ` It is set by ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_6__/* .code */ .aY)(edit.key)} in ${(0,_model_reverts_js__WEBPACK_IMPORTED_MODULE_0__/* .fileAndLineOf */ .hT)(edit)}.` : '';
const aboutAddon = ({ name, version, latest, edit }) => [
    `${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_6__/* .code */ .aY)(name)}:`,
    `has ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_6__/* .code */ .aY)(version)}. The one on offer is ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_6__/* .code */ .aY)(latest)}.${whereToEdit(edit)}`
];
function aboutImage(group) {
    const name = `${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_6__/* .code */ .aY)(group.name)}:`;
    switch (group.status) {
        case 'outdated':
            return [name, `has ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_6__/* .code */ .aY)(group.image ?? '')}. The latest is ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_6__/* .code */ .aY)(group.latest)}.${whereToEdit(group.edit)}`];
        case 'up-to-date':
            return [name, `has the latest, ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_6__/* .code */ .aY)(group.image ?? '')}.`];
        case 'not-checked':
            return [name, `not checked. ${group.reason}`];
    }
}
function nextStep(report) {
    const { skipped, version, versionFile, newerMinors, rolledBack } = report;
    if (skipped === 'unreadable')
        return 'Fix the cause, and run it again.';
    if (skipped || rolledBack)
        return `Run ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_6__/* .code */ .aY)('skewless status')} to see where the rollout of ${version} stands.`;
    const thenPlan = `and run ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_6__/* .code */ .aY)('skewless plan')}.`;
    if (newerMinors?.length)
        return `Set the version to ${(0,_model_version_js__WEBPACK_IMPORTED_MODULE_1__/* .addMinors */ ["in"])(version, 1)} in ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_6__/* .code */ .aY)(versionFile)}, ${thenPlan}`;
    if (report.addons ?? outdatedGroups(report).some(({ edit }) => edit))
        return `Set each newer value where it is pinned, ${thenPlan}`;
    const releases = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .unique */ .Am)(outdatedGroups(report).flatMap(({ release }) => release ?? []));
    if (releases.length === 1)
        return `Set ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_6__/* .code */ .aY)('image.release')} to ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_6__/* .listNames */ .Zv)(releases)}, ${thenPlan}`;
    if (outdatedGroups(report).length > 0)
        return `Set each group's ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_6__/* .code */ .aY)('image.release')}, ${thenPlan}`;
    const isComplete = newerMinors && report.groups.every(({ status }) => status === 'up-to-date');
    return isComplete ? 'Nothing to do.' : 'Check the rest by hand.';
}


/***/ }),

/***/ 60128:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JP: () => (/* binding */ hideInRecord),
/* harmony export */   Y$: () => (/* binding */ hideWorkloadNames),
/* harmony export */   qt: () => (/* binding */ hideInLeftovers)
/* harmony export */ });
/* harmony import */ var _model_brake_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(84772);
/* harmony import */ var _model_left_behind_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(84739);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(37775);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(43213);




const ABOUT_VERSIONS = [
    'kubelet-newer',
    'kubelet-too-old',
    'apiserver-mixed',
    'autoscaler-race',
    'downgrade',
    'unknown-version',
    'support-ending',
    'held-node'
];
const HIDDEN_STOP = {
    cause: 'The cause may name workloads, so `hideWorkloadNames` keeps it out of here.',
    nextStep: 'Run `skewless status` for the cause, or read the log.'
};
const NEXT_AFTER = {
    ..._model_brake_js__WEBPACK_IMPORTED_MODULE_0__/* .NEXT_STEPS */ .G6,
    person: _model_brake_js__WEBPACK_IMPORTED_MODULE_0__/* .NEXT_STEPS */ .G6.paused,
    aborted: _model_brake_js__WEBPACK_IMPORTED_MODULE_0__/* .NEXT_STEPS */ .G6.failed
};
const pausedFor = (reason) => ({
    cause: `It paused for the reason ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(reason)}.`,
    nextStep: NEXT_AFTER[reason] ?? ''
});
const hideWorkloadNames = (report) => hideInReport(report);
function hideInReport(report) {
    switch (report.state) {
        case 'planned':
            return { state: 'planned', plan: hideInPlan(report.plan) };
        case 'unplanned':
            return { ...report, stop: { ...HIDDEN_STOP, nextStep: 'Run `skewless plan` for the cause, or read the log.' } };
        case 'applying':
            return {
                ...report,
                plan: hideInPlan(report.plan),
                phases: report.phases.map(hideInPhase),
                records: report.records.map(hideInRecord),
                timeline: hideInTimeline(report.timeline)
            };
        case 'ended':
            return { ...report, outcome: hideInOutcome(report.outcome) };
        case 'validated':
        case 'invalid':
            return report;
    }
}
function hideInPlan(plan) {
    const names = [...plan.groups, ...plan.addons, ...(plan.leftBehind ?? [])].map(({ name }) => name);
    const ours = [_model_left_behind_js__WEBPACK_IMPORTED_MODULE_1__/* .HOLD_ANNOTATION */ .O, 'skip-nodes', ...plan.phases.map(({ id }) => id)];
    const open = new Set([plan.cluster, plan.current, plan.target, ...names, ...ours]);
    return {
        ...plan,
        standstill: plan.standstill && { ...plan.standstill, detail: undefined },
        phases: plan.phases.map(hideInPhase),
        findings: plan.findings.map((finding) => hideInFinding(finding, open))
    };
}
function hideInFinding(finding, open) {
    const { severity, docs, allowed, unacceptable } = finding;
    const kept = { code: finding.code, severity, docs, allowed, unacceptable };
    const subject = open.has(finding.subject) ? finding.subject : '';
    if (finding.code === 'plan-changed')
        return {
            ...kept,
            subject,
            message: '',
            fix: 'Read the difference in the log. To approve it, run the workflow by hand with `mode: apply`.'
        };
    if (!ABOUT_VERSIONS.includes(finding.code))
        return { ...kept, subject, message: '', fix: 'Names are hidden here. `skewless plan` shows them, with the fix.' };
    const masked = (message) => (0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .piecesOf */ .Xe)(message)
        .map(({ text, isName }) => (isName ? (0,_util_text_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(open.has(text) ? text : '…') : text.replace(/[\w.-]+\/[\w.-]+/g, '…')))
        .join('');
    return { ...kept, subject, message: masked(finding.message), fix: masked(finding.fix) };
}
const hideInTimeline = (timeline) => timeline && { ...timeline, entries: timeline.entries.map((entry) => ({ ...entry, detail: undefined })) };
const hideInPhase = (phase) => ({ ...phase, notes: [] });
const hideInChanges = (changes) => changes.length > 0 ? [`${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(changes.length, 'change')}, which the log lists.`] : [];
function hideInRecord({ phase, status, startedAt, endedAt, nodes, changes, cutShort, stop }) {
    return {
        phase: hideInPhase(phase),
        status,
        startedAt,
        endedAt,
        nodes,
        changes: hideInChanges(changes),
        cutShort: cutShort && [`${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(cutShort.length, 'pod')}, which the log lists.`],
        waits: [],
        stop: stop && HIDDEN_STOP
    };
}
function hideInOutcome(outcome) {
    const { result, plan, records, remaining, stop, pauseReason, restored = [], leftovers, skipped } = outcome;
    return {
        result,
        pauseReason,
        skipped,
        aborted: outcome.aborted,
        situation: outcome.situation,
        timeline: hideInTimeline(outcome.timeline),
        plan: plan && hideInPlan(plan),
        records: records.map(hideInRecord),
        remaining: remaining.map(hideInPhase),
        stop: stop && (pauseReason ? pausedFor(pauseReason) : HIDDEN_STOP),
        leftBehind: outcome.leftBehind?.map(({ name, why }) => ({ name, why })),
        restored: hideInChanges(restored),
        leftovers: hideInLeftovers(leftovers)
    };
}
const hideInLeftovers = (leftovers) => leftovers.length > 0 ? [`${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(leftovers.length, 'setting')}, which \`skewless status\` lists.`] : [];


/***/ }),

/***/ 40866:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BO: () => (/* binding */ progressOfHolder),
/* harmony export */   kY: () => (/* binding */ followRuns),
/* harmony export */   om: () => (/* binding */ historyOf),
/* harmony export */   oq: () => (/* binding */ lastTimeline),
/* harmony export */   xx: () => (/* binding */ readRuns)
/* harmony export */ });
/* harmony import */ var _clients_kube_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6692);
/* harmony import */ var _model_history_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5027);
/* harmony import */ var _util_retry_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(59716);
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(54107);
/* harmony import */ var _journal_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(94504);
/* harmony import */ var _lock_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(69560);
/* harmony import */ var _outage_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(25128);
/* harmony import */ var _state_map_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(22781);








const POLL_EVERY = 2;
const DEAD_AFTER = 20;
const SURELY_DEAD_AFTER = 180;
async function readRuns(kube, now) {
    return { lock: await (0,_lock_js__WEBPACK_IMPORTED_MODULE_5__/* .readLock */ .mF)(kube, now), state: await (0,_state_map_js__WEBPACK_IMPORTED_MODULE_7__/* .readState */ .un)(kube) };
}
const isRunning = ({ lock }) => lock?.expired === false;
function historyOf(sighting) {
    const { state } = sighting;
    const history = (0,_history_js__WEBPACK_IMPORTED_MODULE_3__/* .historyIn */ .E9)(state);
    if (isRunning(sighting))
        (0,_model_history_js__WEBPACK_IMPORTED_MODULE_1__/* .unfinishedTimeline */ .T4)(history, (0,_journal_js__WEBPACK_IMPORTED_MODULE_4__/* .journalIn */ .zc)(state));
    else
        (0,_model_history_js__WEBPACK_IMPORTED_MODULE_1__/* .endLastRun */ .JR)(history, (0,_journal_js__WEBPACK_IMPORTED_MODULE_4__/* .journalIn */ .zc)(state), (0,_history_js__WEBPACK_IMPORTED_MODULE_3__/* .progressIn */ .PR)(state));
    return history;
}
function lastTimeline(sighting) {
    try {
        return historyOf(sighting).rollouts.at(-1);
    }
    catch {
        return undefined;
    }
}
function progressOfHolder(sighting) {
    const progress = (0,_history_js__WEBPACK_IMPORTED_MODULE_3__/* .progressIn */ .PR)(sighting.state);
    return isRunning(sighting) && progress && progress.at >= (sighting.lock?.since ?? 0) ? progress : undefined;
}
async function* followRuns(kube, clock, tell) {
    let { lock, state } = await readRuns(kube, clock.now());
    const isLongDead = clock.now() - (lock?.renewedAt ?? Infinity) > SURELY_DEAD_AFTER * 1000;
    let quietSince = isLongDead ? -Infinity : clock.now();
    const outage = new _outage_js__WEBPACK_IMPORTED_MODULE_6__/* .Outage */ .a(clock, tell);
    const when = (error) => {
        quietSince = Infinity;
        return (0,_clients_kube_error_js__WEBPACK_IMPORTED_MODULE_0__/* .isTransient */ .dg)(error) && outage.mayPass(error);
    };
    const once = kube.with({ retrySeconds: 0 });
    let ended;
    for (let isFirst = true;; isFirst = false) {
        const sighting = { lock: lock && { ...lock, expired: clock.now() - quietSince >= DEAD_AFTER * 1000 }, state };
        const timeline = lastTimeline(sighting);
        if (isFirst && !(timeline && (0,_model_history_js__WEBPACK_IMPORTED_MODULE_1__/* .stateOf */ .L4)(timeline) === 'running') && !(0,_journal_js__WEBPACK_IMPORTED_MODULE_4__/* .journalIn */ .zc)(state)?.rollout)
            ended = timeline;
        const holder = isRunning(sighting) ? lock?.holder : undefined;
        yield {
            holder,
            timeline: timeline?.number === ended?.number ? undefined : timeline,
            progress: progressOfHolder(sighting)
        };
        if (holder === undefined)
            return;
        await clock.sleep(POLL_EVERY * 1000);
        const next = await (0,_util_retry_js__WEBPACK_IMPORTED_MODULE_2__/* .retry */ .L)(() => readRuns(once, clock.now()), { when, pauses: [1000, 2000], clock });
        outage.end();
        if (quietSince === Infinity || next.lock?.renewedAt !== lock?.renewedAt)
            quietSince = clock.now();
        lock = next.lock;
        state = next.state;
    }
}


/***/ })

};
