export const id=286;export const ids=[286];export const modules={93123:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{T:()=>readOnly});const readOnly=()=>Promise.reject(new Error("A write was att\
empted while only reading."))}),24580:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{R:()=>servedVersions,p:()=>servedKinds});var _util_concurrency_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
90825);var _error_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(6692);var _index_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
14811);async function servedKinds(kube){const{groups}=await kube.get("/apis");const apiVersions=["v1",...groups.flatMap(
({versions})=>versions.map(({groupVersion})=>groupVersion))];const lists=await(0,_util_concurrency_js__WEBPACK_IMPORTED_MODULE_0__.
HN)(apiVersions,16,async apiVersion=>{try{const{resources}=await kube.with({retrySeconds:2}).get(`${apiVersion==="v1"?"/\
api":"/apis"}/${apiVersion}`);return(resources??[]).filter(({name})=>!name.includes("/")).map(({name,kind,namespaced})=>({
apiVersion,kind,resource:name,namespaced}))}catch(error){if(error instanceof _error_js__WEBPACK_IMPORTED_MODULE_1__.a3)return[];
throw error}});return lists.flat()}async function servedVersions(kube,group){const found=await kube.find((0,_index_js__WEBPACK_IMPORTED_MODULE_2__.
b)`/apis/${group}`);return found?.versions.map(({version})=>version)}}),6692:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{a3:()=>KubeError,dg:()=>isTransient,kX:()=>RefusedWhileStarting});class KubeError extends Error{status;body;retryAfter;constructor(status,body,retryAfter=0){
super(body.message??`The API server answered ${status}.`);this.status=status;this.body=body;this.retryAfter=retryAfter}static from(status,body,retryAfter){
try{return new KubeError(status,JSON.parse(body)??{},retryAfter||0)}catch{return new KubeError(status,{message:`The API \
server answered ${status}: ${body.trim().slice(0,200)}`})}}static is(error,...statuses){return error instanceof KubeError&&
statuses.includes(error.status)}hasCause(reason){return this.body.details?.causes?.some(cause=>cause.reason===reason)??false}get refusedByBudget(){
return this.hasCause("DisruptionBudget")||this.message.includes("more than one PodDisruptionBudget")}get deniedByWebhook(){
return/^admission webhook ".*" denied the request/.test(this.message)}}class RefusedWhileStarting extends KubeError{}const NETWORK_FAULTS=[
"ECONNREFUSED","ECONNRESET","ETIMEDOUT","EPIPE","EAI_AGAIN","EHOSTUNREACH","ENETUNREACH","Z_BUF_ERROR","ERR_STREAM_PREMA\
TURE_CLOSE"];function isTransient(error){if(error instanceof RefusedWhileStarting)return true;if(error instanceof KubeError)
return[429,500,502,503,504].includes(error.status)&&!error.refusedByBudget&&!error.deniedByWebhook;return NETWORK_FAULTS.
includes(error?.code??"")}}),14811:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{W:()=>Kube,b:()=>kubePath});var external_node_https_=__webpack_require__(44708);var external_node_readline_=__webpack_require__(
80481);var consumers_=__webpack_require__(38321);var errors=__webpack_require__(87656);var once=__webpack_require__(15173);
var retry=__webpack_require__(59716);var util_text=__webpack_require__(37775);var kube_error=__webpack_require__(6692);var transport=__webpack_require__(
4123);;async function isStarting(connection){const response=await(0,transport.t)(connection,{method:"GET",path:"/readyz"});
await(0,consumers_.text)((0,transport.D)(response));const{statusCode=500}=response;return statusCode===403||statusCode===
429||statusCode>=500}const anonymously=connection=>({...connection,options:async()=>({...await connection.options(),headers:{},
auth:void 0})});;const PATCH_TYPES={merge:"application/merge-patch+json",json:"application/json-patch+json",strategic:"a\
pplication/strategic-merge-patch+json"};const LIST_TYPES={whole:void 0,metadata:"application/json;as=PartialObjectMetada\
taList;g=meta.k8s.io;v=v1"};const WRITE_OPTIONS={fieldManager:"skewless",fieldValidation:"Strict"};class Kube{connection;guard;retrySeconds;constructor(connection,guard,retrySeconds=10){
this.connection=connection;this.guard=guard;this.retrySeconds=retrySeconds}with({guard=this.guard,retrySeconds=this.retrySeconds}){
return new Kube(this.connection,guard,retrySeconds)}onNewConnections(){const options=async()=>{const{agent,...rest}=await this.
connection.options();return{...rest,agent:agent?.constructor===external_node_https_.Agent?new external_node_https_.Agent(
{keepAlive:true,timeout:1e3}):agent}};return new Kube({...this.connection,options},this.guard,this.retrySeconds)}async get(path,query,accept){
return JSON.parse(await this.text(path,query,accept))}async find(path,query){try{return await this.get(path,query)}catch(error){
if(kube_error.a3.is(error,404))return void 0;throw error}}text(path,query,accept){return this.request({method:"GET",path:withQuery(
path,query),accept})}collect(path,convert,query={},part="whole"){const readPages=async()=>{const items=[];for(let next={};;){
const page=await this.get(path,{limit:"500",...query,...next},LIST_TYPES[part]);for(const item of page.items)items.push(
convert(item));if(!page.metadata.continue)return{items,resourceVersion:page.metadata.resourceVersion};next={continue:page.
metadata.continue}}};return(0,retry.L)(readPages,{when:error=>kube_error.a3.is(error,410),pauses:[0,0],attempts:3})}async list(path,query){
return(await this.collect(path,item=>item,query)).items}async listIfServed(path,query){try{return await this.list(path,query)}catch(error){
if(kube_error.a3.is(error,404))return[];throw error}}async*watch(path,query,signal){const request={method:"GET",path:withQuery(
path,{...query,watch:"true"}),signal,idleSeconds:150};const response=await this.open(request);try{for await(const line of(0,
external_node_readline_.createInterface)({input:(0,transport.D)(response)})){const event=JSON.parse(line);if(event.type===
"ERROR")throw new kube_error.a3(event.object.code??500,event.object);yield event}}finally{response.destroy()}}create(path,body){
return this.write({method:"POST",path,body})}async createIfAbsent(path,body){try{await this.create(path,body)}catch(error){
if(!kube_error.a3.is(error,409))throw error}}replace(path,body){return this.write({method:"PUT",path,body})}patch(path,body,type="\
merge"){return this.write({method:"PATCH",path,body,contentType:PATCH_TYPES[type]})}update(path,change){const readAndPatch=async()=>{
const current=await this.find(path);const patch=current&&change(current);if(!patch)return current;const metadata={...patch.
metadata,resourceVersion:current.metadata?.resourceVersion};return this.patch(path,{...patch,metadata})};return(0,retry.
L)(readAndPatch,{when:error=>kube_error.a3.is(error,404,409),pauses:[20,1e3],attempts:11})}async delete(path){try{await this.
write({method:"DELETE",path})}catch(error){if(!kube_error.a3.is(error,404))throw error}}async review(path,body){return JSON.
parse(await this.request({method:"POST",path,body}))}async write(request){const path=withQuery(request.path,request.method===
"DELETE"?void 0:WRITE_OPTIONS);return JSON.parse(await this.request({...request,path},this.guard))}request(request,guard){
const sendOnce=async()=>{await guard?.();return(0,consumers_.text)((0,transport.D)(await this.open(request)))};return(0,
retry.L)(sendOnce,{when:kube_error.dg,pauses:[200,3e3],atLeast:error=>error instanceof kube_error.a3?error.retryAfter*1e3:
0,seconds:this.retrySeconds})}async open(request){const pinned={...this.connection,options:(0,once.O)(()=>this.connection.
options())};try{return await accepted(await(0,transport.t)(pinned,request))}catch(error){if(!kube_error.a3.is(error,401,
403)||error.deniedByWebhook)throw error;const isRejected=error.status===401;if(isRejected)this.connection.renewCredentials();
if(await isStarting(isRejected?anonymously(pinned):pinned))throw new kube_error.kX(error.status,error.body);return accepted(
await(0,transport.t)(isRejected?this.connection:pinned,request))}}}async function accepted(response){const status=response.
statusCode??500;if(status<300)return response;throw kube_error.a3.from(status,await(0,consumers_.text)((0,transport.D)(response)),
Number(response.headers["retry-after"]??0))}function withQuery(path,query){return query?`${path}${path.includes("?")?"&":
"?"}${new URLSearchParams(query).toString()}`:path}function kubePath(parts,...names){const step=names.find(name=>name===
"."||name==="..");if(step)throw new errors.dz(`${(0,util_text.aY)(step)} is not the name of anything in Kubernetes.`);return String.
raw(parts,...names.map(encodeURIComponent))}}),58947:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Ie:()=>nodePath,e0:()=>podsOnNode,iR:()=>listNodes});var _objects_index_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
74565);var _index_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(14811);const nodePath=name=>(0,_index_js__WEBPACK_IMPORTED_MODULE_1__.
b)`/api/v1/nodes/${name}`;async function listNodes(kube,query){return(await kube.collect("/api/v1/nodes",_objects_index_js__WEBPACK_IMPORTED_MODULE_0__.
ye,query)).items}async function podsOnNode(kube,node){return(await kube.collect("/api/v1/pods",_objects_index_js__WEBPACK_IMPORTED_MODULE_0__.
h9,{fieldSelector:`spec.nodeName=${node}`})).items}}),91862:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{s:()=>readServerVersion,v:()=>answeredMinor});var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
87656);var _model_version_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(9551);var _util_text_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
37775);var _error_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(6692);async function readServerVersion(kube,hints=[]){
const server=(0,_util_text_js__WEBPACK_IMPORTED_MODULE_3__.aY)(kube.connection.server);const{gitVersion=""}=await kube.get(
"/version").catch(error=>{throw explained(error,server,hints)});const minor=(0,_model_version_js__WEBPACK_IMPORTED_MODULE_1__.
Hs)(gitVersion);if(minor)return{minor,build:gitVersion};throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__.HR(`${server}\
 gives ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_3__.aY)(gitVersion)} as its version, which is not a Kubernetes versio\
n.`,"Check that the kubeconfig points at the API server.")}async function answeredMinor(kube){return(0,_model_version_js__WEBPACK_IMPORTED_MODULE_1__.
Hs)((await kube.get("/version")).gitVersion)}function explained(error,server,hints){if(error instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_0__.
HR||error instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_0__.dz||error instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_0__.
vR)return error;if(_error_js__WEBPACK_IMPORTED_MODULE_2__.a3.is(error,401,403)){return new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__.
HR(`The API server at ${server} does not accept the credentials: ${error.message}`,["Check that they have not expired.",
...hints].join(" "))}return new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__.HR(`Cannot reach the API server at ${server}\
: ${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__.bD)(error)}`,"Check the address, its certificate and the way there.\
 A private endpoint needs a runner inside its network, or a proxy in `HTTPS_PROXY`. A public one may admit only some add\
resses.")}}),4123:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(
__webpack_exports__,{D:()=>decoded,t:()=>send});var node_http__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(37067);var node_https__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
44708);var node_stream__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(57075);var node_zlib__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
38522);async function send(connection,request){const options=await connection.options();const url=new URL(connection.server.
replace(/\/$/,"")+request.path);const headers={...options.headers,accept:request.accept??"application/json, */*","accept\
-encoding":"gzip","content-type":request.contentType??"application/json","user-agent":"skewless"};return new Promise((resolve,reject)=>{
const{method,signal,idleSeconds=40}=request;const outgoing=(url.protocol==="http:"?node_http__WEBPACK_IMPORTED_MODULE_0__:
node_https__WEBPACK_IMPORTED_MODULE_1__).request(url,{...options,method,headers,signal,timeout:idleSeconds*1e3},response=>{
if((response.statusCode??0)>=500)outgoing.shouldKeepAlive=false;resolve(response)});outgoing.on("timeout",()=>{outgoing.
destroy(Object.assign(new Error(`${url.host} did not answer in ${idleSeconds} s`),{code:"ETIMEDOUT"}))});outgoing.on("er\
ror",reject);outgoing.end(request.body===void 0?void 0:JSON.stringify(request.body))})}function decoded(response){if(response.
headers["content-encoding"]!=="gzip")return response;return(0,node_stream__WEBPACK_IMPORTED_MODULE_2__.pipeline)(response,
(0,node_zlib__WEBPACK_IMPORTED_MODULE_3__.createGunzip)(),()=>void 0)}}),86034:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{p:()=>storageOf,x:()=>CRDS_PATH});const CRDS_PATH="/apis/apiextensions.k8s.io\
/v1/customresourcedefinitions";function storageOf({spec,status}){return{storedVersions:status?.storedVersions??[],storage:spec.
versions.find(({storage})=>storage)?.name??""}}}),74565:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{J$:()=>podSharer,tM:()=>toBudget,y4:()=>toClaim,ye:()=>toNode,h9:()=>toPod,al:()=>toVolume,
n3:()=>toWorkload,WO:()=>withVolumes,ap:()=>workloadsPath});;function toBudget(raw){const{name,namespace="default",labels,
ownerReferences=[]}=raw.metadata;const owner=ownerReferences.find(({controller})=>controller)??ownerReferences[0];const{
minAvailable,maxUnavailable,unhealthyPodEvictionPolicy}=raw.spec??{};return{namespace,name,selector:selectorOf(raw),minAvailable:minAvailable??
void 0,maxUnavailable:maxUnavailable??void 0,unhealthyPodEvictionPolicy,owner:owner&&`${owner.kind}/${owner.name}`,fromHelm:labels?.["\
app.kubernetes.io/managed-by"]==="Helm"||void 0,syncFailure:syncFailureOf(raw),status:currentStatus(raw)}}function selectorOf({
apiVersion,spec}){const selector=spec?.selector??void 0;const empty=!Object.keys(selector?.matchLabels??{}).length&&!selector?.
matchExpressions?.length;return empty&&apiVersion==="policy/v1beta1"?void 0:selector}function syncFailureOf({status}){const failed=status?.
conditions?.find(({reason})=>reason==="SyncFailed");return failed&&(failed.message||"no reason given")}function currentStatus({
metadata,status}){if(status?.disruptionsAllowed===void 0)return void 0;if((status.observedGeneration??0)<(metadata.generation??
0))return void 0;const{disruptionsAllowed,currentHealthy=0,desiredHealthy=0,expectedPods=0}=status;return{disruptionsAllowed,
currentHealthy,desiredHealthy,expectedPods}}var cluster=__webpack_require__(22913);;function toClaim({metadata:{name,namespace="\
default"},spec={}}){return{namespace,name,volume:spec.volumeName||void 0,accessModes:spec.accessModes??[]}}function toVolume({
metadata:{name,labels},spec}){const values=(0,cluster.AN)(labels??{})?.split("__");const byLabel=values&&cluster.pv.map(
key=>({matchExpressions:[{key,operator:"In",values}]}));return{name,nodeAffinity:spec?.nodeAffinity?.required?.nodeSelectorTerms??
byLabel}}function withVolumes(claims,volumes){const affinities=new Map(volumes.map(volume=>[volume.name,volume.nodeAffinity]));
return claims.map(claim=>({...claim,nodeAffinity:affinities.get(claim.volume??"")}))}var version=__webpack_require__(9551);
var objects_metadata=__webpack_require__(13392);var resources=__webpack_require__(35628);;const KEPT_ANNOTATIONS=/^(?!kubectl\.kubernetes\.io\/last-applied-configuration$)/;
function toNode({metadata,spec={},status={}}){const labels=metadata.labels??{};const{kubeletVersion="",osImage="",containerRuntimeVersion=""}=status.
nodeInfo??{};const readiness=status.conditions?.find(condition=>condition.type==="Ready");const ready=readiness?.status===
"True";return{name:metadata.name,uid:metadata.uid??metadata.name,providerId:spec.providerID||void 0,labels,annotations:(0,
objects_metadata.s)(metadata,KEPT_ANNOTATIONS),taints:(spec.taints??[]).map(({key,value,effect})=>value?{key,value,effect}:
{key,effect}),zone:(0,cluster.AN)(labels),version:(0,version.Hs)(kubeletVersion),kubeletVersion,osImage,runtime:containerRuntimeVersion,
controlPlane:cluster.U1 in labels||"node-role.kubernetes.io/master"in labels,ready,readySince:ready?(0,objects_metadata.
n)(readiness.lastTransitionTime):void 0,cordoned:spec.unschedulable??false,allocatable:(0,resources.pw)(status.allocatable??
status.capacity),createdAt:(0,objects_metadata.n)(metadata.creationTimestamp)??0}}var autoscalers=__webpack_require__(29534);
var command_line=__webpack_require__(74006);var handover=__webpack_require__(91364);var collections=__webpack_require__(
9323);var domains=__webpack_require__(74903);;function longRunningContainers({containers=[],initContainers}){if(!initContainers)
return containers;return[...containers,...initContainers.filter(container=>container.restartPolicy==="Always")]}const imagesOf=spec=>longRunningContainers(
spec).map(({image=""})=>image);function placementOf(spec){const placement={};const nodeAffinity=spec.affinity?.nodeAffinity?.
requiredDuringSchedulingIgnoredDuringExecution;const affinity=spec.affinity?.podAffinity?.requiredDuringSchedulingIgnoredDuringExecution;
const antiAffinity=spec.affinity?.podAntiAffinity?.requiredDuringSchedulingIgnoredDuringExecution;const spread=spec.topologySpreadConstraints?.
filter(rule=>rule.whenUnsatisfiable!=="ScheduleAnyway");const hostPorts=hostPortsOf(spec);if(spec.nodeSelector)placement.
nodeSelector=spec.nodeSelector;if(spec.tolerations)placement.tolerations=spec.tolerations;if(nodeAffinity)placement.nodeAffinity=
nodeAffinity.nodeSelectorTerms;if(affinity?.length)placement.affinity=affinity;if(antiAffinity?.length)placement.antiAffinity=
antiAffinity;if(spread?.length)placement.spread=spread;if(hostPorts.length)placement.hostPorts=hostPorts;return placement}
function hostPortsOf(spec){const hostPorts=[];for(const{ports=[]}of longRunningContainers(spec)){for(const{containerPort,
hostPort=spec.hostNetwork?containerPort:0,protocol="TCP"}of ports){if(hostPort)hostPorts.push(`${protocol}/${hostPort}`)}}
return hostPorts}function claimsOf({volumes}){return volumes?.flatMap(volume=>volume.persistentVolumeClaim?.claimName??[])??
[]}const NO_DATA_PATH=/^\/(tmp|run|dev|proc|sys|etc|var\/(tmp|run|log))(\/|$)|\.sock$|\/sockets?(\/|$)/;function localVolumesOf(spec){
return spec.volumes?.flatMap(volume=>asLocalVolume(volume,spec)??[])??[]}function asLocalVolume(volume,spec){const{name,
emptyDir,hostPath,ephemeral}=volume;if(!emptyDir&&!hostPath&&!ephemeral)return void 0;if(emptyDir?.medium||/Socket|Device/.
test(hostPath?.type??""))return void 0;const mounts=longRunningContainers(spec).flatMap(({volumeMounts=[]})=>volumeMounts.
filter(mount=>mount.name===name));const writable=mounts.filter(mount=>!mount.readOnly&&(hostPath??!NO_DATA_PATH.test(mount.
mountPath)));if(mounts.length>0&&writable.length===0||NO_DATA_PATH.test(hostPath?.path??""))return void 0;const paths=(0,
collections.Am)(writable.map(({mountPath})=>mountPath.replace(/(?<=.)\/$/,"")));return hostPath?{name,paths,onHost:true}:
{name,paths}}function preStopSecondsOf(spec){let longest=0;for(const{lifecycle}of longRunningContainers(spec)){const hook=lifecycle?.
preStop;if(hook)longest=Math.max(longest,hook.sleep?.seconds??secondsSlept(hook.exec?.command??[]))}return longest}function secondsSlept(command){
const[,amount=0,unit]=/\bsleep\s+(\d+(?:\.\d+)?)(m\b)?/.exec(command.join(" "))??[];return Number(amount)*(unit?60:1)};const pod_KEPT_ANNOTATIONS=(0,
domains.r)(["skewless.io",...autoscalers.hR.map(({domain})=>domain)]);const MIRROR="kubernetes.io/config.mirror";function toPod({
metadata,spec={},status={}}){const{name,namespace="default"}=metadata;const controller=controllerOf(metadata);const readiness=status.
conditions?.find(condition=>condition.type==="Ready");const ready=readiness?.status==="True";const localVolumes=localVolumesOf(
spec);return{uid:metadata.uid??`${namespace}/${name}`,namespace,name,owner:`${namespace}/${controller?.name??name}`,ownerKind:controller?.
kind,node:spec.nodeName||void 0,labels:metadata.labels??{},annotations:(0,objects_metadata.s)(metadata,pod_KEPT_ANNOTATIONS),
phase:status.phase??(spec.nodeName?"Running":"Pending"),ready,terminating:Boolean(metadata.deletionTimestamp),finalizers:metadata.
deletionTimestamp?metadata.finalizers:void 0,runsOnce:(spec.restartPolicy??"Always")!=="Always"||void 0,mirror:controller?.
kind==="Node"||metadata.annotations?.[MIRROR]!==void 0,trouble:ready?void 0:troubleOf(status),priorityClass:spec.priorityClassName,
requests:(0,resources.MX)(spec),placement:placementOf(spec),claims:claimsOf(spec),localStorage:localVolumes.map(volume=>volume.
name),localVolumes:localVolumes.length>0?localVolumes:void 0,images:imagesOf(spec),flags:namespace==="kube-system"&&name.
startsWith("kube-")?flagsOf(spec):void 0,createdAt:(0,objects_metadata.n)(metadata.creationTimestamp)??0,startSeconds:ready?
secondsBetween(status.startTime,readiness.lastTransitionTime):void 0,preStopSeconds:preStopSecondsOf(spec),graceSeconds:spec.
terminationGracePeriodSeconds??30}}function flagsOf({containers=[]}){const flags=containers.flatMap(({name,command,args})=>(0,
command_line.s)([command??name,args].flat().map(String)));return flags.length?flags:void 0}function controllerOf({name,labels,
annotations,ownerReferences}){const handedOverFrom=deploymentIn(annotations?.[handover.wQ]);if(handedOverFrom)return{kind:"\
Deployment",name:handedOverFrom};const controller=ownerReferences?.find(owner=>owner.controller);if(controller?.kind==="\
Node")return{kind:"Node",name};const hash=labels?.["pod-template-hash"];if(controller?.kind!=="ReplicaSet"||!hash||!controller.
name.endsWith(`-${hash}`))return controller;return{kind:"Deployment",name:controller.name.slice(0,-hash.length-1)}}function deploymentIn(handover2){
if(!handover2)return void 0;try{const{owner}=JSON.parse(handover2);return typeof owner==="string"?owner:void 0}catch{return void 0}}
function troubleOf(status){const unscheduled=status.conditions?.find(({type,status:status2})=>type==="PodScheduled"&&status2===
"False");if(unscheduled)return unscheduled.message??unscheduled.reason;const containers=[...status.initContainerStatuses??
[],...status.containerStatuses??[]];return containers.find(container=>container.state?.waiting)?.state?.waiting?.reason??
status.reason}function secondsBetween(start,end){const seconds=(Date.parse(end??"")-Date.parse(start??""))/1e3;return seconds>=
0?seconds:void 0}const SHARED_FIELDS=["namespace","owner","labels","annotations","requests","placement","claims","localS\
torage","localVolumes","images"];function podSharer(){const lastOf=new Map;return pod=>{const sibling=lastOf.get(pod.owner);
if(sibling)for(const field of SHARED_FIELDS)share(field,sibling,pod);lastOf.set(pod.owner,pod);return pod}}function share(field,from,to){
if(sameData(from[field],to[field]))to[field]=from[field]}function sameData(a,b){if(a===b)return true;if(Array.isArray(a))
return Array.isArray(b)&&a.length===b.length&&a.every((item,at)=>sameData(item,b[at]));if(!(0,collections.u_)(a)||!(0,collections.
u_)(b))return false;const keys=Object.keys(a);return keys.length===Object.keys(b).length&&keys.every(key=>sameData(a[key],
b[key]))};const workload_KEPT_ANNOTATIONS=/^(meta\.helm\.sh|argocd\.argoproj\.io|[\w.]+\.fluxcd\.io|skewless\.io)\//;const workloadsPath=kind=>`\
/apis/apps/v1/${kind.toLowerCase()}s`;function toWorkload(kind,{metadata,spec={},status={}}){const{name,namespace="defau\
lt",generation=0}=metadata;const podSpec=spec.template?.spec??{};const replicas=kind==="DaemonSet"?status.desiredNumberScheduled??
0:spec.replicas??1;const updated=status.updatedNumberScheduled??status.updatedReplicas??0;const{type,rollingUpdate}=spec.
strategy??{};return{kind,namespace,name,labels:metadata.labels??{},annotations:(0,objects_metadata.s)(metadata,workload_KEPT_ANNOTATIONS),
replicas,readyReplicas:status.numberReady??status.readyReplicas??0,rolledOut:(status.observedGeneration??0)>=generation&&
updated>=Math.max(replicas,status.replicas??0),surges:kind==="Deployment"&&type!=="Recreate"&&Number.parseInt(String(rollingUpdate?.
maxSurge))!==0,ordered:kind==="StatefulSet"&&spec.podManagementPolicy!=="Parallel"||void 0,images:imagesOf(podSpec),podLabels:spec.
template?.metadata?.labels??{},placement:templatePlacement(podSpec)}}function templatePlacement(spec){if(!spec.nodeName)
return placementOf(spec);const onlyThere={matchFields:[{key:"metadata.name",operator:"In",values:[spec.nodeName]}]};return{
...placementOf(spec),nodeAffinity:[onlyThere]}};}),13392:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{n:()=>timeOf,s:()=>annotationsMatching});const timeOf=timestamp=>timestamp&&Date.
parse(timestamp)||void 0;function annotationsMatching({annotations},keys){const kept={};for(const key in annotations)if(keys.
test(key))kept[key]=annotations[key]??"";return kept}}),35628:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Lf:()=>parseQuantity,MX:()=>effectiveRequests,pw:()=>toResources,uD:()=>requestsOf});
const QUANTITY=/^([+-]?(?:\d+\.?\d*|\.\d+))(?:[eE]([+-]?\d+)|([KMGTPE])i|([numkMGTPE]))?$/;const EXPONENTS={n:-9,u:-6,m:-3,
k:3,M:6,G:9,T:12,P:15,E:18};function parseQuantity(quantity,shift=0){const[,digits="0",exponent,binary,decimal=""]=QUANTITY.
exec(String(quantity))??[];const value=Number(`${digits}e${Number(exponent??EXPONENTS[decimal]??0)+shift}`);return Math.
ceil(binary?value*1024**("KMGTPE".indexOf(binary)+1):value)}function toResources(raw){const resources={};for(const name in raw)
resources[name]=parseQuantity(raw[name]??0,name==="cpu"?3:0);return resources}function effectiveRequests(spec){const running={};
const starting={};for(const container of spec.initContainers??[]){if(container.restartPolicy==="Always")add(running,requestsOf(
container));else raise(starting,add(requestsOf(container),running))}for(const container of spec.containers??[])add(running,
requestsOf(container));raise(running,starting);if(spec.resources)Object.assign(running,toResources(spec.resources.requests));
return add(running,toResources(spec.overhead))}function requestsOf({resources}){return toResources(resources?.limits?{...resources.
limits,...resources.requests}:resources?.requests)}function add(total,more){for(const name in more)total[name]=(total[name]??
0)+(more[name]??0);return total}function raise(total,floor){for(const name in floor)total[name]=Math.max(total[name]??0,
floor[name]??0)}}),95587:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{k:()=>Programs,c:()=>outputTail});var external_node_child_process_=__webpack_require__(31421);var external_node_events_=__webpack_require__(
78474);var external_node_readline_=__webpack_require__(80481);var errors=__webpack_require__(87656);var util_text=__webpack_require__(
37775);var clock=__webpack_require__(41400);;const GRACE_SECONDS=3;const HAS_PROCESS_GROUPS=process.platform!=="win32";function send(id2,signal){
try{return process.kill(id2,signal)}catch{return false}}async function endGroup(leader){const id2=HAS_PROCESS_GROUPS?-leader:
leader;const deadline=Date.now()+GRACE_SECONDS*1e3;send(id2,"SIGTERM");while(send(id2,0)){if(Date.now()>=deadline)return void send(
id2,"SIGKILL");await(0,clock.y)(25)}}const WATCH=`read -r _ || { kill -s TERM -- "-$1" && sleep ${GRACE_SECONDS} && kill\
 -s KILL -- "-$1"; }`;function endGroupIfWeDie(leader){if(!HAS_PROCESS_GROUPS)return()=>void 0;const watcher=(0,external_node_child_process_.
spawn)("/bin/sh",["-c",WATCH,"skewless-watcher",String(leader)],{detached:true,stdio:["pipe","ignore","ignore"],env:{PATH:process.
env.PATH}});for(const emitter of[watcher,watcher.stdin])emitter.on("error",()=>void 0);return()=>void watcher.stdin.end(
"\n")};const KEPT_CHARACTERS=64*2**20;class Programs{env;guard;shield;constructor(env,guard,shield=work=>work()){this.env=
env;this.guard=guard;this.shield=shield}async run(command){await this.guard();const{onLine,safePoint}=command;return this.
shield(atSafePoint=>{const watch=line=>{onLine?.(line);if(safePoint?.test(line))atSafePoint?.()};return this.query({...command,
onLine:safePoint?watch:onLine})})}async query({argv,cwd,env,input,timeout,signal,onLine}){signal?.throwIfAborted();const[
program="",...args]=argv;const child=(0,external_node_child_process_.spawn)(program,args,{cwd,env:{...this.env,...env},detached:HAS_PROCESS_GROUPS});
const{pid}=child;if(pid===void 0){const[error]=await(0,external_node_events_.once)(child,"error");throw new errors.HR(`${(0,
util_text.aY)(program)} could not be started (${error.code??error.message}).`,"Install it on the runner, make it executa\
ble, and check the PATH.")}const cancelWatchdog=endGroupIfWeDie(pid);const output=capture(child,onLine);child.stdin.on("\
error",()=>void 0).end(input);try{const status=await statusOf(child,{argv,timeout,signal});return{status,...await output.
rest()}}catch(reason){await endGroup(pid);output.drop();throw reason}finally{cancelWatchdog()}}}function statusOf(child,{
argv:[program=""],timeout,signal}){let timer;let abort;return new Promise((resolve,reject)=>{child.on("exit",status=>{resolve(
status??1)});abort=()=>{reject(signal?.reason)};signal?.addEventListener("abort",abort);if(!timeout)return;const late=new errors.
HR(`${(0,util_text.aY)(program)} did not finish in ${(0,util_text.p0)(timeout)}.`,"See its output in the log.");timer=setTimeout(
reject,timeout*1e3,late)}).finally(()=>{clearTimeout(timer);signal?.removeEventListener("abort",abort)})}function capture(child,onLine){
const output={stdout:"",stderr:""};for(const name of["stdout","stderr"]){child[name].setEncoding("utf8").on("data",chunk=>{
output[name]+=chunk;if(output[name].length>2*KEPT_CHARACTERS)output[name]=output[name].slice(-KEPT_CHARACTERS)});if(onLine)
(0,external_node_readline_.createInterface)({input:child[name]}).on("line",onLine)}const closed=new Promise(resolve=>child.
on("close",resolve));const drop=()=>{child.stdout.destroy();child.stderr.destroy()};async function rest(){const timer=setTimeout(
()=>setImmediate(drop),GRACE_SECONDS*1e3);await closed;clearTimeout(timer);return output}return{rest,drop}}function outputTail({
stdout,stderr},lines=5){return(stderr.trim()||stdout.trim()).split("\n").slice(-lines).join(" ").slice(-600)}}),27090:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{P:()=>agentFor,Q:()=>proxyAgent});var node_https__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
44708);const usesProxy=env=>Object.keys(env).some(name=>/^(https?|all)_proxy$/i.test(name)&&env[name]);async function proxyAgent(){
if(!usesProxy(process.env))return void 0;const{ProxyAgent}=await Promise.all([__webpack_require__.e(35),__webpack_require__.
e(273)]).then(__webpack_require__.t.bind(__webpack_require__,75273,19));return new ProxyAgent({keepAlive:true})}async function agentFor(server){
const{protocol,hostname}=new URL(server);const proxy=/^(localhost|127\.[\d.]+|\[::1\])$/.test(hostname)?void 0:await proxyAgent();
return proxy??(protocol==="https:"?new node_https__WEBPACK_IMPORTED_MODULE_0__.Agent({keepAlive:true}):void 0)}}),5237:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{P:()=>parseAllow,o:()=>allowEntryField});var zod__WEBPACK_IMPORTED_MODULE_8__=__webpack_require__(
17994);var zod__WEBPACK_IMPORTED_MODULE_9__=__webpack_require__(88532);var zod__WEBPACK_IMPORTED_MODULE_10__=__webpack_require__(
64377);var _formats_excerpt_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(36259);var _formats_fields_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
37905);var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(87656);var _model_finding_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(
986);var _model_version_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(9551);var _util_collections_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(
9323);var _util_suggestions_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(10379);var _fields_selector_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
16679);function whyNotACode(name,otherwise=""){if(_model_finding_js__WEBPACK_IMPORTED_MODULE_5__.f2.some(known=>known===
name))return void 0;const hint=name.includes("*")?" Only subjects and namespaces take `*`, so that a new kind of finding\
 is never accepted unseen.":(0,_formats_excerpt_js__WEBPACK_IMPORTED_MODULE_6__.nv)(name)||(0,_util_suggestions_js__WEBPACK_IMPORTED_MODULE_3__.
a)(name,_model_finding_js__WEBPACK_IMPORTED_MODULE_5__.f2)||otherwise;return`No finding has the code ${(0,_formats_excerpt_js__WEBPACK_IMPORTED_MODULE_6__.
Kb)(name)}.${hint}`}function parseEntry(text){const[first="",...rest]=text.split(":");const name=first.trim();const subject=rest.
join(":").trim();const error=whyNotACode(name," An entry is a code, or `code:subject`.");if(error)return{error};if(name===
"downgrade"){const version=(0,_model_version_js__WEBPACK_IMPORTED_MODULE_2__.Hs)(subject);return version?{entry:`downgra\
de:${version}`}:{error:"`downgrade` must name the version to go back to, as in `downgrade:1.33`."}}if(rest.length===0)return{
entry:name};if(subject==="")return{error:`Nothing follows the colon after ${(0,_formats_excerpt_js__WEBPACK_IMPORTED_MODULE_6__.
Kb)(name)}. Name a subject, or drop it.`};return{entry:`${name}:${subject}`}}function parseAllow(entries,origin){const results=entries.
map(parseEntry);const diagnostics=results.flatMap(result=>"error"in result?[{message:`${origin}: ${result.error}`}]:[]);
if(diagnostics.length>0)throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__.dz(diagnostics);return(0,_util_collections_js__WEBPACK_IMPORTED_MODULE_7__.
Am)(results.flatMap(result=>"entry"in result?[result.entry]:[]))}function textOf(input){if(typeof input==="string")return input;
const[pair,second]=(0,_util_collections_js__WEBPACK_IMPORTED_MODULE_7__.u4)(input)?Object.entries(input):[];if(!pair||second)
return void 0;const[name,subject]=pair;return typeof subject==="string"||typeof subject==="number"?`${name}:${subject}`:
void 0}const shortField=zod__WEBPACK_IMPORTED_MODULE_8__.L5J().transform((input,context)=>{const text=textOf(input);const result=text===
void 0?{error:"Expected the code of a finding, or `code:subject`."}:parseEntry(text);if("entry"in result)return result.entry;
context.issues.push({code:"custom",input,message:result.error});return zod__WEBPACK_IMPORTED_MODULE_9__.tm}).meta({type:[
"string","object"],pattern:`^(?!downgrade(?!: *[vV]?1[.]))(${_model_finding_js__WEBPACK_IMPORTED_MODULE_5__.f2.join("|")}\
)(:.+)?$`,propertyNames:{enum:_model_finding_js__WEBPACK_IMPORTED_MODULE_5__.f2},additionalProperties:{type:["string","n\
umber"]},minProperties:1,maxProperties:1});const codeField=zod__WEBPACK_IMPORTED_MODULE_8__.YjP("Expected the code of a \
finding.").trim().superRefine((name,context)=>{const message=name.includes(":")?"Put the subject under `subject`, and on\
ly the code here.":whyNotACode(name);if(message)context.addIssue({code:"custom",message})}).meta({enum:_model_finding_js__WEBPACK_IMPORTED_MODULE_5__.
f2});const namespaceField=(0,_formats_fields_js__WEBPACK_IMPORTED_MODULE_0__.F$)("the name of a namespace, in which `*` \
stands for any text",/^[a-z0-9*-]{1,63}$/);const DATE=/^\d{4}-\d\d-\d\d$/;const dateField=(0,_formats_fields_js__WEBPACK_IMPORTED_MODULE_0__.
DO)("a date as year-month-day, such as 2027-03-31",text=>zod__WEBPACK_IMPORTED_MODULE_10__.p6().safeParse(text).data,(0,
_formats_fields_js__WEBPACK_IMPORTED_MODULE_0__.wC)(DATE));const reasonField=(0,_formats_fields_js__WEBPACK_IMPORTED_MODULE_0__.
DO)("a sentence or two, up to 1,000 characters",text=>text!==""&&text.length<=1e3?text.replace(/\s+/g," "):void 0);const ruleField=zod__WEBPACK_IMPORTED_MODULE_8__.
rej({code:(0,_formats_fields_js__WEBPACK_IMPORTED_MODULE_0__.h9)(codeField,"the code of a finding").describe("The codes \
of the findings to accept."),subject:(0,_formats_fields_js__WEBPACK_IMPORTED_MODULE_0__.F$)("a subject on one line, in w\
hich `*` stands for any text",/^\P{Cc}{1,2048}$/u).optional().describe("Only findings with this subject. `*` stands for \
any text."),namespace:(0,_formats_fields_js__WEBPACK_IMPORTED_MODULE_0__.h9)(namespaceField,"a namespace").optional().describe(
"Only findings in these namespaces. `*` stands for any text."),selector:(0,_fields_selector_js__WEBPACK_IMPORTED_MODULE_4__.
Bk)("workload","every workload").optional().describe("Only workloads with these labels."),ifAnnotated:_formats_fields_js__WEBPACK_IMPORTED_MODULE_0__.
tS.optional().describe("Only workloads whose `skewless.io/allow` annotation lists the code. `skewless.io/allow-reason` m\
ay say why. Default: false."),reason:reasonField.optional().describe("Why it is accepted. The report shows this."),expires:dateField.
optional().describe("The last day on which the entry holds, in UTC.")}).transform(({code:codes,namespace:namespaces,...rest},context)=>{
const rule={...rest,codes,namespaces};if(!codes.includes("downgrade"))return rule;const version=(0,_model_version_js__WEBPACK_IMPORTED_MODULE_2__.
Hs)(rest.subject);if(version)return{...rule,subject:version};const message='`downgrade` must name the version to go back\
 to, as in `subject: "1.33"`.';context.issues.push({code:"custom",input:rest.subject,path:["code"],message});return zod__WEBPACK_IMPORTED_MODULE_9__.
tm});const allowEntryField=zod__WEBPACK_IMPORTED_MODULE_8__.KCZ([ruleField,shortField],"Expected the code of a finding, \
`code:subject`, or a mapping with `code`.")}),67644:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{A:()=>gateField,j:()=>operatorField});var zod__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(
17994);var _formats_fields_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(37905);var _knowledge_operators_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
179);var _labels_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(72881);var _selector_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
16679);var _versions_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(17735);const valueField=(0,_formats_fields_js__WEBPACK_IMPORTED_MODULE_0__.
F$)("one line of text",/^\P{Cc}{1,255}$/u,["number","boolean"]);const valuesField=zod__WEBPACK_IMPORTED_MODULE_5__.KCZ([
valueField.transform(value=>[value]),zod__WEBPACK_IMPORTED_MODULE_5__.YOg(valueField).min(1)],"Expected a value, or a li\
st of values.");const GATE_KEYS={resource:(0,_formats_fields_js__WEBPACK_IMPORTED_MODULE_0__.F$)("a resource in the plur\
al and with its group, such as kafkas.kafka.strimzi.io, and not secrets",/^(?!secrets$)[a-z0-9-]+(\.[a-z0-9-]+)*$/,[]).describe(
"The resource to read, as `kubectl api-resources -o name` gives it."),namespace:(0,_formats_fields_js__WEBPACK_IMPORTED_MODULE_0__.
F$)("the name of a namespace",/^[a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?$/).optional().describe("Only its objects in this name\
space."),name:_formats_fields_js__WEBPACK_IMPORTED_MODULE_0__.yD.optional().describe("Only its objects of this name."),selector:_selector_js__WEBPACK_IMPORTED_MODULE_3__.
KY.optional().describe("Only its objects with these labels."),condition:_formats_fields_js__WEBPACK_IMPORTED_MODULE_0__.
yD.optional().describe("The type of a condition that must be True."),field:_versions_js__WEBPACK_IMPORTED_MODULE_4__.h0.
optional().describe("A field to test instead, such as `status.phase`."),equals:valuesField.optional().describe("The valu\
es that pass."),notEquals:valuesField.optional().describe("The values that fail. An absent field passes.")};const ONE_TEST={
oneOf:[{required:["condition"]},{required:["field"]}]};const asStatus=value=>value.charAt(0).toUpperCase()+value.slice(1).
toLowerCase();function completed(gate,context){const{condition,field,equals,notEquals}=gate;const refuse=message=>context.
issues.push({code:"custom",input:gate,message});if(Boolean(condition)===Boolean(field))refuse("Give exactly one of `cond\
ition` and `field`.");else if(field&&!equals&&!notEquals)refuse("A `field` needs `equals` or `notEquals`.");if(!condition)
return gate;return{...gate,equals:equals?.map(asStatus)??(notEquals?void 0:["True"]),notEquals:notEquals?.map(asStatus)}}
const gateField=zod__WEBPACK_IMPORTED_MODULE_5__.rej({...GATE_KEYS,timeout:_formats_fields_js__WEBPACK_IMPORTED_MODULE_0__.
_8.default(_knowledge_operators_js__WEBPACK_IMPORTED_MODULE_1__.y).describe("How long it has to pass. Default: 1h.")}).meta(
ONE_TEST).transform(completed);const operatorField=zod__WEBPACK_IMPORTED_MODULE_5__.rej({name:_formats_fields_js__WEBPACK_IMPORTED_MODULE_0__.
yD.describe("Its name. Using a built-in operator's name replaces that one."),selector:_selector_js__WEBPACK_IMPORTED_MODULE_3__.
KY.describe("The labels of the pods that hold its data."),clusterLabel:_labels_js__WEBPACK_IMPORTED_MODULE_2__.sb.optional().
describe("The pod label that names the cluster a pod belongs to."),letsGoOn:zod__WEBPACK_IMPORTED_MODULE_5__.k5n(["cordo\
n","eviction","nothing"]).default("nothing").describe("What makes it let go of a pod that it protects. Default: nothing."),
leastPods:_formats_fields_js__WEBPACK_IMPORTED_MODULE_0__.QT.optional().describe("The fewest pods that its cluster needs\
 to let one go."),staysWithNode:_formats_fields_js__WEBPACK_IMPORTED_MODULE_0__.tS.optional().describe("Its pods serve t\
heir own node, and get no replacement on another."),recovered:zod__WEBPACK_IMPORTED_MODULE_5__.YOg(zod__WEBPACK_IMPORTED_MODULE_5__.
rej(GATE_KEYS).meta(ONE_TEST).transform(completed)).default([]).describe("The gates that show that a cluster has recover\
ed."),settle:_formats_fields_js__WEBPACK_IMPORTED_MODULE_0__.Ti.default(30).describe("How long its status takes to show \
the loss of a node. Default: 30s."),timeout:_formats_fields_js__WEBPACK_IMPORTED_MODULE_0__._8.default(_knowledge_operators_js__WEBPACK_IMPORTED_MODULE_1__.
y).describe("How long a cluster has to recover. Default: 1h.")})}),19953:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{N:()=>withImageDefault,a:()=>imageField});var zod__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
17994);var zod__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(88532);var _formats_fields_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
37905);var _providers_contract_declared_image_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(76565);var _util_text_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
37775);const WORD=/^[A-Za-z0-9][\w.+-]{0,127}$/;const sourceField=zod__WEBPACK_IMPORTED_MODULE_2__.rej({family:(0,_formats_fields_js__WEBPACK_IMPORTED_MODULE_0__.
F$)("an image family, such as al2023",WORD).optional().describe("A family that the platform publishes, such as `al2023` \
or `bottlerocket`."),release:(0,_formats_fields_js__WEBPACK_IMPORTED_MODULE_0__.F$)("a release, such as v20261201, or la\
test",WORD).optional().describe("A release of the family or parameter, or `latest`. Without one, the image moves only wi\
th the version."),ssm:(0,_formats_fields_js__WEBPACK_IMPORTED_MODULE_0__.F$)("the path of an SSM parameter, such as /ima\
ges/{version}/id",/^[\w/.:{}-]{1,2048}$/).optional().describe("The SSM parameter that holds the image id. `{version}` st\
ands for the minor."),..._providers_contract_declared_image_js__WEBPACK_IMPORTED_MODULE_1__.H9}).meta({minProperties:1,anyOf:[
{maxProperties:1},...["family","ssm"].map(key=>({maxProperties:2,required:[key,"release"]}))]}).transform(({release,...sources},context)=>{
const{family,ssm,ids:ids2,url,template}=sources;const named=Object.keys(sources);const refuse=message=>{context.issues.push(
{code:"custom",input:sources,message});return zod__WEBPACK_IMPORTED_MODULE_3__.tm};if(named.length>1)return refuse(`An i\
mage has one source, but this has ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_4__.Zv)(named,5)}. Keep one.`);if(ssm)return{
kind:"ssm",path:ssm,release};if(family??(release&&named.length===0))return{kind:"family",family,release};if(release)return refuse(
`\`release\` goes with \`family\` or \`ssm\`, not with ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_4__.Zv)(named)}. Remo\
ve it.`);if(ids2&&Object.keys(ids2).length>0)return{kind:"ids",ids:ids2};if(url)return{kind:"url",url};if(template)return{
kind:"template",template};return refuse("It names no image. Give `family`, `release`, `ssm`, `ids`, `url` or `template`,\
 or write `follow`.")});const EXPECTED="Expected `follow`, or a mapping such as `{family: al2023}`.";const imageField=zod__WEBPACK_IMPORTED_MODULE_2__.
KCZ([zod__WEBPACK_IMPORTED_MODULE_2__.euz("follow",EXPECTED).transform(()=>({kind:"follow"})),sourceField],EXPECTED);function withImageDefault(own,shared){
if(own.kind==="family"&&shared?.kind==="family"){if(own.family&&shared.family&&own.family!==shared.family)return own;return{
kind:"family",family:own.family??shared.family,release:own.release??shared.release}}if(own.kind==="family"&&!own.family&&
shared?.kind==="ssm")return{...shared,release:own.release};if(own.kind==="ssm"&&(shared?.kind==="ssm"||shared?.kind==="f\
amily"&&!shared.family)){return{...own,release:own.release??shared.release}}return own}}),72881:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{LM:()=>labelMapField,Ox:()=>labelValueField,aX:()=>LABEL_NAMES,d_:()=>LABEL,eZ:()=>isLabelValue,
kW:()=>labelsField,qI:()=>isLabelKey,sb:()=>labelKeyField,vN:()=>labelKeys});var zod__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
17994);var zod__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(88532);var _formats_fields_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
37905);var _util_collections_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(9323);var _variables_file_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
76132);const NAME=String.raw`[A-Za-z0-9](?:[\w.-]{0,61}[A-Za-z0-9])?`;const DNS_LABEL="[a-z0-9](?:[a-z0-9-]*[a-z0-9])?";
const LABEL={key:String.raw`(?:(?=[^/]{1,253}/)${DNS_LABEL}(?:\.${DNS_LABEL})*/)?${NAME}`,value:`(?:${NAME})?`};const KEY=new RegExp(
`^${LABEL.key}$`);const VALUE=new RegExp(`^${LABEL.value}$`);const isLabelKey=key=>KEY.test(key);const isLabelValue=value=>VALUE.
test(value);const LABEL_KEY="a label key: up to 63 letters, digits, `-`, `_` and `.`, after an optional `domain/`";const labelKeyField=(0,
_formats_fields_js__WEBPACK_IMPORTED_MODULE_0__.F$)(LABEL_KEY,KEY);const labelValueField=zod__WEBPACK_IMPORTED_MODULE_2__.
KCZ([(0,_formats_fields_js__WEBPACK_IMPORTED_MODULE_0__.F$)("a label value: up to 63 letters, digits, `-`, `_` and `.`, \
with a letter or digit at each end",VALUE,["number","boolean"]),zod__WEBPACK_IMPORTED_MODULE_2__.chJ().transform(()=>"")]);
const labelKeys=zod__WEBPACK_IMPORTED_MODULE_2__.zni((labels,context)=>{for(const key of Object.keys(labels).filter(each=>!isLabelKey(
each))){context.addIssue({code:"custom",path:[key],message:`The key must be ${LABEL_KEY}.`})}},{when:({value})=>(0,_util_collections_js__WEBPACK_IMPORTED_MODULE_3__.
u4)(value)});const LABEL_NAMES={propertyNames:{pattern:KEY.source}};const labelMapField=zod__WEBPACK_IMPORTED_MODULE_2__.
g1P(zod__WEBPACK_IMPORTED_MODULE_2__.YjP(),labelValueField).check(labelKeys).meta(LABEL_NAMES);const labelsField=zod__WEBPACK_IMPORTED_MODULE_2__.
Ikc({from:_formats_fields_js__WEBPACK_IMPORTED_MODULE_0__.OT.optional().describe((0,_variables_file_js__WEBPACK_IMPORTED_MODULE_1__.
L)("labels"))}).catchall(labelValueField).check(labelKeys).meta({...LABEL_NAMES,dependencies:{from:{maxProperties:1}}}).
transform(({from,...labels},context)=>{if(from===void 0)return{labels};if(Object.keys(labels).length===0)return{from};const message="\
`from` names a file that holds all the labels, so it cannot stand beside others. Move them into that file.";context.issues.
push({code:"custom",input:from,message});return zod__WEBPACK_IMPORTED_MODULE_4__.tm})}),46969:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{L:()=>ROLLOUT_KEYS,be:()=>isZero,jW:()=>SHARED_ROLLOUT_KEYS});var zod__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
17994);var zod__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(88532);var _formats_fields_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
37905);var _model_amount_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(53279);var _gates_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
67644);const isZero=amount=>(0,_model_amount_js__WEBPACK_IMPORTED_MODULE_2__.L)(amount,100,"up")===0;const someNodesField=_formats_fields_js__WEBPACK_IMPORTED_MODULE_0__.
RD.refine(amount=>!isZero(amount),"Expected a count or a percentage above zero.").meta({minimum:1,not:{enum:["0","0%"]}});
const HTTP=/^https?:\/\/\S+$/i;const urlField=(0,_formats_fields_js__WEBPACK_IMPORTED_MODULE_0__.DO)("an http or https U\
RL",text=>HTTP.test(text)&&URL.canParse(text)?text:void 0,(0,_formats_fields_js__WEBPACK_IMPORTED_MODULE_0__.wC)(HTTP));
const healthCheckField=zod__WEBPACK_IMPORTED_MODULE_3__.rej({command:_formats_fields_js__WEBPACK_IMPORTED_MODULE_0__.jf.
optional().describe("A command that must exit with 0."),url:urlField.optional().describe("An address that must answer wi\
th a 2xx status."),timeout:_formats_fields_js__WEBPACK_IMPORTED_MODULE_0__._8.default(5*60).describe("How long it has to\
 pass. Default: 5m.")}).meta({oneOf:[{required:["command"]},{required:["url"]}]}).transform(({command,url,timeout},context)=>{
if(command&&!url)return{command,timeout};if(url&&!command)return{url,timeout};context.issues.push({code:"custom",input:url,
message:"Give exactly one of `command` and `url`."});return zod__WEBPACK_IMPORTED_MODULE_4__.tm});const nodeCommandField=zod__WEBPACK_IMPORTED_MODULE_3__.
rej({command:_formats_fields_js__WEBPACK_IMPORTED_MODULE_0__.jf.describe("The command. `SKEWLESS_NODE` names the node."),
timeout:_formats_fields_js__WEBPACK_IMPORTED_MODULE_0__._8.default(10*60).describe("The longest that it may take. Defaul\
t: 10m.")});const canaryField=zod__WEBPACK_IMPORTED_MODULE_3__.rej({count:someNodesField.default(1).describe("How many n\
odes go first. Default: 1."),soak:_formats_fields_js__WEBPACK_IMPORTED_MODULE_0__.Ti.default(0).describe("How long to wa\
tch them before the rest. Default: 0s.")});const ROLLOUT_KEYS={strategy:zod__WEBPACK_IMPORTED_MODULE_3__.k5n(["rolling",
"blue-green"]).optional().describe("`blue-green` starts a whole new set of nodes before any pod moves. Default: rolling."),
maxSurge:_formats_fields_js__WEBPACK_IMPORTED_MODULE_0__.RD.optional().describe("How many extra nodes there may be at on\
ce. Default: 25%."),maxUnavailable:_formats_fields_js__WEBPACK_IMPORTED_MODULE_0__.RD.optional().describe("How many node\
s the group may be short of. Default: 0."),drainTimeout:_formats_fields_js__WEBPACK_IMPORTED_MODULE_0__._8.optional().describe(
"The longest that one node's drain may take. Default: 30m."),readyTimeout:_formats_fields_js__WEBPACK_IMPORTED_MODULE_0__.
_8.optional().describe("How long a new node or pod has to become Ready. Default: 15m."),timeout:_formats_fields_js__WEBPACK_IMPORTED_MODULE_0__.
_8.optional().describe("How long to wait for a group that a controller rolls. Default: 5h."),loadBalancerDelay:_formats_fields_js__WEBPACK_IMPORTED_MODULE_0__.
Ti.optional().describe("The least time between taking a node out of load balancers and terminating it. Default: 0s."),drainAhead:zod__WEBPACK_IMPORTED_MODULE_3__.
KCZ([zod__WEBPACK_IMPORTED_MODULE_3__.euz("auto"),_formats_fields_js__WEBPACK_IMPORTED_MODULE_0__.tS],"Expected auto, tr\
ue or false.").optional().describe("Whether pods move while new nodes boot. `true` is fastest, but spreads them less eve\
nly. Default: auto."),finishTimeout:_formats_fields_js__WEBPACK_IMPORTED_MODULE_0__.Ti.optional().describe("How long to \
wait for pods that end by themselves, or are marked against disruption. Default: 30m."),gates:zod__WEBPACK_IMPORTED_MODULE_3__.
YOg(_gates_js__WEBPACK_IMPORTED_MODULE_1__.A).optional().describe("What must pass before each node is drained."),beforeNode:nodeCommandField.
optional().describe("What to run before each node is cordoned."),afterNode:nodeCommandField.optional().describe("What to\
 run once each node is replaced. It takes the keys of `beforeNode`."),canary:canaryField.optional().describe("Replace a \
few nodes first, and wait."),waves:zod__WEBPACK_IMPORTED_MODULE_3__.YOg(someNodesField).optional().describe("The sizes o\
f the waves after the canary, as in `[2, 25%]`. The last repeats."),approval:zod__WEBPACK_IMPORTED_MODULE_3__.k5n(["none",
"canary","waves"]).optional().describe("`canary` waits for `resume` after the canary, and `waves` between waves too. Def\
ault: none."),soak:_formats_fields_js__WEBPACK_IMPORTED_MODULE_0__.Ti.optional().describe("How long blue-green keeps the\
 old nodes. Default: 0s."),singleReplica:zod__WEBPACK_IMPORTED_MODULE_3__.k5n(["evict","surge"]).optional().describe("`s\
urge` starts a single-replica Deployment's new pod before the old one goes. Default: evict."),healthCheck:healthCheckField.
optional().describe("Your own check between waves and phases."),onFailure:zod__WEBPACK_IMPORTED_MODULE_3__.k5n(["stop","\
rollback"]).optional().describe("With `rollback`, a group that fails returns to its previous template. Default: stop.")};
const SHARED_ROLLOUT_KEYS={...ROLLOUT_KEYS,parallelGroups:_formats_fields_js__WEBPACK_IMPORTED_MODULE_0__.QT.optional().
describe("How many groups may roll side by side. Default: 1."),order:zod__WEBPACK_IMPORTED_MODULE_3__.YOg(_formats_fields_js__WEBPACK_IMPORTED_MODULE_0__.
yD,"Expected a list of names or patterns.").optional().describe("The order in which discovered groups start, as names or\
 patterns. `*` alone stands for the rest.")}}),16679:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Bk:()=>selectorOf,KY:()=>selectorField});var zod__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
17994);var zod__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(88532);var _formats_fields_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
37905);var _labels_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(72881);function selector(matchLabels,matchExpressions){
return{...Object.keys(matchLabels).length>0&&{matchLabels},...matchExpressions.length>0&&{matchExpressions}}}function parseTerm(term){
const[,absent,bare]=/^(!?) ?([^\s!=(),]+)$/.exec(term)??[];if(bare)return{key:bare,operator:absent?"DoesNotExist":"Exist\
s"};const[,compared,sign,value=""]=/^([^\s!=]+) ?(==?|!=) ?(\S*)$/.exec(term)??[];if(compared)return{key:compared,operator:sign===
"!="?"NotIn":"Equals",values:[value]};const[,key,word,list=""]=/^(\S+) (in|notin) ?\((.+)\)$/.exec(term)??[];if(!key)return void 0;
return{key,operator:word==="in"?"In":"NotIn",values:list.split(",").map(each=>each.trim())}}function parseSelector(text){
if(text.length>4096)return void 0;const labels=new Map;const expressions=[];for(const term of text.replace(/\s+/g," ").split(
/,(?![^(]*\))/)){const requirement=parseTerm(term.trim());if(!requirement)return void 0;const{key,operator,values=[]}=requirement;
if(!(0,_labels_js__WEBPACK_IMPORTED_MODULE_1__.qI)(key)||!values.every(_labels_js__WEBPACK_IMPORTED_MODULE_1__.eZ))return void 0;
if(operator!=="Equals")expressions.push(requirement);else if(labels.has(key))expressions.push({key,operator:"In",values});else
labels.set(key,values.join())}return selector(Object.fromEntries(labels),expressions)}const requirementField=zod__WEBPACK_IMPORTED_MODULE_2__.
rej({key:_labels_js__WEBPACK_IMPORTED_MODULE_1__.sb.describe("The label to test."),operator:zod__WEBPACK_IMPORTED_MODULE_2__.
k5n(["In","NotIn","Exists","DoesNotExist"]).describe("How to test it."),values:zod__WEBPACK_IMPORTED_MODULE_2__.YOg(_labels_js__WEBPACK_IMPORTED_MODULE_1__.
Ox).optional().describe("For `In` and `NotIn`.")}).transform(({key,operator,values=[]},context)=>{const takesValues=operator.
endsWith("In");if(takesValues===values.length>0)return takesValues?{key,operator,values}:{key,operator};const message=`\`${operator}\
\` ${takesValues?"needs":"takes no"} \`values\`.`;context.issues.push({code:"custom",input:values,message});return zod__WEBPACK_IMPORTED_MODULE_3__.
tm});const mappingField=(kind,everything)=>zod__WEBPACK_IMPORTED_MODULE_2__.Ikc({matchLabels:_labels_js__WEBPACK_IMPORTED_MODULE_1__.
LM.optional().describe(`Labels that a ${kind} must have.`),matchExpressions:zod__WEBPACK_IMPORTED_MODULE_2__.YOg(requirementField).
optional().describe("Tests that its labels must pass.")}).catchall(_labels_js__WEBPACK_IMPORTED_MODULE_1__.Ox).check(_labels_js__WEBPACK_IMPORTED_MODULE_1__.
vN).meta({..._labels_js__WEBPACK_IMPORTED_MODULE_1__.aX,minProperties:1}).transform(({matchLabels={},matchExpressions=[],
...plain},context)=>{const refuse=message=>context.issues.push({code:"custom",input:plain,message});if(Object.keys(plain).
length>0&&Object.keys(matchLabels).length>0){refuse("Write the labels either plainly or under `matchLabels`, not both wa\
ys.")}const whole=selector({...plain,...matchLabels},matchExpressions);if(Object.keys(whole).length===0)refuse(`An empty\
 selector would take in ${everything}. Name a label.`);return whole});const EXPECTED="labels, such as `{pool: legacy}`, \
or a selector, such as `pool in (a, b)`";const selectorOf=(kind,everything)=>zod__WEBPACK_IMPORTED_MODULE_2__.KCZ([(0,_formats_fields_js__WEBPACK_IMPORTED_MODULE_0__.
DO)(EXPECTED,parseSelector,(0,_formats_fields_js__WEBPACK_IMPORTED_MODULE_0__.wC)(/^[\w./=!(),\s-]+$/)),mappingField(kind,
everything)],`Expected ${EXPECTED}.`);const selectorField=selectorOf("node","every node, the control plane too")}),74855:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Mp:()=>taintsField,p2:()=>taintListField});var zod__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
17994);var _formats_fields_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(37905);var _util_text_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
37775);var _labels_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(72881);var _variables_file_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
76132);const EFFECTS=["NoSchedule","PreferNoSchedule","NoExecute"];const taint=(key,value,effect)=>value?{key,value,effect}:
{key,effect};function parseTaint(text){const[pair="",effect,...afterEffect]=text.split(":").map(part=>part.trim());const[
key="",value="",...afterValue]=pair.split("=").map(part=>part.trim());const known=EFFECTS.find(each=>each===effect);if(!known||
afterEffect.length+afterValue.length>0||!(0,_labels_js__WEBPACK_IMPORTED_MODULE_1__.qI)(key)||!(0,_labels_js__WEBPACK_IMPORTED_MODULE_1__.
eZ)(value))return void 0;return taint(key,value,known)}const TAINT="`key=value:Effect` or `key:Effect`, where the effect\
 is NoSchedule, PreferNoSchedule or NoExecute";const taintField=zod__WEBPACK_IMPORTED_MODULE_3__.KCZ([(0,_formats_fields_js__WEBPACK_IMPORTED_MODULE_0__.
DO)(TAINT,parseTaint,(0,_formats_fields_js__WEBPACK_IMPORTED_MODULE_0__.wC)(new RegExp(`^${_labels_js__WEBPACK_IMPORTED_MODULE_1__.
d_.key}(?: *= *${_labels_js__WEBPACK_IMPORTED_MODULE_1__.d_.value})? *: *(?:${EFFECTS.join("|")})$`))),zod__WEBPACK_IMPORTED_MODULE_3__.
rej({key:_labels_js__WEBPACK_IMPORTED_MODULE_1__.sb.describe("The taint's key."),value:_labels_js__WEBPACK_IMPORTED_MODULE_1__.
Ox.optional().describe("The taint's value."),effect:zod__WEBPACK_IMPORTED_MODULE_3__.k5n(EFFECTS).describe("What it does\
 to pods that do not tolerate it.")}).transform(({key,value,effect})=>taint(key,value,effect))],`Expected ${TAINT}.`);const taintListField=zod__WEBPACK_IMPORTED_MODULE_3__.
YOg(taintField).superRefine((taints,context)=>{const seen=new Set;for(const[index,{key,effect}]of taints.entries()){const name=`${key}\
:${effect}`;if(seen.has(name))context.addIssue({code:"custom",path:[index],message:`${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_4__.
aY)(name)} is listed twice. Keep one.`});seen.add(name)}});const taintsField=zod__WEBPACK_IMPORTED_MODULE_3__.KCZ([taintListField,
zod__WEBPACK_IMPORTED_MODULE_3__.rej({from:_formats_fields_js__WEBPACK_IMPORTED_MODULE_0__.OT.describe((0,_variables_file_js__WEBPACK_IMPORTED_MODULE_2__.
L)("taints"))})],"Expected a list of taints, or `{from: FILE}`.")}),76132:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{L:()=>describeVariablesFile});var _providers_index_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
3755);var _util_text_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(37775);const describeVariablesFile=what=>_providers_index_js__WEBPACK_IMPORTED_MODULE_0__.
o4.map(tool=>`A ${tool.title} variables file whose ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__.aY)(tool[what])} are \
the ${what}.`).join(" ")}),17735:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{FA:()=>versionField,bw:()=>patchesField,h0:()=>keyPathField});var _formats_fields_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
37905);var _formats_limits_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(1272);var _model_version_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
9551);const versionField=(0,_formats_fields_js__WEBPACK_IMPORTED_MODULE_0__.DO)('a Kubernetes version, such as "1.34" or\
 1.34.2',_model_version_js__WEBPACK_IMPORTED_MODULE_2__.ot,{...(0,_formats_fields_js__WEBPACK_IMPORTED_MODULE_0__.wC)(_model_version_js__WEBPACK_IMPORTED_MODULE_2__.
xv,"number"),exclusiveMinimum:1,exclusiveMaximum:2});const patchField=(0,_formats_fields_js__WEBPACK_IMPORTED_MODULE_0__.
DO)("a full version, such as 1.33.4",text=>(0,_model_version_js__WEBPACK_IMPORTED_MODULE_2__.ot)(text)?.full,(0,_formats_fields_js__WEBPACK_IMPORTED_MODULE_0__.
wC)(/^v?1\.\d+\.\d+([-+][\w.+-]+)?$/i));const patchesField=(0,_formats_fields_js__WEBPACK_IMPORTED_MODULE_0__.FG)(patchField).
superRefine((patches,context)=>{for(const[minor,full=""]of Object.entries(patches)){if(full.startsWith(`${minor}.`))continue;
context.addIssue({code:"custom",message:`${full} is not a patch of ${minor}. Correct the one or the other.`})}});const STEP=/(?:^|\.)([^.[\]"']+)|\.?\[(\d+)\]|\.?\[?"([^"]*)"\]?|\.?\[?'([^']*)'\]?/gy;
function parseKeyPath(written){const text=written.replace(/^\$(?=[.[])/,"");const steps=[...text.matchAll(STEP)];const isWhole=steps.
length>0&&steps.map(([step])=>step).join("")===text;return isWhole&&steps.length<=_formats_limits_js__WEBPACK_IMPORTED_MODULE_1__.
b.depth?steps.map(step=>step.slice(1).join("")):void 0}const keyPathField=(0,_formats_fields_js__WEBPACK_IMPORTED_MODULE_0__.
DO)("a path of keys, such as `spec.pools[0].version`",parseKeyPath)}),286:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{We:()=>CONFIG_NAMES,"if":()=>findConfigFile,tF:()=>loadDeclaration});var promises_=__webpack_require__(
51455);var external_node_path_=__webpack_require__(76760);var confine=__webpack_require__(93238);var files=__webpack_require__(
15937);var errors=__webpack_require__(87656);var util_text=__webpack_require__(37775);var limits=__webpack_require__(1272);
var tree=__webpack_require__(13638);var platforms=__webpack_require__(24735);var providers=__webpack_require__(3755);var collections=__webpack_require__(
9323);var suggestions=__webpack_require__(10379);var provided=__webpack_require__(32721);;function assumesPlatform(top,version,providers2){
const namedIn=sections=>sections.map(section=>section.child("provider").data).filter(name=>typeof name==="string");const platformProviders=platforms.
P.flatMap(platform=>platform.providers);const platformGroups=platformProviders.flatMap(name=>providers2.controlPlanes[name]?.
groupProviders??[]);const showsPlatform=version.showsPlatform||platforms.J.some(({name})=>top.keys.includes(name))||namedIn(
[top.child("controlPlane")]).some(name=>!providers2.controlPlanes[name]?.onlyWaits)||namedIn((0,provided.PT)(top.child("\
addons"))).some(name=>platformProviders.includes(name))||namedIn((0,provided.PT)(top.child("nodeGroups"))).some(name=>platformGroups.
includes(name));return!showsPlatform}var owned=__webpack_require__(69382);var hash=__webpack_require__(89708);;function digestOf(declaration2){
const{cluster,version,patches,controlPlane,addons,nodeGroups,groupDefaults,root}=declaration2;const overrides=(declaration2.
groupOverrides??[]).flatMap(({match,except,version:version2,image,labels:labels2,taints:taints2})=>version2??image??labels2??
taints2?[{match:sorted(match),except:sorted(except),version:version2,image,labels:labels2,taints:taints2&&sorted(taints2)}]:
[]);const intent={cluster,version,patches,sourceObjects:declaration2.sourceObjects,pins:(0,owned.cz)(declaration2.owned).
length>0?(0,owned.R_)(declaration2.owned):void 0,controlPlane:{provider:controlPlane.provider,options:controlPlane.options},
addons:addons&&sorted(addons.map(addon=>({...addon,timeout:void 0}))),groups:nodeGroups?.map(group=>({...group,providerIsDefault:void 0,
rollout:void 0,taints:group.taints&&sorted(group.taints)})),discovered:nodeGroups?void 0:{image:groupDefaults.image,versions:groupDefaults.
versions},overrides:overrides.length>0?overrides:void 0};const canonical=(_key,value)=>{if((0,collections.u4)(value))return Object.
fromEntries(Object.entries(value).sort(([a],[b])=>compare(a,b)));const isPath=typeof value==="string"&&`${value}${external_node_path_.
sep}`.startsWith(`${root}${external_node_path_.sep}`);return isPath?(0,files.IB)(root,value):value};return(0,hash.B)(JSON.
stringify(intent,canonical),16)}const compare=(a,b)=>Number(a>b)-Number(a<b);const sorted=values=>values.toSorted((a,b)=>compare(
JSON.stringify(a),JSON.stringify(b)));var excerpt=__webpack_require__(36259);var parse=__webpack_require__(22068);var syntax=__webpack_require__(
30413);;const MINIMUM='It needs at least the lines `cluster: NAME` and `version: "1.34"`.';function configDocument(config){
const[document,second]=(0,parse.h)(config,{mostValues:limits.b.configValues});if(!document)throw new errors.dz({message:`\
The file is empty. ${MINIMUM}`,at:{file:config.file,line:1}});if(second){const message="A second document starts here. A\
 config file declares one cluster: give each a file of its own.";throw new errors.dz({message,at:second.at})}if(document.
kind==="mapping")return document;if(document.kind==="scalar"&&/^\/[/*].*\{"/s.test(document.text))throw new errors.dz({message:syntax.
z,at:document.at});const hint=document.kind==="scalar"?(0,excerpt.nv)(document.text):"";throw new errors.dz({message:`Th\
e file must be a mapping of keys and values.${hint} ${MINIMUM}`,at:document.at})}const PASTED=/^[“”„‘’«]|\p{Cf}/u;
function silentErrors(item,seen=new Set){if(seen.has(item))return[];seen.add(item);if(item.kind==="scalar"){if(!item.bare||
!PASTED.test(item.text))return[];return[{message:`${(0,excerpt.Kb)(item.text)} is not what it looks like.${(0,excerpt.nv)(
item.text)}`,at:item.at}]}const lines=new Map;return(0,tree.Mc)(item).flatMap(({key,at,item:value})=>{const diagnostics=silentErrors(
value,seen);if(key==="__proto__")diagnostics.push({message:"`__proto__` cannot be a key. Rename it.",at});if(lines.has(key))
diagnostics.push({message:`${(0,excerpt.Kb)(key)} is already set on line ${lines.get(key)??1}. Keep one.`,at});else lines.
set(key,at.line);return diagnostics})}var fields_rollout=__webpack_require__(46969);var fields_image=__webpack_require__(
19953);var declaration=__webpack_require__(88279);var groups=__webpack_require__(19643);var reverts=__webpack_require__(
31760);var config_outline=__webpack_require__(92766);;const TYPES={string:"text",number:"a number",int:"a whole number",
boolean:"true or false",array:"a list",object:"a mapping of keys and values",record:"a mapping of keys and values"};function defaultMessage(issue){
if(issue.code==="invalid_type")return`Expected ${TYPES[issue.expected]??issue.expected}.`;if(issue.code==="invalid_value")
return`Expected ${oneOf(issue.values.map(String))}.`;if(issue.code==="too_small"&&issue.origin==="array"&&issue.minimum===
1)return"The list is empty. Add to it, or leave the key out.";return void 0}const oneOf=choices=>new Intl.ListFormat("en\
-GB",{type:"disjunction"}).format(choices.map(util_text.aY));function keyName(path){const steps=path.map(key=>typeof key===
"number"?`[${key}]`:`.${String(key).slice(0,64)}`);return(0,util_text.aY)(steps.join("").replace(/^\./,""))}function unknownKey(document,path,key,known,hint=""){
const where=path.length>0?` in ${keyName(path)}`:"";const advice=hint||(0,suggestions.a)(key,known)||(known.length>0?` E\
xpected ${oneOf(known)}.`:"");const message=`Unknown key ${(0,excerpt.Kb)(key)}${where}.${(0,excerpt.nv)(key)}${advice}`;
return{message,at:(0,tree.pA)(document,[...path,key]).at}}function explainIssues(document,base,schema2,issues){const outline=(0,
config_outline.W4)(schema2);const narrowed=issues.flatMap(issue=>narrow(issue,document,base));const misspelled=new Set(narrowed.
flatMap(({code,path})=>code==="unrecognized_keys"?[keyName(path)]:[]));return narrowed.filter(({code,path})=>code!=="cus\
tom"||!misspelled.has(keyName(path))).slice(0,limits.b.diagnostics+1).flatMap(issue=>{const path=[...base,...issue.path];
if(issue.code==="unrecognized_keys"){return issue.keys.slice(0,limits.b.diagnostics+1).map(key2=>unknownKey(document,path,
key2,(0,config_outline._s)(outline,issue.path)))}const key=String(issue.path.at(-1)??"");const siblings=(0,config_outline.
_s)(outline,issue.path.slice(0,-1));const{message,at}=explain(issue,document,path);return[{message:message+(siblings.includes(
key)?"":(0,suggestions.a)(key,siblings)),at}]})}function narrow(issue,document,base){if(issue.code!=="invalid_union")return[
issue];const isScalar=(0,tree.pA)(document,[...base,...issue.path]).item.kind==="scalar";const isOtherForm=({code,path,message})=>path.
length===0&&(code==="invalid_type"||!isScalar&&message.startsWith("Expected "));const size=each=>each.code==="unrecogniz\
ed_keys"?each.keys.length:1;const attempted=issue.errors.filter(form=>!form.some(isOtherForm));const likeliest=(0,collections.
wq)(attempted,form=>(0,collections.cz)(form.map(size)));if(!likeliest)return[issue];return likeliest.flatMap(each=>narrow(
{...each,path:[...issue.path,...each.path]},document,base))}function explain(issue,document,path){const{item,exact,at:keyAt}=(0,
tree.pA)(document,path);const name=path.length>0?keyName(path):"The file";const expected=/^Expected (.*)\.$/s.exec(issue.
message)?.[1];if(issue.code==="invalid_key")return{message:`${name}: ${issue.issues[0]?.message??issue.message}`,at:keyAt};
const advice=expected?`It must be ${expected}.`:issue.message.replace(/^[a-z].*/s,"It $&.");if(!exact)return{message:`${name}\
 is missing. ${advice}`,at:keyAt};const at=item.kind==="scalar"&&!(0,tree.Im)(item)?item.at:keyAt;if(/^[a-z]/.test(issue.
message))return{message:`${name} ${issue.message}.`,at};if(expected===void 0)return{message:`${name}: ${issue.message}`,
at};if(item.kind!=="scalar")return{message:`${name} must be ${expected}, not a ${item.kind}.`,at};if((0,tree.Im)(item)||
item.text.trim()==="")return{message:`${name} has no value. It must be ${expected}.`,at};const hint=(0,excerpt.nv)(item.
text)||(excerpt.Kx.test(item.text)?" Placeholders are not filled in: write the value itself.":"")||(expected==="text"?" \
Put it in quotes.":"")||(issue.code==="invalid_value"?(0,suggestions.a)(item.text,issue.values.map(String)):"");return{message:`${name}\
 must be ${expected}, not ${(0,excerpt.Kb)(item.text)}.${hint}`,at}}var labels=__webpack_require__(72881);var taints=__webpack_require__(
74855);;class Section{document;diagnostics;path;constructor(document,diagnostics,path=[]){this.document=document;this.diagnostics=
diagnostics;this.path=path}child(...path){return new Section(this.document,this.diagnostics,[...this.path,...path])}get item(){
const{item,exact}=(0,tree.pA)(this.document,this.path);return exact?item:void 0}get at(){const{item,exact,at}=(0,tree.pA)(
this.document,this.path);return exact&&item.kind==="scalar"&&!(0,tree.Im)(item)?item.at:at}get keys(){return this.item?.
kind==="mapping"?(0,tree.Mc)(this.item).map(({key})=>key):[]}get data(){return this.item&&(0,tree.OY)(this.item,"whole")}report(message){
this.diagnostics.push({message,at:this.at})}parse(schema2,data=this.data){const result=schema2.safeParse(data,{error:defaultMessage});
if(result.success)return result.data;for(const diagnostic of explainIssues(this.document,this.path,schema2,result.error.
issues))this.diagnostics.push(diagnostic);return void 0}values(shape){const entries=Object.entries(shape).map(([key,schema2])=>[
key,this.child(key).parse(schema2)]);return Object.fromEntries(entries)}rejectKey(key,known,hint){this.diagnostics.push(
unknownKey(this.document,this.path,key,known,hint))}async attempt(step){if(this.diagnostics.length>limits.b.diagnostics)
return void 0;try{return await step()}catch(error){if(!(error instanceof errors.dz))throw error;for(const{message,at}of error.
diagnostics){this.diagnostics.push(at?{message,at}:{message:`${keyName(this.path)}: ${message}`,at:this.at})}return void 0}}async attemptEach(entries,step){
const values=[];for(const[index,entry]of entries.entries()){const section=this.item?.kind==="list"?this.child(index):this;
values.push(await section.attempt(()=>step(entry))??[])}return values.flat()}};const readNodeLabels=file=>readVariable(file,
"labels",labels.LM,"{}")??{};const readNodeTaints=file=>readVariable(file,"taints",taints.p2,"[]")??[];function readVariable(source,what,schema2,none){
const names=providers.o4.map(tool=>tool[what]);const[found,again]=(0,parse.h)(source,{template:true}).flatMap(document=>(0,
tree.Mc)(document).flatMap(entry=>names.includes(entry.key)?[{document,...entry}]:[]));if(!found){throw new errors.dz(`${(0,
util_text.aY)(source.file)} does not set ${oneOf(names)}. For none, write ${oneOf(names.map(name=>`${name}: ${none}`))} \
in it.`)}if(again)throw new errors.dz({message:`${(0,util_text.aY)(found.key)} is already set on line ${found.at.line??1}\
. Keep one.`,at:again.at});if((0,tree.Im)(found.item))return void 0;const diagnostics=silentErrors(found.item);const value=new Section(
found.document,diagnostics,[found.key]).parse(schema2);if(diagnostics.length>0)throw new errors.dz(diagnostics);return value}
var schema=__webpack_require__(54512);;function rolloutSettings(section,written){const settings=withDefaults(written);const culprit=section.
keys.find(key=>key==="maxSurge"||key==="maxUnavailable");if(culprit&&(0,fields_rollout.be)(settings.maxSurge)&&(0,fields_rollout.
be)(settings.maxUnavailable)){const message="`maxSurge` and `maxUnavailable` are both zero, so no node could ever be rep\
laced. Raise one of them.";section.child(culprit).report(message)}return settings}function inheritedBy(honours,{image,rollout}){
const kept=Object.entries(rollout).filter(([key])=>honours?.rollout.some(each=>each===key)??true);return{image:image&&honours?.
images.includes(image.kind)!==false?image:void 0,rollout:Object.fromEntries(kept)}}function reducedByProvider(providers2,written){
return Object.entries(providers2).flatMap(([name,{honours}])=>{const{image,rollout}=inheritedBy(honours,written);const isWhole=image===
written.image&&Object.keys(rollout).length===Object.keys(written.rollout).length;return isWhole?[]:[[name,{image,rollout}]]})}
function defaultsByProvider(context){const reduced=reducedByProvider(context.providers,context).map(([name,{image,rollout}])=>[
name,{image,rollout:withDefaults(rollout)}]);return reduced.length>0?Object.fromEntries(reduced):void 0}const withDefaults=written=>({
...declaration.K,...written,declared:Object.keys(written).sort()});async function readGroup(section,context){const{providers:providers2,
defaultProvider,repository}=context;const role={keys:schema.l4,providers:providers2,defaultProvider};const{provider,values,
options}=await(0,provided.ih)(section,role,repository);const{name,selector}=values;const honours=providers2[provider??""]?.
honours;const ownImage=values.image&&(0,fields_image.N)(values.image,context.image);if(provider&&honours)rejectUnhonoured(
section,provider,honours,ownImage);const inherited=inheritedBy(honours,context);const group={...!section.keys.includes("\
provider")&&{providerIsDefault:true},version:name===void 0?void 0:heldVersion(section,name,values.version?.minor,context),
selector,image:ownImage??inherited.image,...await readMetadata(section,values,repository),rollout:rolloutSettings(section.
child("rollout"),{...inherited.rollout,...values.rollout}),options};return name===void 0||provider===void 0?void 0:{name,
provider,...group}}async function readMetadata(section,{labels:labels2,taints:taints2},repository){const fromFile=(key,from,read)=>section.
child(key,"from").attempt(async()=>read(await repository.read(await repository.resolve(from))));return{labels:labels2&&("\
from"in labels2?await fromFile("labels",labels2.from,readNodeLabels):labels2.labels),taints:taints2&&("from"in taints2?await fromFile(
"taints",taints2.from,readNodeTaints):taints2)}}function rejectUnhonoured(section,provider,honours,image){const rollout=section.
child("rollout");const refusal=`The provider ${(0,util_text.aY)(provider)} cannot honour`;for(const key of rollout.keys.
filter(each=>Object.hasOwn(fields_rollout.L,each))){if(honours.rollout.some(each=>each===key))continue;const honoured=honours.
rollout.length>0?` It honours ${(0,util_text.Zv)(honours.rollout,Infinity)}.`:"";rollout.child(key).report(`${refusal} ${(0,
util_text.aY)(`rollout.${key}`)}. Remove it from this group.${honoured}`)}if(image&&!honours.images.includes(image.kind)){
const advice=honours.images.length>0?`It takes ${oneOf(honours.images)}.`:"Remove `image` from this group.";section.child(
"image").report(`${refusal} an image of the kind ${(0,util_text.aY)(image.kind)}. ${advice}`)}}function heldVersion(section,name,own,context){
const[stated]=(0,groups.uc)(name).flatMap(each=>context.versions.get(each)??[]);if(!stated)return own;if(own&&own!==stated.
minor){const elsewhere=`${stated.minor} in ${(0,reverts.hT)(stated)}`;section.child("version").report(`The group ${(0,util_text.
aY)(name)} has two versions: ${own} here, and ${elsewhere}. Keep one.`)}return stated.minor===context.clusterVersion?own:
stated.minor};const FOUND_BY_DISCOVERY=" Discovery decides that. To set it, list every group under `nodeGroups` instead.";
const HINTS=new Map([["name"," Write `match`, which takes a name or a pattern."],["provider",FOUND_BY_DISCOVERY],["selec\
tor",FOUND_BY_DISCOVERY]]);async function readOverrides(top,context){if(top.keys.includes("nodeGroups"))rejectBesideListedGroups(
top);const overrides=[];for(const section of(0,provided.PT)(top.child("groupOverrides")))overrides.push(await readOverride(
section,context));return overrides.length>0?overrides:void 0}function rejectBesideListedGroups(top){const why="is for di\
scovered groups, and `nodeGroups` turns discovery off.";if(top.keys.includes("groupOverrides"))top.child("groupOverrides").
report(`\`groupOverrides\` ${why} Remove \`nodeGroups\`, or move these settings there.`);if(top.child("rollout").keys.includes(
"order"))top.child("rollout","order").report(`\`rollout.order\` ${why} Listed groups start in the order of the list.`)}async function readOverride(section,context){
const{providers:providers2,repository}=context;const known=Object.keys(schema.sk);for(const key of section.keys.filter(each=>!known.
includes(each))){const isOption=Object.values(providers2).some(({options})=>Object.hasOwn(options.shape,key));section.rejectKey(
key,known,isOption?FOUND_BY_DISCOVERY:HINTS.get(key))}const values=section.values(schema.sk);const{match=[],except=[],rollout={}}=values;
const version=values.version?.minor;for(const name of match)heldVersion(section,name,version,context);rolloutSettings(section.
child("rollout"),{...context.rollout,...rollout});const written={image:values.image&&(0,fields_image.N)(values.image,context.
image),rollout};return{match,except,version,...written,...await readMetadata(section,values,repository),byProvider:Object.
fromEntries(reducedByProvider(providers2,written))}}var catalog=__webpack_require__(16517);var addons_schema=__webpack_require__(
25401);;async function readReferences(top,{scan,after=[],addonCatalogs=[]},repository,config){const scanList=top.child("\
scan").keys.includes("paths")?top.child("scan","paths"):top.child("scan");const paths=await scanList.attemptEach(scan?.paths??
[],async written=>[repository.shown(await repository.resolve(written))]);const predecessors=await top.child("after").attemptEach(
[after].flat(),async({file,soak})=>{const path=await repository.resolve(file);if(path===config)throw new errors.dz("A cl\
uster cannot come after itself. Name another cluster's config.");await repository.mustExist(path);return[{file:repository.
shown(path),soak}]});const catalogs=await top.child("addonCatalogs").attemptEach(addonCatalogs,async written=>{const catalog2=await repository.
read(await repository.resolve(written));const documents=(0,parse.h)(catalog2);if(documents.length===0)throw new errors.dz(
`${(0,util_text.aY)(catalog2.file)} is empty. For none, write \`addons: []\` in it.`);return documents.map(document=>({file:catalog2.
file,content:catalogContent(document)}))});if(catalogs.length>0)await top.child("addonCatalogs").attempt(()=>(0,catalog.
ak)(catalogs));return{scan:{paths,helmReleases:scan?.helmReleases??false},after:predecessors,addonCatalogs:catalogs}}function catalogContent(document){
if((0,tree.JW)(document,"addons")[0]?.kind!=="list"){const message="This is not a catalog of add-ons, which has a list u\
nder `addons`. Check `addonCatalogs`.";throw new errors.dz({message,at:document.at})}const content=(0,tree.OY)(document,
"text");const section=new Section(document,silentErrors(document));section.parse(addons_schema.X,content);if(section.diagnostics.
length>0)throw new errors.dz(section.diagnostics);return content};async function readSourceObjects(top,{defaults,specFiles},options,version,repository){
const own=version&&defaults.formats.includes(version.source.format)?version:void 0;if(!specFiles)return own?.objects;const read=async path=>typeof path===
"string"?specFiles.read(await repository.read(path)):[];const listed=(0,collections.u4)(options)?options[specFiles.option]:
void 0;if(Array.isArray(listed))return top.child("controlPlane",specFiles.option).attemptEach(listed,read);return await top.
child("version","from").attempt(()=>read(own?.file))??[]}var sources=__webpack_require__(30370);var config_version=__webpack_require__(
48085);;const CONTROL_PLANE_TIMEOUT=2*60*60;const ADDON_TIMEOUT=15*60;async function declare(config,repository,providers2){
const text=await repository.read(config);const document=configDocument(text);const top=new Section(withoutEmptyKeys(document),
[]);rejectUnknownKeys(top);const values=top.values(schema.Bi);const version=await(0,config_version.Pn)(top.child("versio\
n"),values,repository);const format=version?.source.format??(top.child("version").keys.length>0?void 0:"skewless");const controlPlane=await(0,
provided.ih)(top.child("controlPlane"),{keys:schema.yO,providers:providers2.controlPlanes,defaultProvider:format&&defaultControlPlane(
format,providers2)},repository);const provider=providers2.controlPlanes[controlPlane.provider??""];const addonProvider=format&&
provider?.defaults.addons(format);const addons=await readAddons(top.child("addons"),providers2.addons,addonProvider,repository);
const{parallelGroups=1,order,...rollout}=values.rollout??{};const sharedRollout=rolloutSettings(top.child("rollout"),rollout);
const groupContext={providers:providers2.nodeGroups,defaultProvider:provider?.defaults.nodeGroups,image:values.image,rollout,
clusterVersion:version?.minor,versions:version?.groups??new Map,repository};const groups2=await readGroups(top.child("no\
deGroups"),groupContext);const groupOverrides=await readOverrides(top,groupContext);const references=await readReferences(
top,values,repository,config);const sourceObjects=provider&&await readSourceObjects(top,provider,controlPlane.options,version,
repository);const owned2=await(0,sources.A)(top.child("sources"),values.sources,version,repository);const patches=version?
(0,config_version.Up)(version,values.patches??{},top):{};const places=new Set(top.diagnostics.map(({at})=>JSON.stringify(
at)));const diagnostics=top.diagnostics.concat(silentErrors(document).filter(({at})=>!places.has(JSON.stringify(at))));if(diagnostics.
length>0||!values.cluster||!version||!controlPlane.provider){throw new errors.dz(inReadingOrder(diagnostics,text.file))}
const held=[...version.groups].filter(([,{minor}])=>minor!==version.minor);const declaration2={file:text.file,files:[...repository.
used],root:repository.root,cluster:values.cluster,version:version.minor,versionSource:version.source,platform:version.platform,
assumesPlatform:assumesPlatform(top,version,providers2),sourceObjects,...owned2,plannedFrom:version.plannedFrom,flags:version.
flags,patches,context:values.context,managementContext:values.managementContext,clouds:cloudOptions(values,version),onDrift:values.
onDrift??"report",controlPlane:{provider:controlPlane.provider,soak:controlPlane.values.soak??0,timeout:controlPlane.values.
timeout??CONTROL_PLANE_TIMEOUT,options:controlPlane.options},addons:values.addons&&addons,nodeGroups:values.nodeGroups&&
groups2,groupDefaults:{image:values.image,rollout:sharedRollout,byProvider:defaultsByProvider({providers:providers2.nodeGroups,
image:values.image,rollout}),versions:Object.fromEntries(held.map(([name,{minor}])=>[name,minor]))},groupOverrides,groupOrder:order,
operators:values.operators??[],parallelGroups,allow:(0,collections.Am)(values.allow??[]),...references,rehearse:values.rehearse,
requireReview:values.requireReview??true,hideWorkloadNames:values.hideWorkloadNames??false,windows:values.windows??[],warnings:version.
warnings};const digest=digestOf(declaration2);const former=owned2.sources?digest:digestOf({...declaration2,owned:void 0});
return{...declaration2,digest,formerDigest:former===digest?void 0:former}}function defaultControlPlane(format,{controlPlanes}){
const owner=Object.entries(controlPlanes).find(([,{defaults}])=>defaults.formats.includes(format));return owner?.[0]??providers.
xc}function cloudOptions(values,{clouds}){const written=platforms.J.flatMap(({name})=>{const options=values[name];return(0,
collections.u4)(options)?[[name,{...clouds[name],...options}]]:[]});return{...clouds,...Object.fromEntries(written)}}function withoutEmptyKeys(document){
if(document.kind!=="mapping")return document;return{...document,entries:document.entries.filter(({key,item})=>!((0,tree.
Im)(item)&&schema.uO.includes(key)))}}function rejectUnknownKeys(top){const known=Object.keys(schema.Bi);if(top.keys.includes(
"apiVersion")&&top.keys.includes("kind")){const message="This is another tool's file. Point at it from a `skewless.yaml`\
, with `version: {from: FILE}`.";throw new errors.dz({message,at:top.child("kind").at})}const parents={rollout:fields_rollout.
jW,...Object.fromEntries(platforms.J.map(({name,options})=>[name,options.shape]))};for(const key of top.keys.filter(each=>!known.
includes(each)&&each!=="$schema"&&!schema.Ys.test(each))){const parent=Object.entries(parents).find(([,keys])=>Object.hasOwn(
keys,key))?.[0];top.rejectKey(key,known,parent&&!(0,suggestions.k)(key,known)?` It belongs under ${(0,util_text.aY)(parent)}\
.`:void 0)}}async function readAddons(list,providers2,defaultProvider,repository){const addons=[];(0,provided.Yf)((0,provided.
PT)(list),"add-on");for(const section of(0,provided.PT)(list)){const role={keys:schema.Kp,providers:providers2,defaultProvider};
const{provider,values,options}=await(0,provided.ih)(section,role,repository);const{name,namespace,version,timeout=ADDON_TIMEOUT}=values;
if(name&&provider)addons.push({name,provider,namespace,version,timeout,options})}return addons}async function readGroups(list,context){
const groups2=[];(0,provided.Yf)((0,provided.PT)(list),"group");for(const section of(0,provided.PT)(list)){const group=await readGroup(
section,context);if(group)groups2.push(group)}return groups2}function inReadingOrder(diagnostics,config){const fileOf=({
at})=>at?.file===config?"":at?.file??"";const ordered=[...(0,collections.wQ)(diagnostics,diagnostic=>JSON.stringify(diagnostic)).
values()].sort((a,b)=>fileOf(a).localeCompare(fileOf(b))||(a.at?.line??0)-(b.at?.line??0)||(a.at?.column??0)-(b.at?.column??
0));if(ordered.length<=limits.b.diagnostics)return ordered;return[...ordered.slice(0,limits.b.diagnostics),{message:"The\
re are more mistakes than these.",at:{file:config}}]};const PROVIDERS={controlPlanes:providers.wB,nodeGroups:providers.q,
addons:providers.MN};;async function loadDeclaration(file,{cwd,root,source}){const config=(0,external_node_path_.resolve)(
cwd,file);const bounds=root===void 0?(0,confine.cc)(config,(0,external_node_path_.resolve)(cwd)):(0,external_node_path_.
resolve)(cwd,root);return declare(config,new files.LN(bounds,(0,external_node_path_.dirname)(config),(0,external_node_path_.
resolve)(cwd),source),PROVIDERS)}const CONFIG_NAMES=["skewless.yaml","skewless.yml","skewless.json"];async function findConfigFile(cwd){
const names=await(0,promises_.readdir)(cwd).catch(()=>[]);const[found,...others]=CONFIG_NAMES.filter(name=>names.includes(
name));if(found===void 0){throw new errors.dz("There is no `skewless.yaml` here. Write one with `skewless init`, or name\
 the config file.")}if(others.length>0)throw new errors.dz(`There are ${(0,util_text.Zv)([found,...others])} here. Keep \
one, or name it.`);return found}}),92766:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{JL:()=>mapPaths,W4:()=>outlineOf,_s:()=>keysAt});var zod__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
98439);var _formats_fields_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(37905);var _util_collections_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
9323);const outlineOf=(0,_util_collections_js__WEBPACK_IMPORTED_MODULE_1__.Bj)(schema=>zod__WEBPACK_IMPORTED_MODULE_2__.
bl(schema,{io:"input",unrepresentable:"any",target:"draft-7"}));function alternatives(outline){if(!(0,_util_collections_js__WEBPACK_IMPORTED_MODULE_1__.
u4)(outline))return[];const{anyOf=[],oneOf=[],allOf=[]}=outline;return[outline,...[...anyOf,...oneOf,...allOf].flatMap(alternatives)]}
function within({properties={},additionalProperties,items},key){if(typeof key==="number")return alternatives(items);return alternatives(
Object.hasOwn(properties,key)?properties[String(key)]:additionalProperties)}function outlinesAt(outline,path){return path.
reduce((found,key)=>found.flatMap(each=>within(each,key)),alternatives(outline))}const keysAt=(outline,path)=>outlinesAt(
outline,path).flatMap(({properties={}})=>Object.keys(properties));async function mapPaths(outline,value,resolve,path=[]){
const inner=(each,key)=>mapPaths(outline,each,resolve,[...path,key]);if(Array.isArray(value))return Promise.all(value.map(
inner));if((0,_util_collections_js__WEBPACK_IMPORTED_MODULE_1__.u4)(value)){const entries=Object.entries(value).map(async([
key,each])=>[key,await inner(each,key)]);return Object.fromEntries(await Promise.all(entries))}const isPath=typeof value===
"string"&&outlinesAt(outline,path).some(({format})=>format===_formats_fields_js__WEBPACK_IMPORTED_MODULE_0__.Sq);return isPath?
resolve(value,path):value}}),32721:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{PT:()=>mappingsIn,Yf:()=>rejectRepeatedNames,ih:()=>readProvided});var zod__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
17994);var _util_collections_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(9323);var _util_text_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
37775);var _outline_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(92766);const providerField=(0,_util_collections_js__WEBPACK_IMPORTED_MODULE_1__.
Bj)(providers=>zod__WEBPACK_IMPORTED_MODULE_2__.k5n(Object.keys(providers)).optional());const NO_OPTIONS=zod__WEBPACK_IMPORTED_MODULE_2__.
Ikc({});async function readProvided(section,{keys,providers,defaultProvider},repository){const named=section.keys.includes(
"provider");const provider=named?section.child("provider").parse(providerField(providers)):defaultProvider;const schema=providers[provider??
""]?.options??NO_OPTIONS;const known=["provider",...Object.keys(keys),...Object.keys(schema.shape)];for(const key of section.
keys.filter(each=>!known.includes(each))){const owners=Object.keys(providers).filter(name=>Object.hasOwn(providers[name]?.
options.shape??{},key));if(owners.length===0)section.rejectKey(key,known);else if(provider)section.rejectKey(key,known,`\
 It is for ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_3__.Zv)(owners)}, but the provider here is ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_3__.
aY)(provider)}. Remove it, or set \`provider\`.`)}return{provider,values:section.values(keys),options:await readOptions(
section,schema,repository)}}async function readOptions(section,schema,repository){const{data}=section;const own=Object.entries(
(0,_util_collections_js__WEBPACK_IMPORTED_MODULE_1__.u4)(data)?data:{}).filter(([key])=>Object.hasOwn(schema.shape,key));
return(0,_outline_js__WEBPACK_IMPORTED_MODULE_0__.JL)((0,_outline_js__WEBPACK_IMPORTED_MODULE_0__.W4)(schema),section.parse(
schema,Object.fromEntries(own)),(written,path)=>section.child(...path).attempt(()=>repository.resolve(written)))}function mappingsIn(list){
const items=list.item?.kind==="list"?list.item.items:[];return items.flatMap((item,index)=>item.kind==="mapping"?[list.child(
index)]:[])}function rejectRepeatedNames(sections,noun){const lines=new Map;for(const section of sections.map(each=>each.
child("name"))){if(section.item?.kind!=="scalar")continue;const name=section.item.text.trim();if(lines.has(name))section.
report(`The ${noun} ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_3__.aY)(name)} is already declared on line ${lines.get(name)??
1}. Keep one.`);else lines.set(name,section.at.line)}}}),54512:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Kp:()=>ADDON_KEYS,yO:()=>CONTROL_PLANE_KEYS,Ys:()=>EXTENSION,l4:()=>GROUP_KEYS,
uO:()=>MAY_BE_EMPTY,sk:()=>OVERRIDE_KEYS,Bi:()=>TOP_KEYS});var schemas=__webpack_require__(17994);var fields=__webpack_require__(
37905);var platforms=__webpack_require__(24735);var allow=__webpack_require__(5237);var gates=__webpack_require__(67644);
var fields_image=__webpack_require__(19953);var labels=__webpack_require__(72881);var rollout=__webpack_require__(46969);
var selector=__webpack_require__(16679);var taints=__webpack_require__(74855);var versions=__webpack_require__(17735);var windows=__webpack_require__(
32858);var collections=__webpack_require__(9323);;const MINUTES_IN_DAY=24*60;const DAY_NAME="(?:sun|mon|tues?|wed(?:nes)\
?|thu(?:rs?)?|fri|sat(?:ur)?)(?:day)?";const DAY_RANGE=new RegExp(`^(${DAY_NAME})(?: *- *(${DAY_NAME}))?$`,"i");const TIME=/^([01]?\d|2[0-3]):[0-5]\d$|^24:00$/;
function parseDays(text){const[,from,to=from]=DAY_RANGE.exec(text.toLowerCase())??[];if(!from||!to)return void 0;const numberOf=name=>windows.
qn.findIndex(day=>name.startsWith(day.toLowerCase()));const first=numberOf(from);return Array.from({length:(numberOf(to)-
first+7)%7+1},(_,step)=>(first+step)%7)}function parseTime(text){const[hours,minutes]=text.split(":");return TIME.test(text)?
Number(hours)*60+Number(minutes):void 0}function parseTimeZone(timeZone){try{return/^[A-Za-z]/.test(timeZone)&&new Date(
0).toLocaleString("en-US",{timeZone})?timeZone:void 0}catch{return void 0}}const EXPECTED_DAYS="a day or a range of days\
, such as Sat or Mon-Fri";const daysField=(0,fields.DO)(EXPECTED_DAYS,parseDays,(0,fields.wC)(DAY_RANGE));const timeField=(0,
fields.DO)('a time on the 24-hour clock, such as "22:00"',parseTime,(0,fields.wC)(TIME));const windowField=schemas.rej({
days:schemas.KCZ([daysField,schemas.YOg(daysField).min(1)],`Expected ${EXPECTED_DAYS}, or a list of them.`).optional().describe(
"The days on which it opens, such as `[Mon-Fri, Sat]`. Default: every day."),from:timeField.refine(time=>time<MINUTES_IN_DAY,
'A window that opens at midnight opens at "00:00".').describe('When it opens, such as "22:00".'),to:timeField.describe("\
When it closes. A time before `from` is on the next day."),timeZone:(0,fields.DO)("a time zone, such as Europe/Berlin",parseTimeZone,
(0,fields.wC)(/^[A-Za-z][\w/+-]*$/)).default("UTC").describe("An IANA time zone. Default: UTC.")}).refine(({from,to})=>from!==
to,'It closes when it opens. For whole days, write "00:00" to "24:00".').transform(({days=[...windows.qn.keys()],...times})=>({
days:(0,collections.Am)([days].flat(2)).sort(),...times}));;const CLOUD_KEYS=Object.fromEntries(platforms.J.map(({name,title,
options})=>[name,options.optional().describe(`Where in ${title} the cluster is.`)]));const providedField=schemas._H3({});
const pathsField=schemas.YOg(fields.OT);const versionFromField=schemas.rej({from:fields.OT.describe("The file that decla\
res the version."),path:versions.h0.optional().describe("Where in it, such as `spec.version`, when its format is not a k\
nown one.")});const scanField=schemas.KCZ([pathsField.transform(paths=>({paths,helmReleases:false})),schemas.rej({paths:pathsField.
default([]).describe("Files and folders of manifests."),helmReleases:fields.tS.default(false).describe("Also read Helm's\
 releases, which are Secrets. Default: false.")})],"Expected a list of paths, or `{paths, helmReleases}`.");const predecessorField=schemas.
KCZ([fields.OT.transform(file=>({file,soak:0})),schemas.rej({file:fields.OT.describe("The config file of a cluster that \
goes first."),soak:fields.Ti.default(0).describe("How long to wait after it has finished. Default: 0s.")})],"Expected th\
e path of a config file, or `{file, soak}`.");const TOP_KEYS={cluster:(0,fields.F$)("the name of the cluster, such as pr\
od",/^[A-Za-z0-9][\w.-]{0,252}$/).describe("The name of the cluster, as its provider knows it."),version:schemas.KCZ([versions.
FA,versionFromField],'Expected a Kubernetes version, such as "1.34", or `{from: FILE}`.').describe("The Kubernetes versi\
on to run, or the file that declares it."),sources:pathsField.optional().describe("Paths of node manifests that somethin\
g else applies, whose changes are planned too."),patches:versions.bw.optional().describe("The patch of each minor on the\
 way, as in `{ '1.33': 1.33.4 }`, for providers that need one."),context:fields.yD.optional().describe("The kubeconfig c\
ontext. Default: the current one."),managementContext:fields.yD.optional().describe("The kubeconfig context of the manag\
ement cluster."),...CLOUD_KEYS,image:fields_image.a.optional().describe("The image of every group that names none."),onDrift:schemas.
k5n(["report","apply"]).optional().describe("With `apply`, an automatic run also rolls what changed outside this file. D\
efault: report."),controlPlane:providedField.optional().describe("Who upgrades the control plane, and how."),addons:schemas.
YOg(providedField,"Expected a list of add-ons. Leave the key out to have them discovered.").optional().describe("The add\
-ons to move with the cluster. `[]` moves none. Default: the platform's own."),addonCatalogs:pathsField.optional().describe(
"YAML files that say which versions of your own add-ons fit."),operators:schemas.YOg(gates.j).optional().describe("Opera\
tors of your own that guard data."),rollout:schemas.rej(rollout.jW).optional().describe("How nodes are replaced."),nodeGroups:schemas.
YOg(providedField,"Expected a list of groups. Leave the key out to have them discovered.").optional().describe("The only\
 groups to manage, in this order. Default: all groups."),groupOverrides:schemas.YOg(providedField,"Expected a list of ma\
ppings, each with a `match`.").optional().describe("Settings for some of the discovered groups."),allow:schemas.YOg(allow.
o).optional().describe("Findings that you accept."),scan:scanField.optional().describe("Where else to look for removed A\
PIs."),rehearse:fields.tS.optional().describe("`true` tries each moving pod in a dry run and pulls its images first. `fa\
lse` does neither. Default: the dry run, if permitted."),requireReview:fields.tS.optional().describe("Apply only a plan \
that a pull request showed. Default: true."),hideWorkloadNames:fields.tS.optional().describe("Keep the names of workload\
s out of comments. Default: false."),after:schemas.KCZ([schemas.YOg(predecessorField),predecessorField],"Expected the pa\
th of a config file, or a list of them.").optional().describe("The configs of the clusters that must be upgraded first."),
windows:schemas.YOg(windowField).optional().describe("When the cluster may be changed. Default: any time.")};const CONTROL_PLANE_KEYS={
soak:fields.Ti.optional().describe("How long to wait after each minor. Default: 0s."),timeout:fields._8.optional().describe(
"The longest that one minor may take. Default: 2h.")};const ADDON_KEYS={name:fields.yD.describe("The name of the add-on,\
 or of its Helm release."),namespace:(0,fields.F$)("the name of a namespace",/^[a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?$/).optional().
describe("Where it is installed."),version:(0,fields.F$)("a version, such as 1.6.3",/^[A-Za-z0-9][\w.+-]{0,127}$/).optional().
describe("The version to end on."),timeout:fields._8.optional().describe("The longest that one of its steps may take. De\
fault: 15m.")};const GROUP_KEYS={name:fields.yD.describe("The name of the group."),version:versions.FA.optional().describe(
"Holds the group back at this version."),selector:selector.KY.optional().describe("The labels of the group's nodes."),image:fields_image.
a.optional().describe("The image of its nodes."),labels:labels.kW.optional().describe("The labels to keep on its nodes, \
or `{ from: FILE }` for an Ansible variables file."),taints:taints.Mp.optional().describe("The taints to keep on its nod\
es, each as `key=value:Effect`, or `{ from: FILE }`."),rollout:schemas.rej(rollout.L).optional().describe("Overrides the\
 top-level `rollout`, key by key.")};const groupNamesField=(0,fields.h9)(fields.yD,"a name or a pattern");const OVERRIDE_KEYS={
match:groupNamesField.describe("The groups that it applies to, by name. `*` stands for any text."),except:groupNamesField.
optional().describe("Groups that it does not apply to, although they match."),version:GROUP_KEYS.version,image:GROUP_KEYS.
image,labels:GROUP_KEYS.labels,taints:GROUP_KEYS.taints,rollout:GROUP_KEYS.rollout};const MAY_BE_EMPTY=Object.keys(TOP_KEYS).
filter(key=>!["cluster","version","addons","nodeGroups"].includes(key));const EXTENSION=/^x-/}),30370:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{A:()=>readOwned,X:()=>mayHoldSources});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
76760);var _formats_limits_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(1272);var _formats_yaml_parse_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
22068);var _formats_yaml_templates_js__WEBPACK_IMPORTED_MODULE_9__=__webpack_require__(74791);var _model_errors_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
87656);var _model_owned_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(69382);var _model_reverts_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(
31760);var _providers_index_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(3755);var _util_collections_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(
9323);var _util_text_js__WEBPACK_IMPORTED_MODULE_8__=__webpack_require__(37775);const KINDS=_providers_index_js__WEBPACK_IMPORTED_MODULE_6__.
hb.flatMap(({kinds})=>kinds);const MARKER=new RegExp(`\\bkind["']?\\s*:\\s*["']?(${KINDS.join("|")})\\b`,"i");const mayHoldSources=text=>MARKER.
test(text.normalize("NFKC"));const isManifest=path=>/\.(ya?ml|json)$/i.test(path);async function readOwned(section,written=[],version,repository){
const sources=[];const found=await section.attemptEach(written,async entry=>{const path=await repository.resolve(entry);
sources.push(repository.shown(path));return objectsUnder(path,repository)});const objects=[...(0,_util_collections_js__WEBPACK_IMPORTED_MODULE_7__.
wQ)(found,({at})=>JSON.stringify(at)).values()];await section.attempt(()=>{rejectRepeats(objects)});const owned={..._model_owned_js__WEBPACK_IMPORTED_MODULE_4__.
Ir,...version?.pins,objects};return{owned:(0,_model_owned_js__WEBPACK_IMPORTED_MODULE_4__.cz)(owned).length+owned.unread.
length>0?owned:void 0,sources:sources.length>0?sources:void 0}}async function objectsUnder(path,repository){const name=(0,
_util_text_js__WEBPACK_IMPORTED_MODULE_8__.aY)(repository.shown(path));const objects=[];const paths=[path];for(const each of paths){
if(paths.length>_formats_limits_js__WEBPACK_IMPORTED_MODULE_1__.b.sourceEntries){const most=(0,_util_text_js__WEBPACK_IMPORTED_MODULE_8__.
vP)(_formats_limits_js__WEBPACK_IMPORTED_MODULE_1__.b.sourceEntries);throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__.
dz(`${name} holds more than ${most} files and folders, which is the limit. Name one inside it.`)}if(isManifest(each))objects.
push(...await objectsIn(each,repository));else{const names=(await repository.list(each)).filter(inner=>!inner.startsWith(
"."));paths.push(...names.map(inner=>(0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(each,inner)))}}if(objects.length>0)
return objects;throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__.dz(`There is no ${KINDS.join(" or ")} in ${name}.\
 Name a YAML file that holds one, or its folder.`)}async function objectsIn(path,repository){const source=await repository.
read(path);if(!mayHoldSources(source.text))return[];const documents=(0,_formats_yaml_parse_js__WEBPACK_IMPORTED_MODULE_2__.
h)(source,{template:true});const objects=_providers_index_js__WEBPACK_IMPORTED_MODULE_6__.hb.flatMap(reader=>reader.read(
documents));if(objects.length===0||(0,_formats_yaml_templates_js__WEBPACK_IMPORTED_MODULE_9__.pL)(source.text)===source.
text)return objects;const message="This file is a template, so it does not show what is applied. Name the rendered manif\
ests.";throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__.dz({message,at:{file:source.file,line:1}})}function rejectRepeats(objects){
for(const[first,again]of(0,_util_collections_js__WEBPACK_IMPORTED_MODULE_7__.$z)(objects,({kind,name})=>`${kind}/${name}`).
values()){if(!again)continue;const message=`The ${first.kind} ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_8__.aY)(first.
name)} is already in ${(0,_model_reverts_js__WEBPACK_IMPORTED_MODULE_5__.hT)(first)}. Have \`sources\` name only the manif\
ests that this cluster gets, whole and as they are applied.`;throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__.dz(
{message,at:again.at})}}}),48085:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{Pn:()=>declaredVersion,Up:()=>patchesOf,fb:()=>readVersionFile});var excerpt=__webpack_require__(
36259);var limits=__webpack_require__(1272);var manifests=__webpack_require__(27440);var formats_reading=__webpack_require__(
80942);var parse=__webpack_require__(22068);var tree=__webpack_require__(13638);var errors=__webpack_require__(87656);var model_version=__webpack_require__(
9551);var platforms=__webpack_require__(24735);var providers=__webpack_require__(3755);var collections=__webpack_require__(
9323);var suggestions=__webpack_require__(10379);var util_text=__webpack_require__(37775);var provided=__webpack_require__(
32721);var config_files=__webpack_require__(61264);;function readFlags(documents,cluster){const objects=(0,manifests.l7)(
documents);const found=(0,config_files.jp)(objects.map(object=>(0,tree.OY)(object,"text")),cluster);return objects.flatMap(
(object,index)=>(found[index]??[]).map(({path,...flag})=>({...flag,at:(0,tree.pA)(object,path).at})))};function readPath(documents,path,file){
const last=(0,collections.wq)(documents.map(document=>(0,tree.pA)(document,path)),({steps})=>-steps);const keys=last?.item.
kind==="mapping"?last.item.entries.map(({key})=>key):[];const advice=(0,suggestions.a)(path[last?.steps??0]??"",keys)||"\
 Add it, or correct `version.path`.";return{format:"path",versions:documents.flatMap(document=>(0,tree.JW)(document,...path)).
map(formats_reading.uS),missing:{message:`There is no value at ${(0,excerpt.Kb)(path.join("."))}.${advice}`,at:last?.at??
{file,line:1}}}};function readPlain({file,text}){const versions=[];for(const[index,line]of text.split("\n").entries()){const value=(line.
split("#")[0]??"").trim();if(value===""||value==="---"||value==="...")continue;if(/:(\s|$)|":|^[\w-]+ *=|^[[{]($|[^{])|^- /.
test(value))return void 0;const at={file,line:index+1,column:line.indexOf(value)+1};versions.push({kind:"scalar",at,text:value.
replace(/^(["'])(.*)\1$/,"$2"),bare:false})}const message="The file is empty. It must hold a Kubernetes version, such as\
 1.34.";return{format:"plain",versions,missing:{message,at:{file,line:1}}}};const GENERIC_FORMATS=["plain","path","terra\
form"];async function declaredVersion(section,{version,cluster},repository){if(!version)return void 0;if("minor"in version)
return{...version,source:{...section.at,format:"skewless"},groups:new Map,showsPlatform:false,clouds:{},warnings:[]};const{
from,path}=version;return section.child("from").attempt(async()=>readVersionFile({file:await repository.resolve(from),path,
cluster},repository))}const SOURCE_CODE=/\.([cm]?[jt]s|py|go|java|kt|cs|rb|jsonnet|libsonnet|cue|bicep|nix|pkl|dhall|k|sh)$/i;
async function readVersionFile(query,repository){if(!SOURCE_CODE.test(query.file))return settled(await read(query,repository),
query);await repository.mustExist(query.file);try{return settled(await read(query,repository),query)}catch(error){if(!(error instanceof
errors.dz))throw error;throw new errors.dz(`${(0,util_text.aY)(repository.shown(query.file))} is source code, which Skew\
less neither reads nor runs. Keep the version in a plain, JSON or YAML file that the code reads too, and name that in \`v\
ersion.from\`.`)}}function settled(reading,query){const{format,versions,missing,advice,groups=[],clouds={},warnings=[],objects}=reading;
const stated=(0,formats_reading.G9)(versions,"the cluster",advice);if(!stated)throw new errors.dz(missing);const{at,...version}=stated;
const byName=[...(0,collections.$z)(groups,({name})=>name)].flatMap(([name,entries])=>{const own=(0,formats_reading.G9)(
entries.map(entry=>entry.version),"one group",advice);return own?[[name,own]]:[]});return{...version,source:{...at,format},
file:query.file,platform:reading.platform,groups:new Map(byName),pins:reading.pins,plannedFrom:reading.plannedFrom,objects:objects?.
map(object=>(0,tree.OY)(object,"whole")),flags:reading.flags?.length?reading.flags:void 0,showsPlatform:reading.platform!==
void 0||!GENERIC_FORMATS.includes(format),clouds,warnings:[...(0,formats_reading.Z9)([...versions,...groups.map(group=>group.
version)]),...warnings]}}const TERRAFORM_TABLES=platforms.P.flatMap(({terraform})=>terraform??[]);const TERRAFORM_OUTPUT=/"(planned_values|terraform_version)"\s*:\s*(\{|"[^"]*"\s*,\s*"(variables|planned_values|values|serial)")|"@module":\s*"\w+\.ui"/;
async function read(query,repository){if(/\.((tf|tofu|tfvars)(\.json)?|hcl)$/i.test(query.file)){const{readTerraform}=await __webpack_require__.
e(501).then(__webpack_require__.bind(__webpack_require__,79501));return readTerraform(query,repository,TERRAFORM_TABLES)}
const mayBeLarge=query.path===void 0&&/\.json$/i.test(query.file);const first=await repository.read(query.file,mayBeLarge?
limits.b.planBytes:limits.b.bytes);if(query.path===void 0&&TERRAFORM_OUTPUT.test(first.text)){const{readTerraformPlan}=await __webpack_require__.
e(501).then(__webpack_require__.bind(__webpack_require__,79501));return readTerraformPlan(query,first,repository,TERRAFORM_TABLES)}
const source=Buffer.byteLength(first.text)>limits.b.bytes?await repository.read(query.file):first;const plain=query.path===
void 0?readPlain(source):void 0;if(plain)return plain;const documents=(0,parse.h)(source,{template:true});return{...readDocuments(
documents,query,source.file),flags:readFlags(documents,query.cluster)}}function readDocuments(documents,query,file){if(query.
path!==void 0)return readPath(documents,query.path,file);for(const reader of providers.Up){const reading=reader.read(documents,
query.cluster);if(reading)return reading}throw new errors.dz(unrecognised(file,documents))}function unrecognised(file,documents){
const kindless=documents.find(document=>(0,tree.$6)(document,"apiVersion")?.includes("/")&&!(0,manifests.I)(document));if(kindless)
return{message:"This object has an `apiVersion`, but no `kind`. Add it.",at:kindless.at};const advice="Say where its ver\
sion is, as in `path: spec.version`.";const titlesOf=readers=>readers.map(({title})=>title).join(", ");const object=documents.
find(document=>(0,manifests.I)(document)&&(0,tree.$6)(document,"apiVersion"));if(!object){return{message:`${(0,util_text.
aY)(file)} is not a version file, nor one of ${titlesOf(providers.Up)} or Terraform. ${advice}`}}const kind=(0,manifests.
I)(object);const kinds=(0,collections.Am)(providers.Up.flatMap(reader=>reader.kind??[]));const tools=titlesOf(providers.
Up.filter(reader=>reader.kind));const type=[kind,(0,tree.$6)(object,"apiVersion")??""];const hint=(0,excerpt.nv)(type.join(
""))||(kinds.includes(kind)?"":(0,suggestions.a)(kind,kinds));const message=`${type.map(excerpt.Kb).join(" of ")} is not\
 a kind of cluster that has a reader (${tools}).${hint} ${advice}`;return{message,at:object.at}}function patchesOf(version,written,top){
const{minor,full}=version;const listed=written[minor];if(full&&listed&&listed!==full){top.child("patches",minor).report(
`\`patches\` says ${listed}, but the declared version is ${full}. Keep one.`)}const implied=[...[...version.groups.values()].
filter(group=>group.minor!==minor),version];const patches={...Object.fromEntries(implied.flatMap(each=>each.full?[[each.
minor,each.full]]:[])),...written};const groups=["nodeGroups","groupOverrides"].flatMap(key=>(0,provided.PT)(top.child(key)));
for(const section of groups.map(group=>group.child("version"))){const own=(0,model_version.ot)(section.item?.kind==="sca\
lar"?section.item.text:"");if(!own?.full)continue;const patch=patches[own.minor]??=own.full;if(patch!==own.full)section.
report(`A minor has one patch, and that of ${own.minor} is already ${patch}. Write that, or ${own.minor}.`)}return patches}}),
93238:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{AH:()=>whyLinkLeadsOut,RN:()=>whyOutOfBounds,cc:()=>defaultRoot});var node_fs__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
73024);var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(51455);var node_path__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
76760);var _util_paths_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(60202);const MOST_LINKS=40;const NOT_A_LINK=[
"ENOENT","ENOTDIR","EINVAL"];function workTreeOf(folder){if((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.
join)(folder,".git")))return folder;return(0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(folder)===folder?void 0:workTreeOf(
(0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(folder))}function defaultRoot(config,cwd){const candidates=[workTreeOf(
cwd),workTreeOf((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(config)),cwd];return candidates.find(folder=>folder!==
void 0&&(0,_util_paths_js__WEBPACK_IMPORTED_MODULE_3__.F)(folder,config))??(0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(
config)}function whyOutOfBounds(root,path){if(!(0,_util_paths_js__WEBPACK_IMPORTED_MODULE_3__.F)(root,path))return"is ou\
tside the repository";const parts=(0,node_path__WEBPACK_IMPORTED_MODULE_2__.relative)(root,path).split(node_path__WEBPACK_IMPORTED_MODULE_2__.
sep);return parts.some(part=>part.toLowerCase()===".git")?"points into `.git`":void 0}async function whyLinkLeadsOut(root,path){
const[realRoot,realPath]=await Promise.all([destination(root),destination(path)]);if(realRoot===void 0||realPath===void 0)
return"is a loop of links, or too long to follow";const reason=whyOutOfBounds(realRoot,realPath);return reason&&`follows\
 a link that ${reason.replace(/^is/,"ends")}`}async function destination(path,links=0){if(links>MOST_LINKS)return void 0;
const real=await(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.realpath)(path).catch(()=>void 0);if(real!==void 0||(0,
node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(path)===path)return real;const folder=await destination((0,node_path__WEBPACK_IMPORTED_MODULE_2__.
dirname)(path),links);if(folder===void 0)return void 0;const name=(0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder,
(0,node_path__WEBPACK_IMPORTED_MODULE_2__.basename)(path));const target=await(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.
readlink)(name).catch(error=>error);if(typeof target!=="string")return NOT_A_LINK.includes(target.code??"")?name:void 0;
return destination((0,node_path__WEBPACK_IMPORTED_MODULE_2__.isAbsolute)(target)?target:`${(0,node_path__WEBPACK_IMPORTED_MODULE_2__.
resolve)(folder)}${node_path__WEBPACK_IMPORTED_MODULE_2__.sep}${target}`,links+1)}}),36259:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Kb:()=>excerpt,Kx:()=>PLACEHOLDER,nv:()=>lookalikeIn});var _util_text_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
37775);const LONGEST=48;function excerpt(text){const clipped=text.length>LONGEST?`${text.slice(0,LONGEST)}...`:text;const spelled=character=>`\
\\u${(character.codePointAt(0)??0).toString(16).padStart(4,"0")}`;return(0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__.aY)(
clipped.replace(/(?! )[\p{C}\p{Z}]/gu,spelled))}const LOOKALIKES=[[/[“”„‘’«»]/,"It has typographic quotes: u\
se straight ones."],[/(?! )\p{Zs}/u,"It has a non-breaking or wide space: use an ordinary one."],[/\p{Cf}/u,"It has an i\
nvisible character: type it again."],[/[‐-―−]/,"It has a typographic dash: use a hyphen."],[/[！-～]/,"It has fu\
ll-width characters: use ASCII ones."]];function lookalikeIn(text){const found=LOOKALIKES.find(([pattern])=>pattern.test(
text));return found?` ${found[1]}`:""}const PLACEHOLDER=/\$\{[^}\n]{0,80}\}|\$\(?[A-Za-z_]\w*\)?|\{\{[^}\n]{0,80}\}\}|<[%\w][^>\n]{0,80}>|__[A-Z_]{1,80}__|%[A-Z_]{1,80}%/}),
37905:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{DO:()=>scalarField,F$:()=>patternField,FG:()=>byMinor,OT:()=>pathField,QT:()=>countField,RD:()=>amountField,Sq:()=>PATH_FORMAT,
Ti:()=>durationField,_8:()=>timeoutField,h9:()=>oneOrMore,jf:()=>argvField,tS:()=>flagField,wC:()=>matching,yD:()=>nameField});
var zod__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(17994);var zod__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
88532);var _model_version_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(9551);var _util_duration_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
40152);const DAY=24*60*60;function scalarField(expected,parse,editor={type:["string","number"]}){return zod__WEBPACK_IMPORTED_MODULE_1__.
L5J().transform((input,context)=>{const isScalar=typeof input==="string"||typeof input==="number"||typeof input==="boole\
an";const value=isScalar?parse(String(input).trim()):void 0;if(value!==void 0)return value;context.issues.push({code:"cu\
stom",input,message:`Expected ${expected}.`,params:{expected}});return zod__WEBPACK_IMPORTED_MODULE_2__.tm}).meta(editor)}
function forEditors({source,ignoreCase}){const plain=source.replaceAll("\\P{Cc}",String.raw`[^\x00-\x1f\x7f-\x9f]`);const inBothCases=part=>part.
startsWith("\\")?part:part+part.toUpperCase();if(!ignoreCase)return plain;return plain.replace(/\\.|\[[^\]]*\]|[a-z]/g,part=>part.
length===1?`[${inBothCases(part)}]`:part.replace(/\\.|[a-z](-[a-z])?/g,inBothCases))}const matching=(pattern,...otherTypes)=>({
type:otherTypes.length>0?["string",...otherTypes]:"string",pattern:forEditors(pattern)});const patternField=(expected,pattern,otherTypes=pattern.
test("1")?["number"]:[])=>scalarField(expected,text=>pattern.test(text)?text:void 0,matching(pattern,...otherTypes));const textField=patternField(
"one line of text",/^\P{Cc}{1,2048}$/u);const nameField=patternField("a name on one line, which does not start with a da\
sh",/^(?!-)\P{Cc}{1,255}$/u);const flagField=scalarField("true or false",text=>/^(true|yes|on)$/i.test(text)?true:/^(false|no|off)$/i.
test(text)?false:void 0,matching(/^(true|yes|on|false|no|off)$/i,"boolean"));const COUNT=/^[1-9]\d{0,5}$/;const AMOUNT=/^(?:(\d{1,6})|(100|\d{1,2}) ?%)$/;
const countField=scalarField("a whole number above zero",text=>COUNT.test(text)?Number(text):void 0,{...matching(COUNT,"\
integer"),minimum:1,maximum:999999});const amountField=scalarField("a count or a percentage, such as 2 or 25%",text=>{const[
,count,percent]=AMOUNT.exec(text)??[];if(percent)return`${Number(percent)}%`;return count?Number(count):void 0},{...matching(
AMOUNT,"integer"),minimum:0,maximum:999999});function secondsField(expected,least,most){const parse=text=>{const seconds=(0,
_util_duration_js__WEBPACK_IMPORTED_MODULE_3__.E)(text);return seconds!==void 0&&seconds>=least&&seconds<=most?seconds:void 0};
const withUnits=/^(\d+(\.\d+)? ?[dhmsDHMS][A-Za-z]* ?)+$/;const orZero={...matching(new RegExp(`^0$|${withUnits.source}`),
"integer"),minimum:0,maximum:0};return scalarField(expected,parse,least>0?matching(withUnits):orZero)}const durationField=secondsField(
"a duration with its unit, such as 90s or 1h30m, up to 90d",0,90*DAY);const timeoutField=secondsField("a duration with i\
ts unit, such as 90s or 1h30m, above zero and up to 14d",.001,14*DAY);function byMinor(valueField){return zod__WEBPACK_IMPORTED_MODULE_1__.
g1P(zod__WEBPACK_IMPORTED_MODULE_1__.YjP().meta({pattern:String.raw`^[vV]?1\.\d+$`}),valueField).transform((written,context)=>{
const values={};for(const[key,value]of Object.entries(written)){const version=(0,_model_version_js__WEBPACK_IMPORTED_MODULE_0__.
ot)(key);const refuse=message=>context.issues.push({code:"custom",input:key,path:[key],message});if(!version||version.full)
refuse('The key must be a minor version, such as "1.33".');else if(version.minor in values)refuse(`${version.minor} is l\
isted twice.`);else values[version.minor]=value}return values})}const argumentField=zod__WEBPACK_IMPORTED_MODULE_1__.KCZ(
[zod__WEBPACK_IMPORTED_MODULE_1__.YjP(),zod__WEBPACK_IMPORTED_MODULE_1__.aig(),zod__WEBPACK_IMPORTED_MODULE_1__.zMY()]).
transform(String).refine(text=>!text.includes("\0"),"An argument cannot hold a NUL character.");const argvField=zod__WEBPACK_IMPORTED_MODULE_1__.
YOg(argumentField,"Write the program and its arguments as a list, such as [./check.sh, --quick]: no shell is used.").refine(
([program])=>Boolean(program?.trim()),"The list must start with the program to run.").meta({minItems:1});const PATH_FORMAT="\
repository-path";const pathField=textField.meta({type:"string",format:PATH_FORMAT});const oneOrMore=(field,expected)=>zod__WEBPACK_IMPORTED_MODULE_1__.
KCZ([field.transform(value=>[value]),zod__WEBPACK_IMPORTED_MODULE_1__.YOg(field).min(1)],`Expected ${expected}, or a lis\
t of them.`)}),15937:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{IB:()=>wayFrom,LN:()=>Repository,fE:()=>Encrypted});var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
51455);var node_path__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(76760);var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
87656);var _util_encoding_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(54825);var _util_suggestions_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
10379);var _util_text_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(37775);var _confine_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(
93238);var _excerpt_js__WEBPACK_IMPORTED_MODULE_8__=__webpack_require__(36259);var _limits_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(
1272);const mebibytes=bytes=>`${bytes/2**20} MiB`;class Encrypted extends _model_errors_js__WEBPACK_IMPORTED_MODULE_2__.
dz{}const CIPHERS=[[/^.GITCRYPT/,"git-crypt"],[/^\s*\{\s*"data":\s*"ENC\[/,"SOPS"],[/^\$ANSIBLE_VAULT;/,"Ansible Vault"],
[/^U2FsdGVk/,"OpenSSL"],[/^-----BEGIN PGP MESSAGE/,"GnuPG"],[/^(age-encryption\.org\/|-----BEGIN AGE ENCRYPTED)/,"age"]];
function textOf(bytes,file){const start=Buffer.from(bytes.subarray(0,64)).toString("latin1");const[,tool]=CIPHERS.find(([
pattern])=>pattern.test(start))??[];if(tool){const message=`The file is encrypted with ${tool}. Keep the version in a fi\
le that is not.`;throw new Encrypted({message,at:{file}})}try{return(0,_util_encoding_js__WEBPACK_IMPORTED_MODULE_3__.g7)(
bytes)}catch(error){throw error instanceof _util_encoding_js__WEBPACK_IMPORTED_MODULE_3__.Ug?new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__.
dz({message:error.message,at:{file}}):error}}const wayFrom=(folder,path)=>(0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(
folder,path).split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep).join("/");class Repository{root;folder;cwd;source;used=new Set;#bytesRead=0;#pathsNamed=0;constructor(root,folder,cwd,source){
this.root=root;this.folder=folder;this.cwd=cwd;this.source=source}forSearch(){return new Repository(this.root,this.folder,
this.cwd,this.source)}shown(path){return wayFrom(this.cwd,path)||"."}async resolve(written){if(++this.#pathsNamed>_limits_js__WEBPACK_IMPORTED_MODULE_6__.
b.paths){throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__.dz(`The config names more than ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_7__.
U9)(_limits_js__WEBPACK_IMPORTED_MODULE_6__.b.paths,"path")}, which is the limit.`)}const portable=written.replaceAll("\\",
"/");if(portable.split("/").length>_limits_js__WEBPACK_IMPORTED_MODULE_6__.b.depth){throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__.
dz(`The path is more than ${_limits_js__WEBPACK_IMPORTED_MODULE_6__.b.depth} levels deep, which is the limit.`)}const path=(0,
node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(this.folder,portable);await this.#confine(path,(0,_excerpt_js__WEBPACK_IMPORTED_MODULE_8__.
Kb)(written));return path}async read(path,mostBytes=_limits_js__WEBPACK_IMPORTED_MODULE_6__.b.bytes){const bytes=await this.#existing(
path,mostBytes);const file=this.shown(path);this.used.add(file);if(!this.source)this.used.add(this.shown(await this.#followed(
path)));return{file,text:textOf(bytes,file),onRepeat:length=>{this.#countRead(length)}}}async mustExist(path){await this.#existing(
path)}async list(folder){if(await this.#whyRefused(folder))return[];const names=this.source?this.source.list(wayFrom(this.
root,folder)):(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readdir)(folder).catch(()=>[]);return(await names).toSorted()}async#existing(path,mostBytes=_limits_js__WEBPACK_IMPORTED_MODULE_6__.
b.bytes){const name=(0,_util_text_js__WEBPACK_IMPORTED_MODULE_7__.aY)(this.shown(path));await this.#confine(path,name);const bytes=await(this.
source?this.source.read(wayFrom(this.root,path)):this.#fromDisk(path,mostBytes));if(!bytes){const neighbours=(await this.
list((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path))).filter(other=>(0,node_path__WEBPACK_IMPORTED_MODULE_1__.
join)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path),other)!==path);const advice=(0,_util_suggestions_js__WEBPACK_IMPORTED_MODULE_4__.
a)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path),neighbours)||" Correct the path, or add the file.";throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__.
dz(`There is no file ${name}.${advice}`)}this.#checkSize(path,bytes.length,mostBytes);this.#countRead(Math.min(bytes.length,
_limits_js__WEBPACK_IMPORTED_MODULE_6__.b.bytes));return bytes}async#fromDisk(path,mostBytes){const refusal=reason=>new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__.
dz(`${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_7__.aY)(this.shown(path))} ${reason}`);const found=await(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.
stat)(path).catch(()=>void 0);if(!found)return void 0;if(found.isDirectory())throw refusal("is a folder. Name a file in \
it.");if(!found.isFile())throw refusal("is a pipe or a device. Name an ordinary file.");this.#checkSize(path,found.size,
mostBytes);return(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(path).catch(error=>{const cause=error.code??
"unknown error";throw refusal(`cannot be read (${cause}). Check its permissions.`)})}async#followed(path){return(0,node_path__WEBPACK_IMPORTED_MODULE_1__.
join)(this.root,(0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(await(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.
realpath)(this.root),await(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.realpath)(path)))}#checkSize(path,bytes,most){
if(bytes<=most)return;throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__.dz(`${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_7__.
aY)(this.shown(path))} is larger than ${mebibytes(most)}, which is the limit.`)}#countRead(bytes){this.#bytesRead+=bytes;
if(this.#bytesRead<=_limits_js__WEBPACK_IMPORTED_MODULE_6__.b.totalBytes)return;throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__.
dz(`The config and the files that it names, with their aliases expanded, add up to more than ${mebibytes(_limits_js__WEBPACK_IMPORTED_MODULE_6__.
b.totalBytes)}, which is the limit.`)}async#confine(path,name){const reason=await this.#whyRefused(path);if(reason)throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__.
dz(`The path ${name} ${reason}. Name one among the repository's own files.`)}async#whyRefused(path){return(0,_confine_js__WEBPACK_IMPORTED_MODULE_5__.
RN)(this.root,path)??(this.source?void 0:(0,_confine_js__WEBPACK_IMPORTED_MODULE_5__.AH)(this.root,path))}}}),1272:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{b:()=>LIMITS});const LIMITS={bytes:2*1024*1024,planBytes:64*1024*1024,totalBytes:16*
1024*1024,paths:2e3,depth:100,values:1e5,configValues:2e4,tokensPerValue:10,terraformFiles:500,sourceEntries:1e3,diagnostics:50}}),
27440:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{I:()=>kindOf,Vb:()=>nameOf,aV:()=>missingKey,g3:()=>preferNamed,iZ:()=>objectsOf,l7:()=>withListItems,sW:()=>otherName});
var _util_collections_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(9323);var _util_text_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
37775);var _excerpt_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(36259);var _yaml_tree_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
13638);const kindOf=object=>(0,_yaml_tree_js__WEBPACK_IMPORTED_MODULE_0__.$6)(object,"kind")??"";const nameOf=object=>(0,
_yaml_tree_js__WEBPACK_IMPORTED_MODULE_0__.$6)(object,"metadata","name");const withListItems=documents=>documents.flatMap(
document=>[document,...(0,_yaml_tree_js__WEBPACK_IMPORTED_MODULE_0__.Ct)(document),...(0,_yaml_tree_js__WEBPACK_IMPORTED_MODULE_0__.
Ct)(document,"items")]);function objectsOf(documents,group,...kinds){return withListItems(documents).filter(object=>(0,_yaml_tree_js__WEBPACK_IMPORTED_MODULE_0__.
$6)(object,"apiVersion")?.startsWith(`${group}/`)).filter(object=>kinds.length===0||kinds.includes(kindOf(object)))}function preferNamed(clusters,name,named){
return(0,_util_collections_js__WEBPACK_IMPORTED_MODULE_1__.vb)(clusters,cluster=>name!==void 0&&named(cluster)===name)}function otherName(name,cluster,at){
if(!name||!cluster||name===cluster||_excerpt_js__WEBPACK_IMPORTED_MODULE_2__.Kx.test(name))return[];const message=`This \
is not the cluster ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_3__.aY)(cluster)}, but it gives that cluster's version. C\
heck \`cluster\` and \`version.from\`.`;return[{message,at}]}function missingKey(object,tool,path){return{message:`This ${tool}\
 file has no ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_3__.aY)(path.join("."))}, so it does not say which version the \
cluster runs. Add it.`,at:(0,_yaml_tree_js__WEBPACK_IMPORTED_MODULE_0__.pA)(object,path).at}}}),80942:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{G9:()=>settle,Z9:()=>unquotedWarnings,uS:()=>versionWithin});var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
87656);var _model_version_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(9551);var _util_collections_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
9323);var _util_text_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(37775);var _excerpt_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
36259);function settle(items,subject,advice="Make them agree."){const stated=items.map(stateOf);const first=stated.find(
({full})=>full)??stated[0];const other=stated.find(({minor,full})=>minor!==first?.minor||full&&full!==first.full);if(!first||
!other)return first;const{file,line}=first.at;const place=line===void 0?`in ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__.
aY)(file)}`:`at ${file===other.at.file?"":`${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__.aY)(file)}, `}line ${line}`;throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__.
dz({message:`There are two versions for ${subject}: ${other.full??other.minor} here, and ${first.full??first.minor} ${place}\
. ${advice}`,at:other.at})}const MENTION=/(?<![\d.]|[a-uw-z])1\.[1-9]\d(\.\d{1,4}(-(alpha|beta|rc)\.\d+)?)?(?!\.?\d)/gi;
function versionWithin(item){if(item.kind!=="scalar"||_excerpt_js__WEBPACK_IMPORTED_MODULE_3__.Kx.test(item.text))return item;
const text=item.text.trim();const[,part=""]=/^\w+:\/\/[^/\s]*([^\s?#]*)/.exec(text)??/^[^\s@]+:([\w.+-]+)(@\w+:\w+)?$/.exec(
text)??[];const[version,other]=(0,_util_collections_js__WEBPACK_IMPORTED_MODULE_4__.Am)(part.match(MENTION)??[]);return version&&
!other?{...item,text:version,bare:false}:item}function stateOf(item){const version=item.kind==="scalar"?(0,_model_version_js__WEBPACK_IMPORTED_MODULE_1__.
ot)(item.text):void 0;if(version)return{...version,at:item.at};throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__.dz(
{message:whyNoVersion(item),at:item.at})}function whyNoVersion(item){if(item.kind!=="scalar")return`Expected a Kubernete\
s version here, such as "1.34", but found a ${item.kind}.`;const text=item.text.trim();if(/^(ENC\[|\$ANSIBLE_VAULT;)/.test(
text))return"The version is encrypted. Keep it in plain text: it is no secret.";const[placeholder]=_excerpt_js__WEBPACK_IMPORTED_MODULE_3__.
Kx.exec(text)??[];if(placeholder){const isNamed=text===placeholder&&/^\$?\{|^\$[A-Z_]+$/.test(text);const name=isNamed?`\
the placeholder ${(0,_excerpt_js__WEBPACK_IMPORTED_MODULE_3__.Kb)(text)}`:"a placeholder";return`The version is ${name},\
 so this file is a template. Point \`version.from\` at the rendered file, or write the version in the config.`}if(/^(latest|default|auto|stable)(-1(\.\d+)?)?$/i.
test(text)){return`${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__.aY)(text)} means another version from one day to the \
next. Write the version itself, such as "1.34".`}const value=/^\W{0,3}v?\d{1,3}([.,]([\dx*]{1,3})){0,3}\W{0,3}$/i.test(text)?
(0,_excerpt_js__WEBPACK_IMPORTED_MODULE_3__.Kb)(text):"This";return`${value} is not a Kubernetes version, such as "1.34"\
 or 1.34.2.${(0,_excerpt_js__WEBPACK_IMPORTED_MODULE_3__.nv)(text)}`}function unquotedWarnings(items){return(0,_util_collections_js__WEBPACK_IMPORTED_MODULE_4__.
Am)(items).flatMap(item=>{if(item.kind!=="scalar"||!item.bare||!/^1\.\d+0$/.test(item.text))return[];const message=`Put ${item.
text} in quotes. Skewless reads it as ${item.text}, but the tool that owns this file sees the number ${Number(item.text)}\
.`;return[{message,at:item.at}]})}}),22068:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{h:()=>parseYaml});var dist=__webpack_require__(38815);var errors=__webpack_require__(
87656);var util_text=__webpack_require__(37775);var limits=__webpack_require__(1272);var templates=__webpack_require__(74791);
;const TOO_DEEP=`The file is nested more than ${limits.b.depth} levels deep, which is the limit.`;const refusal=(message,at)=>new errors.
dz({message,at});class TreeBuilder{source;locate;options;#anchors=new Map;#values=0;#deepest=0;#repeated=0;constructor(source,locate,options){
this.source=source;this.locate=locate;this.options=options}document(contents){this.#anchors.clear();return this.#item(contents,
0)}#item(node,depth){const[start,end]=node.range;const at=this.locate(start);if((0,dist.Vj)(node))return this.#alias(node.
source,depth,at);if(!this.options.template&&/^!./.test(node.tag??"")){throw refusal("This value has a tag, and tags are \
not evaluated. Write the value itself, or quote it.",at)}const before={values:this.#values,deepest:this.#deepest,repeated:this.#repeated};
this.#deepest=depth;this.#count(1,depth,at);const item=(0,dist.jn)(node)?this.#scalar(node,at):(0,dist.jh)(node)?{kind:"\
mapping",at,entries:this.#entries(node.items,depth+1)}:{kind:"list",at,items:node.items.map(each=>this.#item(each,depth+
1))};if(node.anchor){this.#anchors.set(node.anchor,{item,values:this.#values-before.values,depth:this.#deepest-depth,length:end-
start+this.#repeated-before.repeated})}this.#deepest=Math.max(this.#deepest,before.deepest);return item}#alias(name,depth,at){
const anchored=this.#anchors.get(name);if(!anchored){throw refusal("No anchor of this name ends before this alias in its\
 document. If it is text, quote it.",at)}this.#count(anchored.values,depth+anchored.depth,at);this.#repeated+=anchored.length;
try{this.source.onRepeat?.(anchored.length)}catch(error){throw refusal((0,errors.bD)(error),at)}return anchored.item}#count(values,depth,at){
const{mostValues}=this.options;this.#values+=values;this.#deepest=Math.max(this.#deepest,depth);if(this.#values>mostValues){
const most=(0,util_text.U9)(mostValues,"value");throw refusal(`The file holds more than ${most} once its aliases are exp\
anded, which is the limit.`,at)}if(depth>limits.b.depth)throw refusal(TOO_DEEP,at)}#scalar({value,range,type,tag},at){const text=(0,
templates.gy)(String(value),this.source.text.slice(range[0],range[1]));return{kind:"scalar",at,text,bare:type==="PLAIN"&&
!tag}}#entries(pairs,depth){const own=[];const merged=[];for(const pair of pairs){const key=this.#item(pair.key,depth);if(key.
kind!=="scalar")throw refusal("A key must be text, not a list or a mapping. If these braces or brackets are text, quote \
them.",key.at);const item=pair.value?this.#item(pair.value,depth):{...key,text:"",bare:true};if(key.bare&&key.text==="<<")
merged.push(item);else own.push({key:key.text,at:key.at,item})}const taken=new Set(own.map(({key})=>key));const inherited=merged.
flatMap(item=>item.kind==="list"?item.items:[item]).flatMap(item=>{if(item.kind!=="mapping")throw refusal("`<<` can only\
 merge mappings. Give it an alias of one.",item.at);const fresh=item.entries.filter(({key})=>!taken.has(key));for(const{
key}of fresh)taken.add(key);return fresh});return[...inherited,...own]}}var syntax=__webpack_require__(30413);var tree=__webpack_require__(
13638);;function parseYaml(source,{template=false,mostValues=limits.b.values}={}){const{file}=source;const text=template?
(0,templates.pL)(source.text):source.text;const lines=new dist.HN;const locate=offset=>{const{line,col}=lines.linePos(offset);
return{file,line,column:col}};const composer=new dist.Dk({schema:"failsafe",uniqueKeys:false,merge:false});const tokens=tokenize(
template?(0,templates.kD)(text):text,lines,locate,mostValues);const documents=[...composer.compose(tokens,true,text.length)];
const error=documents.find(({errors:errors2})=>errors2.length>0)?.errors[0];if(error){const at=locate(error.pos[0]);throw new errors.
dz({message:(0,syntax.h)(error,text.split("\n")[(at.line??1)-1]??"",text),at})}const builder=new TreeBuilder({...source,
text},locate,{template,mostValues});return documents.flatMap(({contents})=>contents?[builder.document(contents)]:[]).filter(
item=>!(0,tree.Im)(item))}function*tokenize(text,lines,locate,mostValues){const parser=new dist.iX(lines.addNewLine);lines.
addNewLine(0);const mostTokens=mostValues*limits.b.tokensPerValue;const refuse=message=>new errors.dz({message,at:locate(
parser.offset)});let tokens=0;for(const lexeme of new dist.JG().lex(text)){for(const token of parser.next(lexeme)){yield token;
if(token.type==="error")return}if(lexeme.includes("�")&&!lexeme.startsWith("#"))throw refuse("This line has a characte\
r that is not UTF-8. Save the file as UTF-8.");if(++tokens>mostTokens)throw refuse(`The file has more than ${(0,util_text.
U9)(mostTokens,"YAML token")}, which is the limit.`);if(parser.stack.length>limits.b.depth+2)throw refuse(TOO_DEEP)}yield*parser.
end()}}),30413:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{h:()=>explainSyntax,z:()=>COMMENT_IN_JSON});var _excerpt_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(36259);const COMMENT_IN_JSON="\
JSON cannot hold a comment. Remove it.";const MISALIGNED=["BAD_INDENT","BLOCK_AS_IMPLICIT_KEY","MULTILINE_IMPLICIT_KEY"];
function explainSyntax(error,line,text){if(/^(<{7}|>{7}) /m.test(text))return"The file has the markers of a merge confli\
ct. Resolve it.";if(text.trimStart().startsWith("```"))return"The file is wrapped in a Markdown code fence. Remove the l\
ines of backticks.";if(/^\s*\/[/*]/.test(line)&&/^\s*\{/m.test(text))return COMMENT_IN_JSON;if(error.code==="TAB_AS_INDE\
NT"||/^ *\t/.test(line)){return"This line is indented with a tab, which YAML does not allow. Use spaces."}const cause=(0,
_excerpt_js__WEBPACK_IMPORTED_MODULE_0__.nv)(line)||slipIn(line);if(cause)return`This line is not valid YAML.${cause}`;const[
reason=""]=error.message.split(/:\s|\n| \\/);const suspects=MISALIGNED.includes(error.code)?"indentation":"quotes and br\
ackets";return`This is not valid YAML: ${reason.slice(0,100)}. Check the ${suspects} of this line and those beside it.`}
function slipIn(line){if(/^\s*\/[/*]/.test(line))return" A comment starts with `#`.";if(/^\s*(- )?[\w.-]+:[^\s/]/.test(line))
return" A colon needs a space after it.";if(_excerpt_js__WEBPACK_IMPORTED_MODULE_0__.Kx.test(line))return" If the file i\
s a template, render it first.";if(/\{\w+\}/.test(line))return" Inside braces or brackets, a value with `{version}` in i\
t needs quotes.";return""}}),74791:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{gy:()=>unmask,kD:()=>maskActions,pL:()=>withoutControlLines});const ACTION=/\{\{[^{}\n]{0,500}\}\}|\{%[^{}\n]{0,500}%\}/g;
const MASK="";const FILLER="";const MASKED=/\uE000\uE001*/g;function withoutControlLines(text){const isControl=line=>line.
includes("{")&&line.replace(ACTION,"").trim()==="";return text.split("\n").map(line=>isControl(line)?"":line).join("\n")}
const maskActions=text=>text.replace(ACTION,({length})=>MASK.padEnd(length,FILLER));function unmask(value,source){if(!value.
includes(MASK))return value;const actions=source.matchAll(ACTION);return value.replace(MASKED,()=>actions.next().value?.[0]??
"")}}),13638:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{$6:()=>textAt,Ct:()=>itemsAt,Im:()=>isEmpty,JW:()=>findAll,Mc:()=>entriesOf,OY:()=>toData,pA:()=>nearest});const isEmpty=item=>item.
kind==="scalar"&&item.bare&&/^(|~|null|Null|NULL)$/.test(item.text);function entriesOf(item){if(item?.kind==="list")return item.
items.map((each,index)=>({key:String(index),at:each.at,item:each}));return item?.kind==="mapping"?item.entries:[]}function findAll(item,...path){
const step=(items,key)=>items.flatMap(each=>entriesOf(each).flatMap(entry=>entry.key===String(key)?[entry.item]:[]));return path.
reduce(step,[item]).filter(found=>!isEmpty(found))}function textAt(item,...path){const[found]=findAll(item,...path);return found?.
kind==="scalar"?found.text.trim():void 0}const itemsAt=(item,...path)=>findAll(item,...path).flatMap(found=>found.kind===
"list"?found.items:[]);function entryOf(item,key){if(item.kind!=="list")return entriesOf(item).findLast(entry=>entry.key===
key);const found=item.items[Number(key)];return found&&{key,at:found.at,item:found}}function nearest(item,path){let reached={
key:"",at:item.at,item};for(const[steps,key]of path.entries()){const next=entryOf(reached.item,String(key));if(!next)return{
...reached,exact:false,steps};reached=next}return{...reached,exact:true,steps:path.length}}function toData(item,numbers){
if(item.kind==="list")return item.items.map(each=>toData(each,numbers));if(item.kind==="mapping")return Object.fromEntries(
item.entries.map(({key,item:item2})=>[key,toData(item2,numbers)]));if(!item.bare)return item.text;if(isEmpty(item))return null;
if(item.text==="true"||item.text==="false")return item.text==="true";return numbers==="whole"&&/^(0|-?[1-9]\d{0,14})$/.test(
item.text)?Number(item.text):item.text}}),16517:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{hq:()=>LISTED_CRDS,xS:()=>factsOf,qi:()=>isBuiltIn,aY:()=>isDescribed,ak:()=>loadCatalog,
Fz:()=>mayGoByChart,Pv:()=>undescribed});var errors=__webpack_require__(87656);var collections=__webpack_require__(9323);
var util_text=__webpack_require__(37775);;const CNI=[{name:"cilium",source:["https://docs.cilium.io/en/stable/network/ku\
bernetes/compatibility/","https://docs.cilium.io/en/stable/operations/upgrade/","https://github.com/cilium/charts"],date:"\
2026-11-01",images:["cilium/cilium","cilium/cilium-distroless"],labels:["cilium-agent"],components:["cilium-envoy","cili\
um/operator","cilium/operator-generic","cilium/operator-aws","cilium/operator-azure","cilium/startup-script","clustermes\
h-apiserver","hubble-relay","hubble-ui"],apiGroups:["cilium.io"],kubernetes:[{versions:"1.15",min:"1.16",tested:["1.26",
"1.29"]},{versions:"1.16",min:"1.21",tested:["1.27","1.30"]},{versions:"1.17",min:"1.21",tested:["1.29","1.32"]},{versions:"\
1.18",min:"1.21",tested:["1.30","1.33"]},{versions:"1.19",min:"1.21",tested:["1.32","1.35"]},{versions:"1.20",min:"1.21",
tested:["1.33","1.36"]}],releases:["1.13.18","1.14.19","1.15.19","1.16.19","1.17.18","1.18.12","1.19.6","1.20.0"],maxMinorsPerStep:1,
helm:{chart:"cilium",repository:"https://helm.cilium.io"}},{name:"calico",source:"https://docs.tigera.io/calico/latest/g\
etting-started/kubernetes/requirements",date:"2026-08-21",images:["calico/node","hardened-calico"],labels:["calico-node"],
components:["tigera/operator","calico/operator","calico/typha","calico/kube-controllers","calico/apiserver","calico/csi",
"calico/node-windows","calico/goldmane","calico/whisker"],apiGroups:["projectcalico.org","operator.tigera.io"],kubernetes:[
{versions:"3.24",min:"1.16",tested:["1.22","1.25"]},{versions:"3.25",min:"1.16",tested:["1.23","1.28"]},{versions:"3.26",
min:"1.21",tested:["1.24","1.28"]},{versions:"3.27",min:"1.21",tested:["1.27","1.29"]},{versions:"3.28",min:"1.21",tested:[
"1.27","1.30"]},{versions:"3.29",min:"1.21",tested:["1.29","1.32"]},{versions:"3.30",min:"1.21",tested:["1.31","1.35"]},
{versions:"3.31",min:"1.21",tested:["1.32","1.35"]},{versions:"3.32",min:"1.21",tested:["1.34","1.36"]}],releases:["3.25\
.2","3.26.5","3.27.5","3.28.5","3.29.7","3.30.7","3.31.7","3.32.1"]}];;const TOPICS_AND_USERS={KafkaTopic:"kafkatopics",
KafkaUser:"kafkausers"};const STRIMZI_V1={removedIn:"1.0.0",replacement:"kafka.strimzi.io/v1"};const DATA=[{name:"strimz\
i",source:["https://strimzi.io/downloads/","https://github.com/strimzi/strimzi-kafka-operator/blob/main/CHANGELOG.md"],date:"\
2026-08-22",images:["strimzi/operator"],labels:["strimzi-cluster-operator"],components:["strimzi/drain-cleaner"],apiGroups:[
"strimzi.io"],kubernetes:[{versions:"0.32",min:"1.19",tested:["1.19","1.25"]},{versions:"0.33 - 0.34",min:"1.19",tested:[
"1.19","1.26"]},{versions:"0.35",min:"1.19",tested:["1.19","1.27"]},{versions:"0.36",min:"1.21",tested:["1.21","1.27"]},
{versions:"0.37 - 0.38",min:"1.21",tested:["1.21","1.28"]},{versions:"0.39",min:"1.21",tested:["1.21","1.29"]},{versions:"\
0.40",min:"1.23",tested:["1.23","1.29"]},{versions:"0.41 - 0.42",min:"1.23",tested:["1.23","1.30"]},{versions:"0.43",min:"\
1.23",tested:["1.23","1.31"]},{versions:"0.44.0 - 0.45.0",min:"1.25",tested:["1.25","1.31"]},{versions:"0.45.1",min:"1.2\
5",tested:["1.25","1.33"]},{versions:"~0.45.2",min:"1.25",tested:["1.25","1.35"]},{versions:"0.46 - 0.47",min:"1.25",tested:[
"1.25","1.33"]},{versions:"0.48 - 0.49",min:"1.27",tested:["1.27","1.34"]},{versions:"0.50",min:"1.27",tested:["1.27","1\
.35"]},{versions:"0.51",min:"1.30",tested:["1.30","1.35"]},{versions:"1.0 - 1.2",min:"1.30",tested:["1.30","1.36"]}],breaks:[
{versions:"<0.45.1",from:"1.33",reason:"it cannot parse the API server’s `/version`, and so does not start",source:"ht\
tps://github.com/strimzi/strimzi-kafka-operator/issues/11386"}],releases:["0.40.0","0.41.0","0.42.0","0.43.0","0.44.0","\
0.45.2","0.46.1","0.47.0","0.48.0","0.49.1","0.50.1","0.51.0","1.0.1","1.1.0","1.2.0"],gates:[{at:"0.46.0",requires:[{check:"\
confirmed",id:"kraft",task:"Migrate every Kafka cluster from ZooKeeper to KRaft."}]},{at:"1.0.0",from:">=0.49.0",reason:"\
only those serve both the `v1beta2` and the `v1` API"}],removedApis:[{apiVersion:"kafka.strimzi.io/v1alpha1",kinds:TOPICS_AND_USERS,
...STRIMZI_V1},{apiVersion:"kafka.strimzi.io/v1beta1",kinds:TOPICS_AND_USERS,...STRIMZI_V1},{apiVersion:"kafka.strimzi.i\
o/v1beta2",kinds:{...TOPICS_AND_USERS,Kafka:"kafkas",KafkaBridge:"kafkabridges",KafkaConnect:"kafkaconnects",KafkaConnector:"\
kafkaconnectors",KafkaMirrorMaker2:"kafkamirrormaker2s",KafkaNodePool:"kafkanodepools",KafkaRebalance:"kafkarebalances"},
...STRIMZI_V1},{apiVersion:"core.strimzi.io/v1beta2",kinds:{StrimziPodSet:"strimzipodsets"},removedIn:"1.0.0",replacement:"\
core.strimzi.io/v1"}]},{name:"cloudnative-pg",source:"https://github.com/cloudnative-pg/cloudnative-pg/blob/main/docs/sr\
c/supported_releases.md",date:"2026-08-21",images:["cloudnative-pg/cloudnative-pg"],labels:["cnpg-controller-manager"],apiGroups:[
"postgresql.cnpg.io"],kubernetes:[{versions:"1.18",min:"1.23",max:"1.27"},{versions:"1.19",min:"1.23",max:"1.26"},{versions:"\
1.20",min:"1.24",max:"1.27"},{versions:"1.21",min:"1.25",max:"1.28"},{versions:"1.22",min:"1.26",max:"1.28"},{versions:"\
1.23",min:"1.27",max:"1.29"},{versions:"1.24",min:"1.28",max:"1.31"},{versions:"1.25",min:"1.29",max:"1.32",tested:["1.2\
9","1.33"]},{versions:"1.26",min:"1.30",max:"1.33",tested:["1.29","1.33"]},{versions:"1.27",min:"1.31",max:"1.33",tested:[
"1.29","1.33"]},{versions:"1.28",min:"1.32",max:"1.35",tested:["1.29","1.35"]},{versions:"1.29",min:"1.33",max:"1.35",tested:[
"1.31","1.36"]},{versions:"1.30",min:"1.34",max:"1.36",tested:["1.30","1.36"]}],releases:["1.22.5","1.23.6","1.24.4","1.\
25.4","1.26.3","1.27.4","1.28.4","1.29.2","1.30.0"]},{name:"eck-operator",source:"https://github.com/elastic/cloud-on-k8\
s#readme",date:"2026-08-21",images:["eck/eck-operator","eck/eck-operator-ubi","eck/eck-operator-fips","elastic/eck-opera\
tor"],labels:["elastic-operator"],apiGroups:["k8s.elastic.co"],kubernetes:[{versions:"2.5 - 2.6",min:"1.21",max:"1.25"},
{versions:"2.7",min:"1.22",max:"1.26"},{versions:"2.8 - 2.9",min:"1.24",max:"1.27"},{versions:"2.10",min:"1.24",max:"1.2\
8"},{versions:"2.11 - 2.12",min:"1.25",max:"1.29"},{versions:"2.13 - 2.14",min:"1.26",max:"1.30"},{versions:"2.15.0 - 2.\
16.0",min:"1.27",max:"1.31"},{versions:"~2.16.1",min:"1.27",max:"1.32"},{versions:"3.0",min:"1.28",max:"1.32"},{versions:"\
3.1",min:"1.29",max:"1.33"},{versions:"3.2",min:"1.30",max:"1.34"},{versions:"3.3.0 - 3.4.0",min:"1.31",max:"1.35"},{versions:"\
~3.4.1",min:"1.31",max:"1.36"},{versions:"3.5",min:"1.32",max:"1.36"}],releases:["2.12.1","2.13.0","2.14.0","2.15.0","2.\
16.1","3.0.0","3.1.0","3.2.0","3.3.2","3.4.1","3.5.0"]},{name:"longhorn",source:["https://longhorn.io/docs/latest/best-p\
ractices/#kubernetes-version","https://longhorn.io/docs/latest/deploy/upgrade/"],date:"2026-08-19",images:["longhornio/l\
onghorn-manager"],labels:["longhorn-manager"],components:["longhornio/longhorn-engine","longhornio/longhorn-ui"],apiGroups:[
"longhorn.io"],kubernetes:[{versions:"<1.4.0",min:"1.18",max:"1.24"},{versions:"1.4 - 1.5",min:"1.21"},{versions:"1.6.0 \
- 1.6.3",min:"1.21",tested:["1.26","1.28"]},{versions:"~1.6.4",min:"1.21",tested:["1.29","1.31"]},{versions:"1.7.0",min:"\
1.21",tested:["1.26","1.28"]},{versions:"1.7.1 - 1.7.2",min:"1.21",tested:["1.27","1.30"]},{versions:"~1.7.3",min:"1.21",
tested:["1.30","1.32"]},{versions:"1.8.0",min:"1.25",tested:["1.29","1.31"]},{versions:"1.8.1",min:"1.25",tested:["1.30",
"1.32"]},{versions:"~1.8.2",min:"1.25",tested:["1.31","1.33"]},{versions:"1.9 - 1.10",min:"1.25",tested:["1.30","1.33"]},
{versions:"1.11.0 - 1.11.2",min:"1.25",tested:["1.32","1.35"]},{versions:"~1.11.3",min:"1.25",tested:["1.34","1.36"]},{versions:"\
1.12",min:"1.25",tested:["1.33","1.36"]}],releases:["1.4.4","1.5.5","1.6.4","1.7.3","1.8.2","1.9.2","1.10.2","1.11.2","1\
.12.1"],maxMinorsPerStep:1,removedApis:[{apiVersion:"longhorn.io/v1beta1",kinds:{BackingImage:"backingimages",BackingImageDataSource:"\
backingimagedatasources",BackingImageManager:"backingimagemanagers",Backup:"backups",BackupTarget:"backuptargets",BackupVolume:"\
backupvolumes",Engine:"engines",EngineImage:"engineimages",InstanceManager:"instancemanagers",Node:"nodes",RecurringJob:"\
recurringjobs",Replica:"replicas",Setting:"settings",ShareManager:"sharemanagers",Volume:"volumes"},removedIn:"1.10.0",replacement:"\
longhorn.io/v1beta2"}]},{name:"rook-ceph",source:["https://rook.io/docs/rook/latest-release/Getting-Started/Prerequisite\
s/prerequisites/","https://rook.io/docs/rook/latest-release/Upgrade/rook-upgrade/"],date:"2026-08-21",images:["rook/ceph"],
labels:["rook-ceph-operator"],components:["cephcsi/cephcsi"],apiGroups:["rook.io","csi.ceph.io","objectbucket.io"],kubernetes:[
{versions:"1.13",min:"1.23",max:"1.29"},{versions:"1.14",min:"1.25",max:"1.30"},{versions:"1.15",min:"1.26",max:"1.31"},
{versions:"1.16",min:"1.27",max:"1.32"},{versions:"1.17",min:"1.28",max:"1.33"},{versions:"1.18",min:"1.29",max:"1.34"},
{versions:"1.19",min:"1.30",max:"1.35"},{versions:"1.20",min:"1.31",max:"1.36"}],releases:["1.13.10","1.14.12","1.15.9",
"1.16.9","1.17.9","1.18.11","1.19.10","1.20.6"],maxMinorsPerStep:1}];;const NODE_POOLS="nodepools.karpenter.sh";const NODE_CLAIMS="\
nodeclaims.karpenter.sh";const CRDS=[NODE_POOLS,NODE_CLAIMS,"ec2nodeclasses.karpenter.k8s.aws"];const CONVERTING="~0.33.\
12 || ~0.34.13 || ~0.35.12 || ~0.36.9 || ~0.37.7";const WITH_WEBHOOK="<0.33.0 || ~0.33.8 || ~0.34.9 || ~0.35.8 || ~0.36.\
5 || ~0.37.3 || 1.0";const iam=(line,change)=>({check:"confirmed",id:`iam-${line}`,task:`Change the controller’s IAM pol\
icy: ${change}.`});const classReference=(...parent)=>["group","kind"].map(field=>[...parent,"nodeClassRef",field]);const KARPENTER={
name:"karpenter",source:["https://karpenter.sh/docs/upgrading/compatibility/","https://karpenter.sh/docs/upgrading/upgra\
de-guide/","https://karpenter.sh/v1.0/upgrading/v1-migration/","https://karpenter.sh/v1.0/upgrading/v1beta1-migration/"],
date:"2026-12-25",images:["karpenter/controller"],apiGroups:["karpenter.sh","karpenter.k8s.aws"],kubernetes:[{versions:"\
0.21 - 0.24",min:"1.21",max:"1.24"},{versions:"0.25 - 0.27",min:"1.21",max:"1.25"},{versions:"0.28 - 0.30",min:"1.23",max:"\
1.27"},{versions:"0.31 - 0.33",min:"1.23",max:"1.28"},{versions:"0.34 - 0.36",min:"1.23",max:"1.29"},{versions:"0.37",min:"\
1.23",max:"1.30"},{versions:"1.0.0 - 1.0.4",min:"1.25",max:"1.30"},{versions:"1.0.5 - 1.1",min:"1.25",max:"1.31"},{versions:"\
1.2 - 1.4",min:"1.25",max:"1.32"},{versions:"1.5",min:"1.26",max:"1.33"},{versions:"1.6 - 1.8",min:"1.26",max:"1.34"},{versions:"\
1.9 - 1.12",min:"1.26",max:"1.35"},{versions:"1.13 - 1.14",min:"1.26",max:"1.36"},{versions:"1.15",min:"1.26",max:"1.37"}],
releases:["0.27.8","0.31.5","0.32.10","0.33.12","0.34.13","0.35.12","0.36.9","0.37.7","1.0.11","1.1.10","1.2.8","1.3.8",
"1.4.4","1.5.8","1.6.8","1.7.6","1.8.8","1.9.2","1.10.2","1.11.3","1.12.2","1.13.1","1.14.1","1.15.0"],avoid:[{versions:"\
1.8.4",reason:"it may fail to schedule pods that have topology spread constraints"}],gates:[{at:"0.32.0",from:"~0.31.4",
reason:"those are the only releases that 0.32 can go back to",requires:[iam("0.32","let it create, tag, read and delete \
instance profiles, and add and remove their roles")]},{at:"0.33.0",from:"0.32",reason:"it is the only line that serves b\
oth the alpha and the `v1beta1` APIs",requires:[{check:"no-objects",id:"alpha-objects",crds:["provisioners.karpenter.sh",
"machines.karpenter.sh","awsnodetemplates.karpenter.k8s.aws"],task:"On 0.32, convert each Provisioner and AWSNodeTemplat\
e with `karpenter-convert`, roll the nodes until no Machine is left, and delete the alpha objects."},iam("0.33","allow `\
ec2:CreateTags` on Spot instance requests")]},{at:"1.0.0",from:CONVERTING,reason:"they have the conversion webhooks, and\
 are the only releases that 1.0 can go back to",requires:[iam("1.0","scope it by the `eks:eks-cluster-name` tag, as the \
v1 policy does")]},{at:"1.1.0",from:"1.0",reason:"it is the last line that can read `v1beta1` objects",requires:[{check:"\
stored-versions",id:"stored-v1",crds:CRDS,only:["v1"],migratedBy:"~1.0.6"},{check:"no-objects",id:"pool-class-reference",
crds:[NODE_POOLS],without:classReference("spec","template","spec"),task:"Set `nodeClassRef.group` and `nodeClassRef.kind\
` on every NodePool."},{check:"no-objects",id:"claim-class-reference",crds:[NODE_CLAIMS],without:classReference("spec"),
task:"Replace the nodes whose NodeClaim lacks `nodeClassRef.group` or `nodeClassRef.kind`."},{check:"no-objects",id:"kub\
elet-settings",crds:[NODE_POOLS],with:["metadata","annotations","compatibility.karpenter.sh/v1beta1-kubelet-conversion"],
task:"On 1.0, move kubelet settings from each NodePool to its EC2NodeClass, and remove the annotation `compatibility.kar\
penter.sh/v1beta1-kubelet-conversion`."}]},{at:"1.7.0",requires:[iam("1.7","allow `iam:ListInstanceProfiles`")]},{at:"1.\
12.0",requires:[iam("1.12","allow `ec2:DescribeInstanceStatus`")]}],removedApis:[{apiVersion:"karpenter.sh/v1alpha5",kinds:{
Provisioner:"provisioners"},removedIn:"0.33.0"},{apiVersion:"karpenter.k8s.aws/v1alpha1",kinds:{AWSNodeTemplate:"awsnode\
templates"},removedIn:"0.33.0"},{apiVersion:"karpenter.sh/v1beta1",kinds:{NodePool:"nodepools",NodeClaim:"nodeclaims"},removedIn:"\
1.1.0",replacement:"karpenter.sh/v1"},{apiVersion:"karpenter.k8s.aws/v1beta1",kinds:{EC2NodeClass:"ec2nodeclasses"},removedIn:"\
1.1.0",replacement:"karpenter.k8s.aws/v1"}],notes:[{at:"0.33.0",text:"From 0.33, drift is on by default and the `karpent\
er-global-settings` ConfigMap is not read."},{at:"0.33.0",belowKubernetes:"1.25",text:"CEL validation takes Kubernetes 1\
.25, so until then its webhooks must stay on."},{at:"0.33.0",outsideNamespace:"kube-system",text:"From 0.33 it is meant \
to run in `kube-system`, where its API requests have priority. Moving it is a reinstall, and changes the service account\
 that its IRSA trust policy must name."},{at:"1.0.0",text:"From 1.0, expiry is forceful, drift cannot be turned off, the\
 Ubuntu family is gone, the IMDS hop limit defaults to 1, and a Custom image must register with the taint `karpenter.sh/\
unregistered:NoExecute`."},{at:"1.6.0",text:"From 1.6, open capacity reservations are used only if an EC2NodeClass selec\
ts them."},{at:"1.9.0",text:"In 1.9 the CloudFormation template splits the IAM policy in five, and the role needs them a\
ll."},{at:"1.11.0",text:"From 1.11, placement groups need `ec2:DescribePlacementGroups`."},{at:"1.12.0",text:"Reaching 1\
.12 marks every existing node as drifted, so Karpenter replaces them."}],rollback:[{versions:"0.32",to:"~0.31.4 || 0.32",
caveat:"On 0.31 only the alpha objects count."},{versions:"0.33 - 0.35",to:">=0.32.0"},{versions:"0.36 - 0.37",to:"~0.32\
.9 || ~0.33.4 || ~0.34.5 || ~0.35.4 || >=0.36.0",caveat:"An earlier patch may take every node for drifted."},{versions:"\
1.0",to:`${CONVERTING} || 1.0`,caveat:"Below 1.0 the webhooks must be on, and whatever only `v1` can express is lost."},
{versions:">=1.1.0",to:">=1.1.0",caveat:"Its makers describe no way back to 1.0."}],ports:[{port:8443,name:"https-webhoo\
k",purpose:"its webhook",webhook:true,versions:WITH_WEBHOOK},{port:8001,name:"webhook-metrics",purpose:"webhook metrics",
versions:WITH_WEBHOOK},{port:8e3,name:"http-metrics",purpose:"metrics",versions:"0.29 - 0.37"},{port:8080,name:"http-met\
rics",purpose:"metrics",versions:">=1.0.0",replaces:8e3},{port:8081,name:"http",purpose:"health checks",versions:"*"}],renamed:[
{type:"label",old:"karpenter.sh/provisioner-name",new:"karpenter.sh/nodepool",goneIn:"0.33.0"},{type:"annotation",old:"k\
arpenter.sh/do-not-evict",new:"karpenter.sh/do-not-disrupt",goneIn:"1.0.0"},{type:"annotation",old:"karpenter.sh/do-not-\
consolidate",new:"karpenter.sh/do-not-disrupt",goneIn:"1.0.0"},{type:"taint",old:"karpenter.sh/disruption",new:"karpente\
r.sh/disrupted",goneIn:"1.0.0"}],moving:"With IRSA, first let the controller role’s trust policy accept `system:servicea\
ccount:{namespace}:karpenter`.",helm:{chart:"oci://public.ecr.aws/karpenter/karpenter",crdChart:"oci://public.ecr.aws/ka\
rpenter/karpenter-crd",chartVersions:[{versions:"<0.35.0",chartVersion:"v{version}"}],set:[{versions:`${CONVERTING} || 1\
.0`,values:{"webhook.enabled":true},crdValues:{"webhook.enabled":true,"webhook.serviceName":"{workload}"}}]}};;const MONITORING=[
{name:"metrics-server",source:"https://github.com/kubernetes-sigs/metrics-server#compatibility-matrix",date:"2026-08-04",
images:["metrics-server","metrics-server/metrics-server","mirrored-metrics-server","hardened-k8s-metrics-server"],kubernetes:[
{versions:"0.3",min:"1.8",max:"1.21"},{versions:"0.4 - 0.5",min:"1.8"},{versions:"0.6",min:"1.25"},{versions:"0.7",min:"\
1.27"},{versions:"0.8",min:"1.31"},{versions:"0.9",min:"1.34"}],releases:["0.5.2","0.6.4","0.7.2","0.8.1","0.9.0"]},{name:"\
kube-state-metrics",source:"https://github.com/kubernetes/kube-state-metrics#versioning",date:"2026-08-20",images:["kube\
-state-metrics","kube-state-metrics/kube-state-metrics"],policy:"Its makers name only the client-go version that each re\
lease is built with.",releases:["2.8.2","2.9.2","2.10.1","2.11.0","2.12.0","2.13.0","2.14.0","2.15.0","2.16.0","2.17.0",
"2.18.0","2.19.1","2.20.0"]},{name:"prometheus-operator",source:"https://github.com/prometheus-operator/prometheus-opera\
tor/blob/main/Documentation/getting-started/compatibility.md#kubernetes",date:"2026-08-08",images:["prometheus-operator",
"prometheus-operator/prometheus-operator"],components:["prometheus-operator/admission-webhook"],apiGroups:["monitoring.c\
oreos.com"],kubernetes:[{versions:"<0.84.0",min:"1.16"},{versions:">=0.84.0",min:"1.25"}],releases:["0.83.0","0.84.1","0\
.85.0","0.86.2","0.87.1","0.88.1","0.89.0","0.90.1","0.91.0","0.92.1","0.93.0"]},{name:"kube-prometheus",source:"https:/\
/github.com/prometheus-operator/kube-prometheus#compatibility",date:"2026-08-10",images:["prometheus-operator","promethe\
us-operator/prometheus-operator"],bundle:{labels:{"app.kubernetes.io/name":"prometheus-operator","app.kubernetes.io/part\
-of":"kube-prometheus"},pins:{"0.62.0":"0.12.0","0.67.1":"0.13.0","0.76.2":"0.14.0","0.83.0":"0.15.0","0.85.0":"0.16.0",
"0.89.0":"0.17.0","0.92.0":"0.18.0"}},kubernetes:[{versions:"0.12",tested:["1.24","1.25"]},{versions:"0.13",tested:["1.2\
6","1.28"]},{versions:"0.14",tested:["1.26","1.31"]},{versions:"0.15",tested:["1.31","1.33"]},{versions:"0.16",tested:["\
1.31","1.34"]},{versions:"0.17",tested:["1.33","1.35"]},{versions:"0.18",tested:["1.33","1.36"]}],releases:["0.13.0","0.\
14.0","0.15.0","0.16.0","0.17.0","0.18.0"]},{name:"opentelemetry-operator",source:"https://github.com/open-telemetry/ope\
ntelemetry-operator/blob/main/docs/getting-started/compatibility.md#compatibility-matrix",date:"2026-08-21",images:["ope\
ntelemetry-operator","opentelemetry-operator/opentelemetry-operator"],apiGroups:["opentelemetry.io"],kubernetes:[{versions:"\
0.60 - 0.71",min:"1.19",max:"1.25"},{versions:"0.72 - 0.77",min:"1.19",max:"1.26"},{versions:"0.78 - 0.83",min:"1.19",max:"\
1.27"},{versions:"0.84 - 0.85",min:"1.19",max:"1.28"},{versions:"0.86 - 0.90",min:"1.23",max:"1.28"},{versions:"0.91 - 0\
.100",min:"1.23",max:"1.29"},{versions:"0.101 - 0.107",min:"1.23",max:"1.30"},{versions:"0.108 - 0.116",min:"1.23",max:"\
1.31"},{versions:"0.117 - 0.127",min:"1.23",max:"1.32"},{versions:"0.129",min:"1.23",max:"1.33"},{versions:"0.131 - 0.14\
0",min:"1.25",max:"1.33"},{versions:"0.141",min:"1.25",max:"1.34"},{versions:"0.142 - 0.156",min:"1.25",max:"1.35"},{versions:"\
0.157 - 0.158",min:"1.25",max:"1.36"}],releases:["0.72.0","0.77.0","0.78.0","0.83.0","0.84.0","0.85.0","0.86.0","0.90.0",
"0.91.0","0.100.1","0.101.0","0.107.0","0.108.0","0.116.0","0.117.0","0.127.0","0.129.1","0.131.0","0.140.0","0.141.0","\
0.142.0","0.156.0","0.157.0","0.158.0"]}];var version=__webpack_require__(98260);;const GPU_OPERATOR_RELEASES=["22.9.2",
"23.3.2","23.6.2","23.9.2","24.3.0","24.6.2","24.9.2","25.3.4","25.10.1","26.3.3","26.7.0"];const RESOURCES=[{name:"vert\
ical-pod-autoscaler",source:["https://github.com/kubernetes/autoscaler/blob/master/vertical-pod-autoscaler/docs/installa\
tion.md#compatibility","https://github.com/kubernetes/autoscaler/blob/master/vertical-pod-autoscaler/deploy/vpa-v1-crd-g\
en.yaml"],date:"2026-08-22",images:["vpa-recommender","autoscaling/vpa-recommender"],components:["vpa-updater","vpa-admi\
ssion-controller"],apiGroups:["autoscaling.k8s.io"],kubernetes:[{versions:"0.9",min:"1.16"},{versions:"0.10",min:"1.22"},
{versions:"0.11",min:"1.22",max:"1.24"},{versions:"0.12 - 1.1",min:"1.25"},{versions:"1.2",min:"1.27"},{versions:"1.3 - \
1.7",min:"1.28"}],releases:["0.12.0","0.13.0","0.14.0","1.0.0","1.1.2","1.2.2","1.3.1","1.4.2","1.5.1","1.6.0","1.7.1"],
removedApis:[{apiVersion:"autoscaling.k8s.io/v1beta2",kinds:{VerticalPodAutoscaler:"verticalpodautoscalers",VerticalPodAutoscalerCheckpoint:"\
verticalpodautoscalercheckpoints"},removedIn:"1.3.0",replacement:"autoscaling.k8s.io/v1"}]},{name:"descheduler",source:"\
https://github.com/kubernetes-sigs/descheduler#compatibility-matrix",date:"2026-06-30",images:["descheduler/descheduler"],
cronJob:true,kubernetes:[{versions:"0.26",tested:["1.24","1.26"]},{versions:"0.27",tested:["1.25","1.27"]},{versions:"0.\
28",tested:["1.26","1.28"]},{versions:"0.29",tested:["1.27","1.29"]},{versions:"0.30",tested:["1.28","1.30"]},{versions:"\
0.31",tested:["1.29","1.31"]},{versions:"0.32",tested:["1.30","1.32"]},{versions:"0.33",tested:["1.31","1.33"]},{versions:"\
0.34",tested:["1.32","1.34"]},{versions:"0.35",tested:["1.33","1.35"]},{versions:"0.36",tested:["1.34","1.36"]}],releases:[
"0.27.1","0.28.1","0.29.0","0.30.2","0.31.0","0.32.2","0.33.0","0.34.0","0.35.1","0.36.0"]},{name:"nvidia-gpu-operator",
source:["https://docs.nvidia.com/datacenter/cloud-native/gpu-operator/latest/platform-support.html","https://docs.nvidia\
.com/datacenter/cloud-native/gpu-operator/latest/release-notes.html"],date:"2026-08-21",images:["nvidia/gpu-operator"],components:[
"nvidia/driver","nvidia/k8s/container-toolkit","nvidia/cloud-native/gpu-operator-validator","nvidia/cloud-native/k8s-mig\
-manager"],apiGroups:["nvidia.com"],kubernetes:[{versions:"23.3.2 - 23.6",tested:["1.21","1.27"]},{versions:"23.9.0 - 23\
.9.1",tested:["1.22","1.28"]},{versions:"23.9.2",tested:["1.22","1.29"]},{versions:"24.3.0 - 24.6.1",tested:["1.22","1.3\
0"]},{versions:"24.6.2",tested:["1.23","1.30"]},{versions:"24.9",tested:["1.24","1.31"]},{versions:"25.3.0",tested:["1.2\
9","1.32"]},{versions:"~25.3.1",tested:["1.29","1.33"]},{versions:"25.10",tested:["1.30","1.35"]},{versions:"26.3.0 - 26\
.3.1",tested:["1.32","1.35"]},{versions:"~26.3.2",tested:["1.32","1.36"]},{versions:"26.7",tested:["1.33","1.36"]}],releases:GPU_OPERATOR_RELEASES,
gates:GPU_OPERATOR_RELEASES.slice(1).map((release,previous)=>({at:`${(0,version.cA)(release)}.0`,from:(0,version.cA)(GPU_OPERATOR_RELEASES[previous]??
""),reason:"its makers support an upgrade only to the next major release"}))}];;const SECRETS_AND_STORES={ExternalSecret:"\
externalsecrets",SecretStore:"secretstores",ClusterSecretStore:"clustersecretstores"};const SECURITY=[{name:"external-se\
crets",source:["https://external-secrets.io/latest/introduction/stability-support/","https://github.com/external-secrets\
/external-secrets/blob/main/deploy/crds/bundle.yaml"],date:"2026-08-08",images:["external-secrets","external-secrets/ext\
ernal-secrets"],labels:["external-secrets"],apiGroups:["external-secrets.io"],kubernetes:[{versions:"0.7",min:"1.19",tested:[
"1.19","1.26"]},{versions:"0.8",min:"1.19",tested:["1.19","1.28"]},{versions:"0.9",min:"1.19",tested:["1.19","1.30"]},{versions:"\
0.10 - 0.13",min:"1.19",tested:["1.19","1.31"]},{versions:"0.14 - 0.16",min:"1.19",tested:["1.32","1.32"]},{versions:"0.\
17 - 0.19",min:"1.19",tested:["1.33","1.33"]},{versions:"0.20 - 1.3",min:"1.19",tested:["1.34","1.34"]},{versions:"2.0 -\
 2.6",min:"1.19",tested:["1.34","1.35"]},{versions:"2.7",min:"1.19",tested:["1.35","1.35"]},{versions:"2.8",min:"1.19",tested:[
"1.35","1.36"]},{versions:"2.9",min:"1.19",tested:["1.36","1.36"]}],releases:["0.9.20","0.10.7","0.11.0","0.12.1","0.13.\
0","0.14.4","0.15.1","0.16.2","0.17.0","0.18.2","0.19.2","0.20.4","1.0.0","1.1.1","1.2.1","1.3.2","2.0.1","2.1.0","2.2.0",
"2.3.0","2.4.1","2.5.0","2.6.0","2.7.0","2.8.0","2.9.0"],gates:[{at:"0.16.0",requires:[{check:"stored-versions",id:"stor\
ed-v1beta1",crds:Object.values(SECRETS_AND_STORES).map(plural=>`${plural}.external-secrets.io`),only:["v1beta1","v1"]}]},
{at:"0.17.0",from:"0.16",reason:"only 0.16 serves both `v1beta1` and `v1`"}],removedApis:[{apiVersion:"external-secrets.\
io/v1alpha1",kinds:SECRETS_AND_STORES,removedIn:"0.16.0",replacement:"external-secrets.io/v1beta1"},{apiVersion:"externa\
l-secrets.io/v1beta1",kinds:{...SECRETS_AND_STORES,ClusterExternalSecret:"clusterexternalsecrets"},removedIn:"0.17.0",replacement:"\
external-secrets.io/v1"}],helm:{chart:"external-secrets",repository:"https://charts.external-secrets.io"}},{name:"sealed\
-secrets",source:"https://github.com/bitnami-labs/sealed-secrets#compatibility-with-kubernetes-versions",date:"2026-04-2\
2",images:["sealed-secrets-controller","bitnami/sealed-secrets","bitnamilegacy/sealed-secrets"],apiGroups:["bitnami.com"],
kubernetes:[{versions:"*",min:"1.16"}],releases:["0.24.5","0.25.0","0.26.3","0.27.3","0.28.0","0.29.0","0.30.0","0.31.0",
"0.32.2","0.33.1","0.34.0","0.35.0","0.36.6"]},{name:"gatekeeper",source:"https://github.com/open-policy-agent/gatekeepe\
r/blob/master/docs/Release_Management.md#supported-kubernetes-versions",date:"2026-08-19",images:["openpolicyagent/gatek\
eeper","open-policy-agent/gatekeeper"],labels:["gatekeeper-controller-manager"],apiGroups:["gatekeeper.sh"],policy:"Its \
makers take the releases that they still maintain to fit the minors that Kubernetes still maintains.",releases:["3.11.1",
"3.12.0","3.13.4","3.14.2","3.15.1","3.16.3","3.17.2","3.18.3","3.19.3","3.20.1","3.21.1","3.22.2","3.23.0"],helm:{chart:"\
gatekeeper",repository:"https://open-policy-agent.github.io/gatekeeper/charts"}}];;const date="2026-08-22";const CERT_MANAGER={
name:"cert-manager",source:["https://cert-manager.io/docs/releases/","https://cert-manager.io/docs/installation/upgrade/"],
date,images:["cert-manager-controller"],components:["cert-manager-cainjector","cert-manager-webhook"],apiGroups:["cert-m\
anager.io"],kubernetes:[{versions:"1.5",min:"1.16",max:"1.22"},{versions:"1.6",min:"1.17",max:"1.22"},{versions:"1.7",min:"\
1.18",max:"1.23"},{versions:"1.8",min:"1.19",max:"1.24"},{versions:"1.9",min:"1.20",max:"1.24"},{versions:"1.10",min:"1.\
20",max:"1.26"},{versions:"1.11",min:"1.21",max:"1.27"},{versions:"1.12",min:"1.22",max:"1.32"},{versions:"1.13",min:"1.\
21",max:"1.27"},{versions:"1.14",min:"1.24",max:"1.31"},{versions:"1.15 - 1.16",min:"1.25",max:"1.32"},{versions:"1.17 -\
 1.18",min:"1.29",max:"1.33"},{versions:"1.19",min:"1.31",max:"1.35"},{versions:"1.20",min:"1.32",max:"1.35"},{versions:"\
1.21",min:"1.33",max:"1.36"}],releases:["1.8.2","1.9.2","1.10.2","1.11.5","1.12.17","1.13.6","1.14.7","1.15.5","1.16.5",
"1.17.4","1.18.6","1.19.6","1.20.3","1.21.1"],maxMinorsPerStep:1,removedApis:["v1alpha2","v1alpha3","v1beta1"].flatMap(version2=>Object.
entries({"cert-manager.io":{Certificate:"certificates",CertificateRequest:"certificaterequests",ClusterIssuer:"clusteris\
suers",Issuer:"issuers"},"acme.cert-manager.io":{Challenge:"challenges",Order:"orders"}}).map(([group,kinds])=>({apiVersion:`${group}\
/${version2}`,kinds,removedIn:"1.6.0",replacement:`${group}/v1`}))),helm:{chart:"cert-manager",repository:"https://chart\
s.jetstack.io",chartVersions:[{versions:"*",chartVersion:"v{version}"}]}};const INGRESS_NGINX={name:"ingress-nginx",source:"\
https://github.com/kubernetes/ingress-nginx#supported-versions-table",date,images:["ingress-nginx/controller","ingress-n\
ginx/controller-chroot"],apiGroups:["nginx.ingress.kubernetes.io"],retired:"The project was retired in March 2026, so no\
 release will follow.",kubernetes:[{versions:"1.3",tested:["1.20","1.24"]},{versions:"1.4",tested:["1.22","1.25"]},{versions:"\
1.5",tested:["1.23","1.25"]},{versions:"1.6",tested:["1.23","1.26"]},{versions:"1.7 - 1.8",tested:["1.24","1.27"]},{versions:"\
1.9.0 - 1.9.5",tested:["1.25","1.28"]},{versions:"1.9.6",tested:["1.25","1.29"]},{versions:"1.10.0",tested:["1.26","1.29"]},
{versions:"1.10.1 - 1.11",tested:["1.26","1.30"]},{versions:"1.12",tested:["1.28","1.32"]},{versions:"1.13",tested:["1.2\
9","1.33"]},{versions:"1.14",tested:["1.30","1.34"]},{versions:"1.15",tested:["1.31","1.35"]}],releases:["1.9.6","1.10.6",
"1.11.8","1.12.8","1.13.9","1.14.5","1.15.1"],helm:{chart:"ingress-nginx",repository:"https://kubernetes.github.io/ingre\
ss-nginx",chartVersions:[{versions:"1.9.6",chartVersion:"4.9.1"},{versions:">=1.10.0",chartVersion:"4.{minor}.{patch}"}]}};
const ISTIO={name:"istio",source:["https://istio.io/latest/docs/releases/supported-releases/","https://endoflife.date/is\
tio","https://istio.io/latest/docs/setup/upgrade/in-place/","https://istio.io/latest/blog/2026/retirement-of-gcp/","http\
s://istio.io/latest/blog/2026/retirement-of-gcr.io-follow-up/"],date,images:["istio/pilot","istio-release/pilot","releas\
e/pilot"],labels:["istiod"],components:["proxyv2","istio/install-cni","ztunnel"],apiGroups:["istio.io"],retiredRegistries:[
{registry:"gcr.io/istio-release",when:"December 2026",use:"docker.io/istio"},{registry:"registry.istio.io/release",when:"\
December 2026",use:"docker.io/istio"}],kubernetes:[{versions:"1.13",min:"1.20",max:"1.23"},{versions:"1.14",min:"1.21",max:"\
1.24"},{versions:"1.15 - 1.16",min:"1.22",max:"1.25"},{versions:"1.17",min:"1.23",max:"1.26"},{versions:"1.18",min:"1.24",
max:"1.27"},{versions:"1.19",min:"1.25",max:"1.28"},{versions:"1.20",min:"1.25",max:"1.29"},{versions:"1.21",min:"1.26",
max:"1.29"},{versions:"1.22 - 1.23",min:"1.27",max:"1.30"},{versions:"1.24",min:"1.28",max:"1.31"},{versions:"1.25",min:"\
1.29",max:"1.32"},{versions:"1.26 - 1.27",min:"1.29",max:"1.33"},{versions:"1.28",min:"1.30",max:"1.34"},{versions:"1.29",
min:"1.31",max:"1.35"},{versions:"1.30",min:"1.32",max:"1.36"}],releases:["1.17.8","1.18.7","1.19.10","1.20.8","1.21.6",
"1.22.8","1.23.6","1.24.6","1.25.5","1.26.8","1.27.9","1.28.10","1.29.6","1.30.3"],maxMinorsPerStep:1,notes:[{text:"Only\
 `istiod` moves. Sidecars and gateways keep their version until they are restarted or upgraded."},{at:"1.30.0",text:"The\
 1.30 charts pull from `registry.istio.io`, which closes in December 2026, so `global.hub` must name another, such as `d\
ocker.io/istio`."}],helm:{chart:"istiod",repository:"https://blob.istio.io/istio-release/charts",crdChart:"base",crdRelease:"\
istio-base",set:[{versions:"1.30",defaults:{"global.hub":"docker.io/istio"}}]}};const SERVICES=[CERT_MANAGER,INGRESS_NGINX,
ISTIO];;const system_date="2026-08-20";const KUBE_PROXY={name:"kube-proxy",source:"https://kubernetes.io/releases/versio\
n-skew-policy/",date:system_date,images:["kube-proxy"],tracks:"skew",bundled:true};const COREDNS={name:"coredns",source:"\
https://github.com/coredns/coredns/pull/6147",date:system_date,images:["coredns"],bundled:true,kubernetes:[{versions:">=\
1.11.0",min:"1.21"},{versions:"1"}],releases:["1.8.6","1.9.3","1.10.1","1.11.3","1.13.2","1.14.7"]};const VPC_CNI={name:"\
vpc-cni",source:["https://github.com/aws/amazon-vpc-cni-k8s#recommended-version","https://docs.aws.amazon.com/eks/latest\
/userguide/managing-vpc-cni.html"],date:system_date,images:["amazon-k8s-cni"],labels:["aws-node"],apiGroups:["crd.k8s.am\
azonaws.com","networking.k8s.aws","vpcresources.k8s.aws"],mismatch:"warning",kubernetes:[{versions:"<1.13.4",max:"1.27"},
{versions:"<1.14.1",max:"1.28"},{versions:"<1.16.0",max:"1.29"},{versions:"<1.16.4",max:"1.30"},{versions:"<1.17.1",max:"\
1.31"},{versions:">=1.17.1"}],releases:["1.7.10","1.8.0","1.9.3","1.10.4","1.11.5","1.12.6","1.13.4","1.14.1","1.15.5","\
1.16.4","1.17.1","1.18.6","1.19.6","1.20.5","1.21.2","1.22.4","1.23.2"],maxMinorsPerStep:1,helm:{chart:"aws-vpc-cni",repository:"\
https://aws.github.io/eks-charts"}};const EBS_CSI={name:"aws-ebs-csi-driver",source:"https://github.com/kubernetes-sigs/\
aws-ebs-csi-driver#compatibility",date:system_date,images:["aws-ebs-csi-driver"],kubernetes:[{versions:"1",min:"1.17"}],
releases:["1.64.0"]};const CLUSTER_AUTOSCALER={name:"cluster-autoscaler",source:["https://github.com/kubernetes/autoscal\
er/tree/master/cluster-autoscaler#releases","https://github.com/kubernetes/autoscaler/tree/master/cluster-autoscaler/cha\
rts/cluster-autoscaler"],date:system_date,images:["cluster-autoscaler"],apiGroups:["autoscaling.x-k8s.io"],tracks:"minor",
mismatch:"warning",watches:[{from:"1.33.0",resources:["volumeattachments.storage.k8s.io"]},{from:"1.35.0",resources:["de\
viceclasses.resource.k8s.io","resourceclaims.resource.k8s.io","resourceslices.resource.k8s.io"]}],notes:[{at:"1.33.0",text:"\
From 1.33 it must be allowed to watch VolumeAttachments, so it needs chart 9.46.3 or later."},{at:"1.35.0",text:"From 1.\
35 it must be allowed to watch `resource.k8s.io`, so it needs chart 9.54.0 or later."}],helm:{chart:"cluster-autoscaler",
repository:"https://kubernetes.github.io/autoscaler",chartVersions:[{versions:">=1.35.0",chartVersion:"installed",atLeast:"\
9.54.0"},{versions:">=1.33.0",chartVersion:"installed",atLeast:"9.46.3"},{versions:"*",chartVersion:"installed"}],set:[{
versions:"*",values:{"image.tag":"v{version}"}}]}};const SYSTEM=[VPC_CNI,KUBE_PROXY,COREDNS,EBS_CSI,CLUSTER_AUTOSCALER];
;const TRAFFIC=[{name:"aws-load-balancer-controller",source:"https://github.com/kubernetes-sigs/aws-load-balancer-contro\
ller/blob/main/docs/deploy/installation.md#supported-kubernetes-versions",date:"2026-08-17",images:["aws-load-balancer-c\
ontroller","eks/aws-load-balancer-controller"],apiGroups:["elbv2.k8s.aws","gateway.k8s.aws","aga.k8s.aws"],kubernetes:[{
versions:"2.0 - 2.1",min:"1.15",max:"1.21"},{versions:"2.2 - 2.3",min:"1.16",max:"1.21"},{versions:"2.4",min:"1.19"},{versions:"\
>=2.5.0",min:"1.22"}],releases:["2.4.7","2.5.4","2.6.2","2.7.2","2.8.3","2.9.2","2.10.1","2.11.0","2.12.0","2.13.4","2.1\
4.1","2.15.0","2.16.0","2.17.1","3.0.0","3.1.0","3.2.2","3.3.0","3.4.3","3.5.0"]},{name:"external-dns",source:"https://g\
ithub.com/kubernetes-sigs/external-dns#kubernetes-version-compatibility",date:"2026-08-22",images:["external-dns","exter\
nal-dns/external-dns"],apiGroups:["externaldns.k8s.io"],kubernetes:[{versions:"<0.10.0",max:"1.21"},{versions:"0.10 - 0.\
17",min:"1.19",tested:["1.19","1.32"]},{versions:">=0.18.0",min:"1.21"}],releases:["0.12.2","0.13.6","0.14.2","0.15.1","\
0.16.1","0.17.0","0.18.0","0.19.0","0.20.0","0.21.0","0.22.0"],notes:[{at:"0.18.0",text:"From 0.18 it reads EndpointSlic\
es in place of Endpoints, so its role must allow that."}]},{name:"gateway-api",source:["https://github.com/kubernetes-si\
gs/gateway-api/blob/main/site/content/en/docs/concepts/versioning.md#supported-versions","https://github.com/kubernetes-\
sigs/gateway-api/tree/main/config/crd"],date:"2026-08-21",apiGroups:["gateway.networking.k8s.io","gateway.networking.x-k\
8s.io"],versionFrom:{crd:"httproutes.gateway.networking.k8s.io",annotation:"gateway.networking.k8s.io/bundle-version"},policy:"\
Its makers support at least the five most recent Kubernetes minors, and name none for a release.",releases:["0.6.2","0.7\
.1","0.8.1","1.0.0","1.1.1","1.2.1","1.3.0","1.4.1","1.5.1","1.6.1"],removedApis:[{apiVersion:"gateway.networking.k8s.io\
/v1alpha2",kinds:{GatewayClass:"gatewayclasses",Gateway:"gateways",HTTPRoute:"httproutes"},removedIn:"0.8.0",replacement:"\
gateway.networking.k8s.io/v1beta1"},{apiVersion:"gateway.networking.k8s.io/v1alpha2",kinds:{BackendTLSPolicy:"backendtls\
policies"},removedIn:"1.1.0",replacement:"gateway.networking.k8s.io/v1alpha3"},{apiVersion:"gateway.networking.k8s.io/v1\
alpha2",kinds:{GRPCRoute:"grpcroutes"},removedIn:"1.2.0",replacement:"gateway.networking.k8s.io/v1"},{apiVersion:"gatewa\
y.networking.k8s.io/v1alpha2",kinds:{ReferenceGrant:"referencegrants"},removedIn:"1.2.0",replacement:"gateway.networking\
.k8s.io/v1beta1"}]},{name:"traefik",source:["https://github.com/traefik/traefik/blob/master/docs/content/includes/kubern\
etes-requirements.md","https://github.com/traefik/traefik/blob/master/docs/content/migrate/v2-to-v3-details.md"],date:"2\
026-07-24",images:["traefik","library/traefik","hardened-traefik"],apiGroups:["traefik.io","traefik.containo.us"],policy:"\
Its makers support at least the latest three Kubernetes minors, and name none for a release.",releases:["2.9.10","2.10.7",
"2.11.53","3.0.4","3.1.7","3.2.5","3.3.7","3.4.5","3.5.6","3.6.24","3.7.9"],removedApis:[{apiVersion:"traefik.containo.u\
s/v1alpha1",kinds:{IngressRoute:"ingressroutes",IngressRouteTCP:"ingressroutetcps",IngressRouteUDP:"ingressrouteudps",Middleware:"\
middlewares",MiddlewareTCP:"middlewaretcps",ServersTransport:"serverstransports",TLSOption:"tlsoptions",TLSStore:"tlssto\
res",TraefikService:"traefikservices"},removedIn:"3.0.0",replacement:"traefik.io/v1alpha1"}]},{name:"envoy-gateway",source:"\
https://gateway.envoyproxy.io/news/releases/matrix/",date:"2026-08-21",images:["envoyproxy/gateway"],labels:["envoy-gate\
way"],components:["envoyproxy/ratelimit"],apiGroups:["gateway.envoyproxy.io"],kubernetes:[{versions:"0.3",min:"1.24",max:"\
1.26"},{versions:"0.4 - 0.5",min:"1.25",max:"1.27"},{versions:"0.6",min:"1.26",max:"1.28"},{versions:"1.0",min:"1.26",max:"\
1.29"},{versions:"1.1",min:"1.27",max:"1.30"},{versions:"1.2",min:"1.28",max:"1.31"},{versions:"1.3",min:"1.29",max:"1.3\
2"},{versions:"1.4 - 1.6",min:"1.30",max:"1.33"},{versions:"1.7 - 1.8",min:"1.32",max:"1.35"},{versions:"1.9",min:"1.33",
max:"1.36"}],releases:["0.5.0","0.6.0","1.0.2","1.1.4","1.2.8","1.3.3","1.4.6","1.5.9","1.6.7","1.7.5","1.8.3","1.9.0"]},
{name:"contour",source:"https://projectcontour.io/resources/compatibility-matrix/",date:"2026-08-18",images:["projectcon\
tour/contour","bitnami/contour","bitnamilegacy/contour"],labels:["contour"],apiGroups:["projectcontour.io"],kubernetes:[
{versions:"1.23",min:"1.23",max:"1.25"},{versions:"1.24",min:"1.24",max:"1.26"},{versions:"1.25",min:"1.25",max:"1.27"},
{versions:"1.26 - 1.27",min:"1.26",max:"1.28"},{versions:"1.28 - 1.29",min:"1.27",max:"1.29"},{versions:"1.30",min:"1.28",
max:"1.30"},{versions:"1.31",min:"1.30",max:"1.32"},{versions:"1.32",min:"1.31",max:"1.33"},{versions:"1.33",min:"1.32",
max:"1.34"}],releases:["1.24.6","1.25.3","1.26.3","1.27.4","1.28.8","1.29.5","1.30.5","1.31.6","1.32.5","1.33.6"]},{name:"\
linkerd",source:["https://linkerd.io/docs/reference/k8s-versions/","https://linkerd.io/releases/"],date:"2026-08-20",images:[
"linkerd/controller","buoyantio/controller"],labels:["linkerd-destination"],components:["linkerd/cni-plugin","linkerd/ta\
p"],apiGroups:["linkerd.io"],kubernetes:[{versions:"2.12",min:"1.21",max:"1.24"},{versions:"2.13 - 2.14",min:"1.21",max:"\
1.28"},{versions:"2.15 - 2.16 || 24.2.4 || 24.8.2",min:"1.22",max:"1.29"},{versions:"2.17 || 24.11.8",min:"1.22",max:"1.\
31"},{versions:"2.18 || 25.4.4",min:"1.22",max:"1.32"},{versions:"2.19 || 25.10.7",min:"1.22",max:"1.35"},{versions:"2.2\
0 || 26.6.3",min:"1.31",max:"1.35"}],releases:["2.13.7","2.14.10","2.15.0","2.16.0","2.17.0","2.18.0","2.19.0","2.20.0",
"24.2.4","24.8.2","24.11.8","25.4.4","25.10.7","26.6.3"],notes:[{text:"Proxies keep their version until they are restart\
ed, and may be at most one Linkerd version behind."}]}];;const VOLUMES=[{name:"aws-efs-csi-driver",source:["https://gith\
ub.com/kubernetes-sigs/aws-efs-csi-driver/blob/master/docs/compatibility.md","https://github.com/kubernetes-sigs/aws-efs\
-csi-driver/blob/master/charts/aws-efs-csi-driver/Chart.yaml"],date:"2026-07-24",images:["aws-efs-csi-driver","amazon/aw\
s-efs-csi-driver"],kubernetes:[{versions:"1.0 - 1.1",min:"1.14"},{versions:"1.2 - 3.4",min:"1.17"}],releases:["1.5.9","1\
.6.0","1.7.7","2.0.9","2.1.15","2.2.0","2.3.1","3.0.1","3.1.0","3.2.0","3.3.0","3.4.1"]},{name:"snapshot-controller",source:[
"https://kubernetes-csi.github.io/docs/snapshot-controller.html","https://github.com/kubernetes-csi/external-snapshotter\
#compatibility","https://github.com/kubernetes-csi/external-snapshotter/blob/master/CHANGELOG/CHANGELOG-8.0.md"],date:"2\
026-08-21",images:["snapshot-controller","sig-storage/snapshot-controller","hardened-snapshot-controller"],components:["\
snapshot-validation-webhook","snapshot-conversion-webhook"],apiGroups:["snapshot.storage.k8s.io","groupsnapshot.storage.\
k8s.io"],kubernetes:[{versions:"4 - 7",min:"1.20"},{versions:"8.0 - 8.6",min:"1.25"}],releases:["6.2.3","6.3.4","7.0.2",
"8.0.2","8.1.1","8.2.1","8.3.0","8.4.0","8.5.0","8.6.0"],removedApis:[{apiVersion:"snapshot.storage.k8s.io/v1beta1",kinds:{
VolumeSnapshot:"volumesnapshots",VolumeSnapshotClass:"volumesnapshotclasses",VolumeSnapshotContent:"volumesnapshotconten\
ts"},removedIn:"6.0.0",replacement:"snapshot.storage.k8s.io/v1"}]},{name:"velero",source:["https://github.com/velero-io/\
velero#velero-compatibility-matrix","https://velero.io/docs/v1.18/upgrade-to-1.18/"],date:"2026-08-21",images:["velero",
"velero/velero"],labels:["velero"],apiGroups:["velero.io"],kubernetes:[{versions:"1.10",min:"1.16",tested:["1.22","1.25"]},
{versions:"1.11",min:"1.18",tested:["1.23","1.26"]},{versions:"1.12",min:"1.18",tested:["1.25","1.28"]},{versions:"1.13",
min:"1.18",tested:["1.26","1.28"]},{versions:"1.14",min:"1.18",tested:["1.27","1.29"]},{versions:"1.15",min:"1.18",tested:[
"1.28","1.31"]},{versions:"1.16",min:"1.18",tested:["1.31","1.33"]},{versions:"1.17",min:"1.18",tested:["1.31","1.34"]},
{versions:"1.18",min:"1.18",tested:["1.33","1.35"]}],releases:["1.10.3","1.11.1","1.12.4","1.13.2","1.14.1","1.15.2","1.\
16.2","1.17.2","1.18.2"],maxMinorsPerStep:1}];;const FLUX_SOURCES={Bucket:"buckets",GitRepository:"gitrepositories",HelmChart:"\
helmcharts",HelmRepository:"helmrepositories"};const FLUX_IMAGES={ImagePolicy:"imagepolicies",ImageRepository:"imagerepo\
sitories",ImageUpdateAutomation:"imageupdateautomations"};const FLUX_NOTICES={Alert:"alerts",Provider:"providers"};const fluxApi=(removedIn,controller,[
old,current],kinds)=>({apiVersion:`${controller}.toolkit.fluxcd.io/${old}`,kinds,removedIn,replacement:`${controller}.to\
olkit.fluxcd.io/${current}`});const WORKLOADS=[{name:"keda",source:"https://keda.sh/docs/2.20/operate/cluster/#kubernete\
s-compatibility",date:"2026-08-20",images:["kedacore/keda"],labels:["keda-operator"],components:["keda-metrics-apiserver",
"keda-admission-webhooks"],apiGroups:["keda.sh"],kubernetes:[{versions:"2.7 - 2.8",tested:["1.17","1.25"]},{versions:"2.\
9",tested:["1.23","1.25"]},{versions:"2.10",tested:["1.24","1.26"]},{versions:"2.11",tested:["1.25","1.27"]},{versions:"\
2.12",tested:["1.26","1.28"]},{versions:"2.13 - 2.14",tested:["1.27","1.29"]},{versions:"2.15",tested:["1.28","1.30"]},{
versions:"2.16",tested:["1.29","1.31"]},{versions:"2.17",tested:["1.30","1.32"]},{versions:"2.18",tested:["1.31","1.33"]},
{versions:"2.19",tested:["1.32","1.34"]},{versions:"2.20",tested:["1.33","1.35"]}],releases:["2.12.1","2.13.1","2.14.1",
"2.15.1","2.16.1","2.17.3","2.18.3","2.19.0","2.20.2"]},{name:"kyverno",source:["https://kyverno.io/docs/installation/re\
leases/","https://github.com/kyverno/website/tree/release-1-17-0"],date:"2026-08-07",images:["kyverno/kyverno"],labels:[
"kyverno-admission-controller"],components:["kyverno/background-controller","kyverno/cleanup-controller","kyverno/report\
s-controller"],apiGroups:["kyverno.io","wgpolicyk8s.io","openreports.io"],versionFrom:"tag",kubernetes:[{versions:"1.6",
min:"1.16",max:"1.23"},{versions:"1.7",min:"1.21",max:"1.23"},{versions:"1.8",min:"1.23",max:"1.25"},{versions:"1.9 - 1.\
10",min:"1.24",max:"1.26"},{versions:"1.11",min:"1.25",max:"1.28"},{versions:"1.12",min:"1.26",max:"1.29"},{versions:"1.\
13",min:"1.28",max:"1.31"},{versions:"1.14",min:"1.29",max:"1.32"},{versions:"1.15",min:"1.30",max:"1.33"},{versions:"1.\
16",min:"1.31",max:"1.34"},{versions:"1.17",min:"1.32",max:"1.35"},{versions:"1.18",min:"1.33",max:"1.35"}],releases:["1\
.10.7","1.11.5","1.12.7","1.13.6","1.14.5","1.15.3","1.16.4","1.17.2","1.18.2"],gates:[{at:"1.10.0",requires:[{check:"co\
nfirmed",id:"chart-v3",task:"Follow the migration guide of chart 3, since Helm cannot upgrade a chart 2 release in place\
."}]}],notes:[{at:"1.13.0",text:"From 1.13 its controllers may no longer view every resource, so policies on custom reso\
urces need roles of their own."}],removedApis:[{apiVersion:"kyverno.io/v2alpha1",kinds:{CleanupPolicy:"cleanuppolicies",
ClusterCleanupPolicy:"clustercleanuppolicies",PolicyException:"policyexceptions"},removedIn:"1.13.0",replacement:"kyvern\
o.io/v2"}]},{name:"argo-cd",source:"https://argo-cd.readthedocs.io/en/stable/operator-manual/tested-kubernetes-versions/",
date:"2026-08-22",images:["argoproj/argocd"],labels:["argocd-application-controller"],apiGroups:["argoproj.io"],kubernetes:[
{versions:"2.6",tested:["1.22","1.24"]},{versions:"2.7",tested:["1.23","1.26"]},{versions:"2.8",tested:["1.24","1.27"]},
{versions:"2.9 - 2.10",tested:["1.25","1.28"]},{versions:"2.11",tested:["1.25","1.29"]},{versions:"2.12",tested:["1.26",
"1.29"]},{versions:"2.13",tested:["1.27","1.30"]},{versions:"2.14",tested:["1.28","1.31"]},{versions:"3.0",tested:["1.29",
"1.32"]},{versions:"3.1 - 3.2",tested:["1.31","1.34"]},{versions:"3.3 - 3.4",tested:["1.32","1.35"]},{versions:"3.5",tested:[
"1.33","1.36"]}],releases:["2.10.20","2.11.14","2.12.13","2.13.9","2.14.21","3.0.23","3.1.16","3.2.12","3.3.14","3.4.7",
"3.5.1"]},{name:"argo-rollouts",source:"https://argo-rollouts.readthedocs.io/en/stable/installation/#supported-versions",
date:"2026-08-17",images:["argoproj/argo-rollouts"],apiGroups:["argoproj.io"],kubernetes:[{versions:"1.6",tested:["1.23",
"1.26"]},{versions:"1.7",tested:["1.24","1.29"]},{versions:"1.8",tested:["1.28","1.31"]},{versions:"1.9.0",tested:["1.31",
"1.34"]},{versions:"~1.9.1",tested:["1.32","1.35"]}],releases:["1.7.2","1.8.4","1.9.1"]},{name:"argo-workflows",source:"\
https://github.com/argoproj/argo-workflows/blob/main/docs/tested-kubernetes-versions.md",date:"2026-08-21",images:["argo\
proj/workflow-controller"],components:["argoproj/argocli"],apiGroups:["argoproj.io"],kubernetes:[{versions:"3.6",tested:[
"1.28","1.31"]},{versions:"3.7 - 4.0",tested:["1.31","1.33"]},{versions:"4.1",tested:["1.34","1.36"]}],releases:["3.6.19",
"3.7.18","4.0.10","4.1.2"]},{name:"argo-events",source:"https://github.com/argoproj/argo-events/blob/master/docs/install\
ation.md#requirements",date:"2026-07-18",images:["argoproj/argo-events"],apiGroups:["argoproj.io"],policy:"Its makers as\
k for Kubernetes 1.11 or later, and name no minors for a release."},{name:"flux",source:["https://fluxcd.io/flux/install\
ation/#prerequisites","https://github.com/fluxcd/flux2/blob/main/cmd/flux/check.go","https://fluxcd.io/blog/"],date:"202\
6-08-07",images:["fluxcd/source-controller","fluxcd/kustomize-controller","fluxcd/helm-controller"],components:["fluxcd/\
notification-controller","fluxcd/image-reflector-controller","fluxcd/image-automation-controller"],apiGroups:["toolkit.f\
luxcd.io","extensions.fluxcd.io"],versionFrom:"label",kubernetes:[{versions:"2.0",min:"1.24"},{versions:"2.1",min:"1.25"},
{versions:"2.2",min:"1.26"},{versions:"2.3 - 2.4",min:"1.28"},{versions:"2.5",min:"1.30"},{versions:"2.6",min:"1.31"},{versions:"\
2.7",min:"1.32"},{versions:"2.8 - 2.9",min:"1.33"}],releases:["2.3.0","2.4.0","2.5.1","2.6.4","2.7.5","2.8.8","2.9.4"],notes:[
{text:"Run `flux migrate` first, in the cluster and on the manifests."}],removedApis:[fluxApi("2.7.0","source",["v1beta1",
"v1"],FLUX_SOURCES),fluxApi("2.7.0","kustomize",["v1beta1","v1"],{Kustomization:"kustomizations"}),fluxApi("2.7.0","helm",
["v2beta1","v2"],{HelmRelease:"helmreleases"}),fluxApi("2.7.0","image",["v1beta1","v1"],FLUX_IMAGES),fluxApi("2.7.0","no\
tification",["v1beta1","v1beta3"],FLUX_NOTICES),fluxApi("2.7.0","notification",["v1beta1","v1"],{Receiver:"receivers"}),
fluxApi("2.8.0","source",["v1beta2","v1"],{...FLUX_SOURCES,OCIRepository:"ocirepositories"}),fluxApi("2.8.0","kustomize",
["v1beta2","v1"],{Kustomization:"kustomizations"}),fluxApi("2.8.0","helm",["v2beta2","v2"],{HelmRelease:"helmreleases"}),
fluxApi("2.9.0","image",["v1beta2","v1"],FLUX_IMAGES),fluxApi("2.9.0","notification",["v1beta2","v1beta3"],FLUX_NOTICES),
fluxApi("2.9.0","notification",["v1beta2","v1"],{Receiver:"receivers"})]}];;const BUILT_IN=[...CNI,...SYSTEM,KARPENTER,...SERVICES,
...TRAFFIC,...VOLUMES,...SECURITY,...MONITORING,...RESOURCES,...WORKLOADS,...DATA];var schema=__webpack_require__(25401);
;const parsed=(0,collections.Bj)(addon=>schema.Y.parse(addon));const LISTED_CRDS=(0,collections.Am)(BUILT_IN.flatMap(({gates=[]})=>gates).
flatMap(({requires=[]})=>requires).flatMap(requirement=>requirement.check==="no-objects"?requirement.crds:[]));function loadCatalog(files){
const catalog=new Map(BUILT_IN.map(addon=>[addon.name,parsed(addon)]));const describedIn=new Map;const diagnostics=[];for(const{
file,content}of files){for(const addon of schema.X.parse(content).addons){const other=describedIn.get(addon.name);if(other)
diagnostics.push({message:`${(0,util_text.aY)(addon.name)} is already described in ${(0,util_text.aY)(other)}.`,at:{file}});
describedIn.set(addon.name,file);catalog.set(addon.name,addon)}}if(diagnostics.length>0)throw new errors.dz(diagnostics);
return catalog}const BLANK=schema.Y.parse({name:"any",source:"none",date:"1970-01-01"});const undescribed=name=>({...BLANK,
name});const isDescribed=({source})=>source!==BLANK.source;const factsOf=(catalog,name)=>catalog.get(name)??undescribed(
name);const ALWAYS_DESCRIBED=["vpc-cni","kube-proxy","coredns","aws-ebs-csi-driver","cert-manager","cluster-autoscaler",
"karpenter","ingress-nginx","istio"];const isBuiltIn=facts=>BUILT_IN.some(addon=>parsed(addon)===facts);const mayGoByChart=facts=>isBuiltIn(
facts)&&!ALWAYS_DESCRIBED.includes(facts.name)}),5194:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Z6:()=>addonWorkloads,n_:()=>helmReleaseOf,oJ:()=>installationOf,y1:()=>RELEASE_ANNOTATION,
y6:()=>isPlainRelease});var _model_cluster_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(22913);var _model_owners_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
18175);const RELEASE_ANNOTATION="meta.helm.sh/release-name";const isPlainRelease=workload=>workload?.annotations[RELEASE_ANNOTATION]!==
void 0&&!(0,_model_owners_js__WEBPACK_IMPORTED_MODULE_1__.G)(workload);function helmReleaseOf({namespace,annotations}){const name=annotations[RELEASE_ANNOTATION];
return name&&`${annotations["meta.helm.sh/release-namespace"]??namespace}/${name}`}function installationOf(workload){const chart=workload.
labels["helm.sh/chart"];return chart?`${workload.namespace} ${chart}`:helmReleaseOf(workload)??(0,_model_cluster_js__WEBPACK_IMPORTED_MODULE_0__.
OL)(workload)}function addonWorkloads({workloads,pods}){const unlisted=_model_cluster_js__WEBPACK_IMPORTED_MODULE_0__.i6.
filter(kind=>!workloads.some(workload=>workload.kind===kind));const standIns=new Map;for(const pod of pods){const{ownerKind,
owner,namespace,labels,images}=pod;const kind=unlisted.find(each=>each===ownerKind);if(!kind||standIns.has(owner))continue;
if((0,_model_cluster_js__WEBPACK_IMPORTED_MODULE_0__.$g)(pod))continue;const name=owner.slice(namespace.length+1);standIns.
set(owner,{kind,namespace,name,labels,annotations:{},images,podLabels:labels})}return[...workloads,...standIns.values()]}}),
58233:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{KB:()=>latestRunOf,Lr:()=>candidatesAmong,V7:()=>versionInCrd,g$:()=>recogniseAddon,j8:()=>versionCrdOf,rM:()=>runsPartOf});
var _model_selectors_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(3441);var _util_collections_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
9323);var _installed_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(5194);var _version_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
98260);const NAME="app.kubernetes.io/name";const VERSION="app.kubernetes.io/version";function recogniseAddon(facts,declared,workloads){
const release=declared?.release;const releaseNameOf=workload=>workload.annotations[_installed_js__WEBPACK_IMPORTED_MODULE_0__.
y1];const isMain=workload=>namesOf(workload).some(name=>facts.labels.includes(name));const signs=[workload=>imageOf(facts.
images,workload)!==void 0,workload=>[facts.name,...facts.labels].includes(workload.labels[NAME]??""),workload=>(isMain(workload)||
workload.name===facts.name)&&shortenedImageOf(facts,workload)!==void 0];if(declared){signs.push(workload=>releaseNameOf(
workload)===(release??facts.name),workload=>workload.name===facts.name,({labels})=>labels["app.kubernetes.io/instance"]===
(release??facts.name),workload=>chartOf(workload).name===facts.name)}const{bundle}=facts;const eligible=bundle?workloads.
filter(({labels})=>(0,_model_selectors_js__WEBPACK_IMPORTED_MODULE_2__.cP)(labels,bundle.labels)):workloads;const matches=signs.
reduce((found,sign)=>found.length>0?found:eligible.filter(sign),[]);const inNamespace=(0,_util_collections_js__WEBPACK_IMPORTED_MODULE_3__.
vb)(matches,workload=>workload.namespace===declared?.namespace);const inRelease=(0,_util_collections_js__WEBPACK_IMPORTED_MODULE_3__.
vb)(inNamespace,workload=>release!==void 0&&releaseNameOf(workload)===release);const running=(0,_util_collections_js__WEBPACK_IMPORTED_MODULE_3__.
vb)(inRelease,workload=>workload.replicas!==0);const withMain=new Set(running.filter(isMain).map(({namespace})=>namespace));
const candidates=running.filter(workload=>isMain(workload)||!withMain.has(workload.namespace));const all=candidates.map(
workload=>({workload,version:versionOf(facts,workload)}));const known=all.flatMap(({version})=>version??[]).sort(_version_js__WEBPACK_IMPORTED_MODULE_1__.
Zy);return(0,_util_collections_js__WEBPACK_IMPORTED_MODULE_3__.wq)(all,({version})=>version?known.indexOf(version):Infinity)}
function candidatesAmong(workloads){const keyed=workloads.flatMap((workload,at)=>[workload.labels[NAME],...workload.images.
map(lastWordOf)].map(key=>({key,at})));const index=(0,_util_collections_js__WEBPACK_IMPORTED_MODULE_3__.$z)(keyed,({key})=>key);
return({name,labels,images})=>(0,_util_collections_js__WEBPACK_IMPORTED_MODULE_3__.Am)([name,...labels,...images.map(lastWordOf)].
flatMap(key=>index.get(key)??[]).map(({at})=>at)).sort((a,b)=>a-b).flatMap(at=>workloads[at]??[])}function latestRunOf(facts,pods){
if(!facts.cronJob)return[];const runs=pods.filter(pod=>pod.ownerKind==="Job"&&imageOf(facts.images,pod)!==void 0);const latest=(0,
_util_collections_js__WEBPACK_IMPORTED_MODULE_3__.wq)(runs,({createdAt})=>-createdAt);if(!latest)return[];const{namespace,
labels,images}=latest;return[{namespace,name:facts.name,labels,annotations:{},images,podLabels:labels}]}const runsPartOf=({
images,components},workload)=>imageOf([...images,...components],workload)!==void 0;const versionCrdOf=({versionFrom})=>typeof versionFrom===
"object"?versionFrom.crd:void 0;function versionInCrd({versionFrom},crd){const version=typeof versionFrom==="object"?crd?.
metadata.annotations?.[versionFrom.annotation]:void 0;return(0,_version_js__WEBPACK_IMPORTED_MODULE_1__.lF)(version)?(0,
_version_js__WEBPACK_IMPORTED_MODULE_1__.z2)(version):void 0}const namesOf=({name,labels})=>[name,labels[NAME]??name];function chartOf({
labels}){const[,name,version]=/^(.*?)-(v?\d+\.\d+\.\d+.*)$/.exec(labels["helm.sh/chart"]??"")??[];return{name,version}}function partsOfImage(image){
const[,repository="",tag]=/^(.*?)(?::([\w.-]+))?(?:@.*)?$/.exec(image)??[];return{repository:`/${repository}`,tag}}const lastWordOf=image=>partsOfImage(
image).repository.split(/[/_-]/).at(-1);function imageOf(endings,{images}){return images.find(image=>{const{repository}=partsOfImage(
image);const joined=repository.slice(repository.lastIndexOf("/")).replace(/[/_]/g,"-");return endings.some(ending=>repository.
endsWith(`/${ending}`)||ending.includes("/")&&joined.endsWith(`-${ending.replace(/[/_]/g,"-")}`))})}const shortenedImageOf=({
images},workload)=>imageOf(images.map(ending=>ending.replace(/.*\//,"")),workload);function versionOf(facts,workload){const tagOf=(image="")=>partsOfImage(
image).tag?.replace(/^[a-z]+-/,"");const own=imageOf(facts.images,workload)??shortenedImageOf(facts,workload);const chart=facts.
images.length>0?void 0:chartOf(workload).version;const labels=[workload.labels[VERSION],workload.podLabels[VERSION]];const tags=[
tagOf(own),tagOf(own??workload.images[0])];const{versionFrom}=facts;const places=versionFrom==="tag"?tags:versionFrom===
"label"?labels:[tags[0],chart,...labels,tags[1]];const shown=places.filter(_version_js__WEBPACK_IMPORTED_MODULE_1__.lF).
map(_version_js__WEBPACK_IMPORTED_MODULE_1__.z2).find(version=>version!=="0.0.0");return facts.bundle?facts.bundle.pins[shown??
""]:shown}}),74983:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{AX:()=>crdsOf,CG:()=>requirementsOf,DJ:()=>apisRemovedBy,Zo:()=>fitOf,nB:()=>rollbackNote,oV:()=>watchedBy,
oY:()=>ruleAgainst,pW:()=>reasonToAvoid});var _model_skew_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(69321);var _model_version_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
9551);var _util_collections_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(9323);var _util_text_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
37775);var _version_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(98260);const FITS={verdict:"fits",why:"fits"};function fitOf(addon,version,kubernetes){
const{facts,managed,kubeVersion}=addon;if(kubeVersion&&version===addon.version&&!(0,_version_js__WEBPACK_IMPORTED_MODULE_2__.
t5)(kubeVersion,kubernetes))return{verdict:"incompatible",why:`has a chart that requires Kubernetes ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_3__.
aY)(kubeVersion)}`};const broken=facts.breaks.find(({versions,from})=>(0,_version_js__WEBPACK_IMPORTED_MODULE_2__.r4)(version,
versions)&&(0,_model_version_js__WEBPACK_IMPORTED_MODULE_1__.q_)(kubernetes,from)>=0);if(broken)return{verdict:"incompat\
ible",why:`fails from Kubernetes ${broken.from} on, as ${broken.reason}`,report:broken.source};const described=facts.tracks?
trackingFit(facts,version,kubernetes):tableFit(facts,version,kubernetes);const offered=managed?.offers[kubernetes]?.versions;
if(!offered)return described;if(offered.includes(version))return facts.tracks?described:FITS;if(described.verdict==="inc\
ompatible")return described;if(offered.every(other=>(0,_version_js__WEBPACK_IMPORTED_MODULE_2__.Zy)(version,other)>0))return{
verdict:"unknown",why:`is newer than any that ${managed.title} lists for Kubernetes ${kubernetes}`};return{verdict:"tole\
rated",why:`is not among the versions that ${managed.title} lists for Kubernetes ${kubernetes}`}}function trackingFit({tracks},version,kubernetes){
const own=(0,_version_js__WEBPACK_IMPORTED_MODULE_2__.jI)(version);if(tracks==="minor"){const behind=(0,_model_version_js__WEBPACK_IMPORTED_MODULE_1__.
q_)(kubernetes,own);if(behind===0)return FITS;return{verdict:behind===1?"tolerated":"incompatible",why:`is made for Kube\
rnetes ${own}`}}const skew=(0,_model_skew_js__WEBPACK_IMPORTED_MODULE_0__.Me)(own,[kubernetes]);if(skew==="ok")return FITS;
const limit=skew==="newer"?"may not be newer than":`may be at most ${(0,_model_skew_js__WEBPACK_IMPORTED_MODULE_0__.r$)(
own)} minors behind`;return{verdict:"incompatible",why:`${limit} the API server`}}function tableFit({kubernetes:rows},version,kubernetes){
if(rows.length===0)return{verdict:"unknown",why:"has no compatibility table"};const row=rows.find(({versions})=>(0,_version_js__WEBPACK_IMPORTED_MODULE_2__.
r4)(version,versions));if(row)return rowFit(rows,row,kubernetes);const next=rows.find(({versions})=>(0,_version_js__WEBPACK_IMPORTED_MODULE_2__.
Y8)(version,versions));if(!next){const isNewer=rows.every(({versions})=>(0,_version_js__WEBPACK_IMPORTED_MODULE_2__.R6)(
version,versions));return{verdict:"unknown",why:`is ${isNewer?"newer than":"not in"} its compatibility table`}}const bound=rowFit(
rows,next,kubernetes);return bound.verdict==="fits"||bound.tooNew?{verdict:"unknown",why:"is older than its compatibilit\
y table"}:{...bound,why:`is older than ${(0,_version_js__WEBPACK_IMPORTED_MODULE_2__.pC)(next.versions)}, which ${bound.
why}`}}function rowFit(rows,{min,max,tested},kubernetes){const isBelow=limit=>limit!==void 0&&(0,_model_version_js__WEBPACK_IMPORTED_MODULE_1__.
q_)(kubernetes,limit)<0;const isAbove=limit=>limit!==void 0&&(0,_model_version_js__WEBPACK_IMPORTED_MODULE_1__.q_)(kubernetes,
limit)>0;const[first,last]=tested??[];const isTested=tested&&!isBelow(first)&&!isAbove(last);if(isTested&&(isBelow(min)||
isAbove(max)))return{verdict:"doubtful",why:`is tested on Kubernetes ${kubernetes}, but not supported there`,tooNew:isBelow(
min)};if(min&&isBelow(min))return{verdict:"incompatible",why:`needs Kubernetes ${min} or later`,tooNew:true};if(max&&isAbove(
max)){return rows.every(other=>other.max)&&max===(0,_model_version_js__WEBPACK_IMPORTED_MODULE_1__.BP)(rows.map(other=>other.
max))?{verdict:"unknown",why:`has a compatibility table that ends at Kubernetes ${max}`,pastTable:true}:{verdict:"incomp\
atible",why:`supports Kubernetes only up to ${max}`}}if(!tested||isTested||max)return FITS;const why=`is tested only on \
Kubernetes ${(0,_util_collections_js__WEBPACK_IMPORTED_MODULE_4__.Am)(tested).join(" to ")}`;return{verdict:"doubtful",why,
tooNew:isBelow(first)}}const reasonToAvoid=({avoid},version)=>avoid.find(({versions})=>(0,_version_js__WEBPACK_IMPORTED_MODULE_2__.
r4)(version,versions))?.reason;function ruleAgainst({gates,maxMinorsPerStep},move){const gate=gates.find(({at,from:from2})=>from2&&
(0,_version_js__WEBPACK_IMPORTED_MODULE_2__.NN)(move,at)&&!(0,_version_js__WEBPACK_IMPORTED_MODULE_2__.r4)(move.from,from2));
if(gate?.from)return`${(0,_version_js__WEBPACK_IMPORTED_MODULE_2__.cA)(gate.at)} can be reached only from ${(0,_version_js__WEBPACK_IMPORTED_MODULE_2__.
pC)(gate.from)}, as ${gate.reason??""}`;const[from,to]=[(0,_version_js__WEBPACK_IMPORTED_MODULE_2__.CI)(move.from),(0,_version_js__WEBPACK_IMPORTED_MODULE_2__.
CI)(move.to)];const minors=to.major===from.major?to.minor-from.minor:to.major-from.major===1?to.minor+1:Infinity;if(maxMinorsPerStep&&
minors>maxMinorsPerStep)return`it moves at most ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_3__.U9)(maxMinorsPerStep,"mi\
nor")} at a time`;return void 0}const requirementsOf=({gates},move)=>gates.filter(({at})=>(0,_version_js__WEBPACK_IMPORTED_MODULE_2__.
NN)(move,at)).flatMap(({requires})=>requires);const apisRemovedBy=({removedApis},move)=>removedApis.filter(({removedIn})=>(0,
_version_js__WEBPACK_IMPORTED_MODULE_2__.NN)(move,removedIn));const crdsOf=({apiVersion,kinds})=>Object.values(kinds).map(
plural=>`${plural}.${apiVersion.replace(/\/.*/,"")}`);const watchedBy=({watches},version)=>watches.filter(({from})=>(0,_version_js__WEBPACK_IMPORTED_MODULE_2__.
Zy)(version,from)>=0).flatMap(({resources})=>resources);function rollbackNote({rollback},{from,to}){const rule=rollback.
find(({versions})=>(0,_version_js__WEBPACK_IMPORTED_MODULE_2__.r4)(to,versions));if(!rule)return`Nothing is known to kee\
p it from going back to ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_3__.aY)(from)}.`;const exception=rule.to&&!(0,_version_js__WEBPACK_IMPORTED_MODULE_2__.
r4)(from,rule.to)?`, but not to ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_3__.aY)(from)}`:"";const way=rule.to?`It can\
 go back to ${(0,_version_js__WEBPACK_IMPORTED_MODULE_2__.pC)(rule.to)}${exception}.`:"It cannot go back.";return[way,rule.
caveat].filter(Boolean).join(" ")}}),25401:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{X:()=>catalogSchema,Y:()=>addonSchema});var semver_ranges_valid_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
64737);var zod__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(17994);var zod__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
64377);var _model_version_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(9551);var _version_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
98260);const scalar=zod__WEBPACK_IMPORTED_MODULE_3__.KCZ([zod__WEBPACK_IMPORTED_MODULE_3__.YjP(),zod__WEBPACK_IMPORTED_MODULE_3__.
aig()],"must be text").transform(String);const whole=scalar.refine(text=>/^[1-9]\d{0,4}$/.test(text),"must be a whole nu\
mber above zero").transform(Number);const sentence=zod__WEBPACK_IMPORTED_MODULE_3__.YjP().min(1);const word=zod__WEBPACK_IMPORTED_MODULE_3__.
YjP().regex(/^[^\s-]\S*$/,"must have no spaces and not start with a dash");const slug=zod__WEBPACK_IMPORTED_MODULE_3__.YjP().
regex(/^[a-z0-9][\w.-]*$/,"must be lower-case letters, digits, dots and dashes");const version=scalar.refine(_version_js__WEBPACK_IMPORTED_MODULE_2__.
lF,"must be a full version, such as 1.6.3");const range=scalar.refine(text=>text.trim()!==""&&semver_ranges_valid_js__WEBPACK_IMPORTED_MODULE_0__(
text)!==null,'must be a range of versions, such as 1.6 or ">=1.6.3 <1.8"');const minor=scalar.refine(text=>(0,_model_version_js__WEBPACK_IMPORTED_MODULE_1__.
Hs)(text)===text,'must be a Kubernetes minor, such as "1.30"').transform(text=>text);const list=item=>zod__WEBPACK_IMPORTED_MODULE_3__.
YOg(item).default([]);const crds=zod__WEBPACK_IMPORTED_MODULE_3__.YOg(zod__WEBPACK_IMPORTED_MODULE_3__.YjP().regex(/^[a-z0-9-]+(\.[a-z0-9-]+)+$/,
"must be a CRD’s name, such as widgets.example.com")).min(1);const resource=zod__WEBPACK_IMPORTED_MODULE_3__.YjP().regex(
/^[a-z0-9-]+(\.[a-z0-9-]+)*$/,"must be a plural with its API group, such as csinodes.storage.k8s.io");const fieldPath=zod__WEBPACK_IMPORTED_MODULE_3__.
YOg(zod__WEBPACK_IMPORTED_MODULE_3__.YjP()).min(1);const values=zod__WEBPACK_IMPORTED_MODULE_3__.g1P(zod__WEBPACK_IMPORTED_MODULE_3__.
YjP().regex(/^\w+(\.\w+)*$/),zod__WEBPACK_IMPORTED_MODULE_3__.KCZ([zod__WEBPACK_IMPORTED_MODULE_3__.YjP(),zod__WEBPACK_IMPORTED_MODULE_3__.
aig(),zod__WEBPACK_IMPORTED_MODULE_3__.zMY()])).default({});const compatibility=zod__WEBPACK_IMPORTED_MODULE_3__.rej({versions:range,
min:minor.optional(),max:minor.optional(),tested:zod__WEBPACK_IMPORTED_MODULE_3__.PVZ([minor,minor],'must be the first a\
nd the last minor, such as ["1.30", "1.33"]').refine(([first,last])=>(0,_model_version_js__WEBPACK_IMPORTED_MODULE_1__.q_)(
last,first)>=0,"must have the older minor first").optional()}).refine(({min,max})=>!min||!max||(0,_model_version_js__WEBPACK_IMPORTED_MODULE_1__.
q_)(max,min)>=0,{error:"is below `min`",path:["max"]});const breakage=zod__WEBPACK_IMPORTED_MODULE_3__.rej({versions:range,
from:minor,reason:sentence,source:sentence});const removedApi=zod__WEBPACK_IMPORTED_MODULE_3__.rej({apiVersion:zod__WEBPACK_IMPORTED_MODULE_3__.
YjP().regex(/^[a-z0-9.-]+\/v\w+$/,"must be a group and a version, such as example.com/v1beta1"),kinds:zod__WEBPACK_IMPORTED_MODULE_3__.
g1P(word,slug),removedIn:version,replacement:word.optional()});const requirement=zod__WEBPACK_IMPORTED_MODULE_3__.gMt("c\
heck",[zod__WEBPACK_IMPORTED_MODULE_3__.rej({check:zod__WEBPACK_IMPORTED_MODULE_3__.euz("stored-versions"),id:slug,crds,
only:zod__WEBPACK_IMPORTED_MODULE_3__.YOg(zod__WEBPACK_IMPORTED_MODULE_3__.YjP()).min(1),migratedBy:range.optional()}),zod__WEBPACK_IMPORTED_MODULE_3__.
rej({check:zod__WEBPACK_IMPORTED_MODULE_3__.euz("no-objects"),id:slug,crds,with:fieldPath.optional(),without:zod__WEBPACK_IMPORTED_MODULE_3__.
YOg(fieldPath).min(1).optional(),task:sentence}),zod__WEBPACK_IMPORTED_MODULE_3__.rej({check:zod__WEBPACK_IMPORTED_MODULE_3__.
euz("confirmed"),id:slug,task:sentence})]);const gate=zod__WEBPACK_IMPORTED_MODULE_3__.rej({at:version,from:range.optional(),
reason:sentence.optional(),requires:list(requirement)}).refine(({from,reason})=>!from||reason,{error:"is needed with `fr\
om`",path:["reason"]});const port=zod__WEBPACK_IMPORTED_MODULE_3__.rej({port:whole,name:zod__WEBPACK_IMPORTED_MODULE_3__.
YjP().optional(),purpose:sentence,webhook:zod__WEBPACK_IMPORTED_MODULE_3__.zMY().default(false),versions:range,replaces:whole.
optional()});const chart=zod__WEBPACK_IMPORTED_MODULE_3__.rej({chart:word,repository:zod__WEBPACK_IMPORTED_MODULE_3__.OZ5().
optional(),crdChart:word.optional(),crdRelease:word.optional(),chartVersions:list(zod__WEBPACK_IMPORTED_MODULE_3__.rej({
versions:range,chartVersion:word,atLeast:version.optional()})),set:list(zod__WEBPACK_IMPORTED_MODULE_3__.rej({versions:range,
values,defaults:values,crdValues:values}))});const addonSchema=zod__WEBPACK_IMPORTED_MODULE_3__.rej({name:slug,source:zod__WEBPACK_IMPORTED_MODULE_3__.
KCZ([sentence,zod__WEBPACK_IMPORTED_MODULE_3__.YOg(sentence).min(1)],"must say where the facts come from"),date:zod__WEBPACK_IMPORTED_MODULE_4__.
p6("must be the day that the facts were checked, such as 2026-01-31"),images:list(word),labels:list(word),components:list(
word),apiGroups:list(slug),versionFrom:zod__WEBPACK_IMPORTED_MODULE_3__.KCZ([zod__WEBPACK_IMPORTED_MODULE_3__.k5n(["tag",
"label"]),zod__WEBPACK_IMPORTED_MODULE_3__.rej({crd:resource,annotation:word})]).optional(),bundle:zod__WEBPACK_IMPORTED_MODULE_3__.
rej({labels:zod__WEBPACK_IMPORTED_MODULE_3__.g1P(word,word),pins:zod__WEBPACK_IMPORTED_MODULE_3__.g1P(version,version)}).
optional(),cronJob:zod__WEBPACK_IMPORTED_MODULE_3__.zMY().default(false),retiredRegistries:list(zod__WEBPACK_IMPORTED_MODULE_3__.
rej({registry:word,when:sentence,use:word})),kubernetes:list(compatibility),breaks:list(breakage),policy:sentence.optional(),
tracks:zod__WEBPACK_IMPORTED_MODULE_3__.k5n(["skew","minor"]).optional(),mismatch:zod__WEBPACK_IMPORTED_MODULE_3__.k5n([
"blocker","warning"]).default("blocker"),bundled:zod__WEBPACK_IMPORTED_MODULE_3__.zMY().default(false),retired:sentence.
optional(),releases:list(version),maxMinorsPerStep:whole.optional(),avoid:list(zod__WEBPACK_IMPORTED_MODULE_3__.rej({versions:range,
reason:sentence})),gates:list(gate),removedApis:list(removedApi),notes:list(zod__WEBPACK_IMPORTED_MODULE_3__.rej({at:version.
optional(),text:sentence,belowKubernetes:minor.optional(),outsideNamespace:zod__WEBPACK_IMPORTED_MODULE_3__.YjP().optional()})),
rollback:list(zod__WEBPACK_IMPORTED_MODULE_3__.rej({versions:range,to:range.optional(),caveat:sentence.optional()})),watches:list(
zod__WEBPACK_IMPORTED_MODULE_3__.rej({from:version,resources:zod__WEBPACK_IMPORTED_MODULE_3__.YOg(resource).min(1)})),ports:list(
port),renamed:list(zod__WEBPACK_IMPORTED_MODULE_3__.rej({type:zod__WEBPACK_IMPORTED_MODULE_3__.k5n(["label","annotation",
"taint"]),old:word,new:word,goneIn:version})),moving:sentence.optional(),helm:chart.optional()});const catalogSchema=zod__WEBPACK_IMPORTED_MODULE_3__.
rej({addons:zod__WEBPACK_IMPORTED_MODULE_3__.YOg(addonSchema)})}),98260:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{$2:()=>withVersion,CI:()=>partsOf,NN:()=>crosses,R6:()=>isPast,Y8:()=>isBefore,
Zy:()=>compareVersions,cA:()=>lineOf,jI:()=>kubernetesMinorOf,lF:()=>isVersion,lZ:()=>compareLines,pC:()=>describeRange,
r4:()=>inRange,s3:()=>matchesDeclared,su:()=>newestOf,t5:()=>admits,z2:()=>coreOf});var semver_functions_satisfies_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
68011);var semver_ranges_intersects_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(23465);var semver_ranges_valid_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
64737);const VERSION=/^v?(\d{1,9})\.(\d{1,9})\.(\d{1,9})(?:[-+][\w.+-]*)?$/;const isVersion=text=>VERSION.test(text??"");
function partsOf(version){const[,major=0,minor=0,patch=0]=VERSION.exec(version)??[];return{major:Number(major),minor:Number(
minor),patch:Number(patch)}}const coreOf=version=>Object.values(partsOf(version)).join(".");const lineOf=version=>coreOf(
version).replace(/\.\d+$/,"");const kubernetesMinorOf=version=>`1.${partsOf(version).minor}`;const buildOf=version=>Number(
/[a-z]build\.(\d+)/.exec(version)?.[1]??0);function compareLines(a,b){const[x,y]=[partsOf(a),partsOf(b)];return x.major-
y.major||x.minor-y.minor}const compareVersions=(a,b)=>compareLines(a,b)||partsOf(a).patch-partsOf(b).patch||buildOf(a)-buildOf(
b);const newestOf=versions=>versions.toSorted(compareVersions).at(-1);const inRange=(version,range)=>semver_functions_satisfies_js__WEBPACK_IMPORTED_MODULE_0__(
coreOf(version),range);const isPast=(version,range)=>!semver_ranges_intersects_js__WEBPACK_IMPORTED_MODULE_1__(`>=${coreOf(
version)}`,range);const isBefore=(version,range)=>!semver_ranges_intersects_js__WEBPACK_IMPORTED_MODULE_1__(`<=${coreOf(
version)}`,range);function admits(kubeVersion,kubernetes){const range=semver_ranges_valid_js__WEBPACK_IMPORTED_MODULE_2__(
kubeVersion.replaceAll(","," "));return range===null||[0,99].some(patch=>semver_functions_satisfies_js__WEBPACK_IMPORTED_MODULE_0__(
`${kubernetes}.${patch}`,range))}function matchesDeclared(version,written){if(!VERSION.test(written))return lineOf(version)===
written.replace(/^v/,"");return coreOf(version)===coreOf(written)&&[0,buildOf(version)].includes(buildOf(written))}const crosses=({
from,to},version)=>compareVersions(from,version)<0&&compareVersions(to,version)>=0;function describeRange(range){const parts=range.
split("||").map(part=>part.trim().replace(/^(?:~|>=)(\S+)$/,"$1+"));const last=parts.pop()??"";return parts.length>0?`${parts.
join(", ")} or ${last}`:last}function withVersion(template,version){const values={version:version.replace(/^v/,""),...partsOf(
version)};return template.replace(/\{(version|major|minor|patch)\}/g,(_,key)=>String(values[key]))}}),29534:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{IH:()=>hasAutoscaler,gG:()=>SAFE_TO_EVICT,hR:()=>AUTOSCALERS,ow:()=>autoscalerAmong});
const SAFE_TO_EVICT="cluster-autoscaler.kubernetes.io/safe-to-evict";const unlessFalse=value=>value!=="false";const AUTOSCALERS=[
{title:"Cluster Autoscaler",name:"cluster-autoscaler",domain:"cluster-autoscaler.kubernetes.io",protections:{[SAFE_TO_EVICT]:value=>value===
"false"}},{title:"Karpenter",name:"karpenter",domain:"karpenter.sh",protections:{"karpenter.sh/do-not-disrupt":unlessFalse,
"karpenter.sh/do-not-evict":unlessFalse}}];const autoscalerAmong=names=>AUTOSCALERS.find(({name})=>names.some(each=>each.
includes(name)))?.title;const hasAutoscaler=({workloads})=>workloads.some(({readyReplicas,images})=>readyReplicas>0&&autoscalerAmong(
images)!==void 0)}),74006:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{s:()=>flagsInCommand,z:()=>flagsInArguments});var _model_flags_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
24356);var _index_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(36068);function flagsInArguments(component,args){return args.
flatMap((argument,index)=>{const[,name,value=args[index+1]??""]=/^--([\w-]+)(?:=(.*))?$/s.exec(argument)??[];return name?
value.split(",").flatMap(item=>(0,_index_js__WEBPACK_IMPORTED_MODULE_1__.vE)(component,name,item)??[]):[]})}function flagsInCommand(command){
const words=command.flatMap(part=>part.startsWith("--")?part:part.replace(/["']/g,"").split(/\s+/));for(const[index,word]of words.
entries()){const component=_model_flags_js__WEBPACK_IMPORTED_MODULE_0__.$.find(name=>word===name||word.startsWith("/")&&
word.endsWith(`bin/${name}`)||word===`/${name}`);if(component)return flagsInArguments(component,words.slice(index+1))}return[]}}),
61264:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{A8:()=>KUBEADM_CONFIG_MAP,AJ:()=>PROXY_CONFIG_MAPS,Zh:()=>KUBEADM_CONFIG_MAPS,aI:()=>FLAG_WRITERS,jp:()=>flagsInObjects});
var _model_flags_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(24356);var _util_collections_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
9323);var _command_line_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(74006);var _index_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
36068);const GATES="feature-gates";const under=(prefix,places)=>places.map(([path,...rest])=>[`${prefix}.${path}`,...rest]);
const CONTROL_PLANE=[["apiServer.extraArgs","kube-apiserver"],["controllerManager.extraArgs","kube-controller-manager"],
["scheduler.extraArgs","kube-scheduler"]];const REGISTRATION=[["nodeRegistration.kubeletExtraArgs","kubelet"]];const KUBEADM_CONFIG=[
...under("clusterConfiguration",CONTROL_PLANE),...under("initConfiguration",REGISTRATION),...under("joinConfiguration",REGISTRATION)];
const KUBESPRAY_GATES={"kube-apiserver":"kube_apiserver_feature_gates","kube-controller-manager":"kube_controller_featur\
e_gates","kube-scheduler":"kube_scheduler_feature_gates",kubelet:"kubelet_feature_gates","kube-proxy":"kube_proxy_featur\
e_gates"};const KUBESPRAY=[..._model_flags_js__WEBPACK_IMPORTED_MODULE_0__.$.flatMap(component=>[[KUBESPRAY_GATES[component],
component,GATES],["kube_feature_gates",component,GATES]]),["kube_kubeadm_apiserver_extra_args","kube-apiserver"],["kube_\
kubeadm_controller_extra_args","kube-controller-manager"],["kube_kubeadm_scheduler_extra_args","kube-scheduler"],["kube_\
apiserver_enable_admission_plugins","kube-apiserver","enable-admission-plugins"],["kube_api_runtime_config","kube-apiser\
ver","runtime-config"],["kubelet_custom_flags","kubelet"],["kubelet_config_extra_args.featureGates","kubelet",GATES],["k\
ube_proxy_mode","kube-proxy","proxy-mode"]];const TALOS=[...under("cluster",CONTROL_PLANE),["cluster.proxy.extraArgs","k\
ube-proxy"],["cluster.proxy.mode","kube-proxy","proxy-mode"],["machine.kubelet.extraArgs","kubelet"],["machine.kubelet.e\
xtraConfig.featureGates","kubelet",GATES]];const PLACES={"kubeadm ClusterConfiguration":CONTROL_PLANE,"kubeadm InitConfi\
guration":REGISTRATION,"kubeadm JoinConfiguration":REGISTRATION,"kubelet KubeletConfiguration":[["featureGates","kubelet",
GATES]],"kubeproxy KubeProxyConfiguration":[["featureGates","kube-proxy",GATES],["mode","kube-proxy","proxy-mode"]],"kop\
s Cluster":[["spec.kubeAPIServer","kube-apiserver"],["spec.kubeAPIServer.appendAdmissionPlugins","kube-apiserver","enabl\
e-admission-plugins"],["spec.kubeControllerManager","kube-controller-manager"],["spec.kubeScheduler","kube-scheduler"],[
"spec.kubelet","kubelet"],["spec.masterKubelet","kubelet"],["spec.kubeProxy","kube-proxy"]],"kops InstanceGroup":[["spec\
.kubelet","kubelet"]],"controlplane KubeadmControlPlane":under("spec.kubeadmConfigSpec",KUBEADM_CONFIG),"controlplane Ku\
beadmControlPlaneTemplate":under("spec.template.spec.kubeadmConfigSpec",KUBEADM_CONFIG),"bootstrap KubeadmConfig":under(
"spec",KUBEADM_CONFIG),"bootstrap KubeadmConfigTemplate":under("spec.template.spec",KUBEADM_CONFIG),"anywhere Cluster":[
["spec.controlPlaneConfiguration.apiServerExtraArgs","kube-apiserver"],["spec.controlPlaneConfiguration.kubeletConfigura\
tion.featureGates","kubelet",GATES],["spec.workerNodeGroupConfigurations.*.kubeletConfiguration.featureGates","kubelet",
GATES]],"eksctl ClusterConfig":[["nodeGroups.*.kubeletExtraConfig.featureGates","kubelet",GATES]]};const KINDLESS=[...TALOS,
...KUBESPRAY,...["all.vars","k8s_cluster.vars","all.children.k8s_cluster.vars"].flatMap(prefix=>under(prefix,KUBESPRAY))];
const childrenOf=({value,path,group})=>Object.entries((0,_util_collections_js__WEBPACK_IMPORTED_MODULE_3__.u_)(value)?value:
{}).map(([key,child])=>({value:child,path:[...path,key],group}));function find(object,path){const step=(found,key)=>key===
"*"?childrenOf(found).map(item=>({...item,group:textAt(item.value,"name")})):childrenOf(found).filter(child=>child.path.
at(-1)===key);return path.split(".").reduce((all,key)=>all.flatMap(each=>step(each,key)),[{value:object,path:[]}])}function textAt(object,path){
const value=find(object,path)[0]?.value;return typeof value==="string"?value:void 0}const textOf=value=>(0,_util_collections_js__WEBPACK_IMPORTED_MODULE_3__.
u_)(value)?"":String(value);function flagsInValue(component,name,found){if(found.value===null)return[];return((0,_util_collections_js__WEBPACK_IMPORTED_MODULE_3__.
u_)(found.value)?childrenOf(found):[found]).flatMap(({value,path,group})=>{const items=(0,_util_collections_js__WEBPACK_IMPORTED_MODULE_3__.
u4)(found.value)?[`${path.at(-1)??""}=${textOf(value)}`]:textOf(value).split(",");return items.flatMap(item=>(0,_index_js__WEBPACK_IMPORTED_MODULE_2__.
vE)(component,name,item)??[]).map(flag=>({...flag,path,group}))})}function flagsInSet(component,set){return childrenOf(set).
flatMap(found=>{const{value,path,group}=found;if((0,_util_collections_js__WEBPACK_IMPORTED_MODULE_3__.u4)(set.value))return flagsInValue(
component,path.at(-1)??"",found);if((0,_util_collections_js__WEBPACK_IMPORTED_MODULE_3__.u4)(value))return flagsInValue(
component,textOf(value.name),{...found,value:value.value??""});return(0,_command_line_js__WEBPACK_IMPORTED_MODULE_1__.z)(
component,textOf(value).split(/\s+/)).map(flag=>({...flag,path,group}))})}function flagsInObject(object){const kind=textAt(
object,"kind");const places=kind?PLACES[`${textAt(object,"apiVersion")?.split(/[./]/)[0]??""} ${kind}`]:KINDLESS;const isSet=path=>find(
object,path).flatMap(childrenOf).length>0;return(places??[]).filter(([path,component])=>{const own=path.replace(/kube_feature_gates$/,
KUBESPRAY_GATES[component]);return own===path||!isSet(own)}).flatMap(([path,component,flag])=>find(object,path).flatMap(
found=>flag?flagsInValue(component,flag,found):flagsInSet(component,found)))}const nameOf=object=>textAt(object,"metadat\
a.name");function clusterOf(object){if(/^Cluster(Config)?$/.test(textAt(object,"kind")??""))return nameOf(object);const[
labels]=find(object,"metadata.labels");const label=labels&&childrenOf(labels).find(({path})=>path.at(-1)==="kops.k8s.io/\
cluster");return label?textOf(label.value):textAt(object,"clusterName")??textAt(object,"spec.clusterName")}const REFERENCES=[
"spec.controlPlaneRef","spec.template.spec.bootstrap.configRef"];const refersTo=(user,object)=>REFERENCES.some(path=>textAt(
user,`${path}.name`)===nameOf(object)&&textAt(user,`${path}.kind`)===textAt(object,"kind"));function flagsInObjects(objects,cluster){
const isNamed=cluster!==void 0&&objects.some(object=>clusterOf(object)===cluster);const hasWorkers=objects.some(object=>textAt(
object,"spec.template.spec.bootstrap.configRef.name"));return objects.map(object=>{const flags=flagsInObject(object);if(!flags.
length)return[];const kind=textAt(object,"kind")??"";const users=nameOf(object)?objects.filter(other=>refersTo(other,object)):
[];const owners=[object,...users].flatMap(each=>clusterOf(each)??[]);if(isNamed&&owners.length&&!owners.includes(cluster))
return[];const isBootstrap=kind.startsWith("KubeadmConfig");if(isBootstrap&&hasWorkers&&!users.length)return[];const group=kind===
"InstanceGroup"?nameOf(object):isBootstrap&&users.length===1?nameOf(users[0]):void 0;return flags.map(flag=>({...flag,group:flag.
group??group}))})}const KUBEADM_CONFIG_MAP="kubeadm-config";const KUBEADM_CONFIG_MAPS=[KUBEADM_CONFIG_MAP,"kubelet-confi\
g"];const PROXY_CONFIG_MAPS=["kube-proxy","kube-proxy-config"];const FLAG_WRITERS={kops:{source:"the cluster spec",fromFiles:true,
own:/^(cloud-provider|cloud-config|logtostderr|alsologtostderr|log-file|CSIMigration\w*|InTreePlugin\w+)$/},kubespray:{source:"\
the inventory",fromFiles:true,own:/^cloud-(provider|config)$/},"eks-anywhere":{source:"the cluster spec",fromFiles:false,
own:/^cloud-(provider|config)$/},"cluster-api":{source:"the KubeadmControlPlane or its ClusterClass",fromFiles:false}}}),
36068:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{dJ:()=>IPVS,ZZ:()=>isIpvs,vE:()=>keptFlag,he:()=>refusalsOf});var flags=__webpack_require__(24356);var version=__webpack_require__(
9551);var collections=__webpack_require__(9323);;const REMOVED_GATES={"1.25":`
    CSIServiceAccountToken CSIVolumeFSGroupPolicy ConfigurableFSGroupPolicy EndpointSlice EndpointSliceNodeName
    EndpointSliceProxying GenericEphemeralVolume IPv6DualStack IngressClassNamespacedParams PodDisruptionBudget
    SelectorIndex StorageObjectInUseProtection TTLAfterFinished VolumeSubpath WindowsEndpointSliceProxying`,"1.26":`
    CSIMigrationOpenStack CSRDuration DefaultPodTopologySpread DynamicKubeletConfig IndexedJob NonPreemptingPriority
    PodAffinityNamespaceSelector PodOverhead PreferNominatedNode ServiceLBNodePortControl ServiceLoadBalancerClass
    SuspendJob`,"1.27":`
    CSIInlineVolume CSIMigration CSIMigrationAWS CSIMigrationAzureDisk ControllerManagerLeaderMigration
    DaemonSetUpdateSurge EphemeralContainers ExpandCSIVolumes ExpandInUsePersistentVolumes ExpandPersistentVolumes
    IdentifyPodOS LocalStorageCapacityIsolation NetworkPolicyEndPort StatefulSetMinReadySeconds`,"1.28":`
    AdvancedAuditing CSIMigrationGCE CSIStorageCapacity DelegateFSGroupToCSIDriver DevicePlugins
    DisableAcceleratorUsageMetrics DryRun EndpointSliceTerminatingCondition KubeletCredentialProviders
    MixedProtocolLBService NetworkPolicyStatus PodHasNetworkCondition PodSecurity ServiceIPStaticSubrange
    ServiceInternalTrafficPolicy UserNamespacesStatelessPodsSupport WindowsHostProcessContainers`,"1.29":`
    CSIMigrationvSphere CronJobTimeZone DownwardAPIHugePages GRPCContainerProbe JobMutableNodeSchedulingDirectives
    JobTrackingWithFinalizers LegacyServiceAccountTokenNoAutoGeneration MultiCIDRRangeAllocator OpenAPIV3
    ProbeTerminationGracePeriod RetroactiveDefaultStorageClass SeccompDefault TopologyManager`,"1.30":`
    APISelfSubjectReview CSIMigrationAzureFile ExpandedDNSConfig ExperimentalHostUserNamespaceDefaulting
    IPTablesOwnershipCleanup KubeletPodResources KubeletPodResourcesGetAllocatable LegacyServiceAccountTokenTracking
    MinimizeIPTablesRestore ProxyTerminatingEndpoints RemoveSelfLink SecurityContextDeny`,"1.31":`
    APIPriorityAndFairness CSIMigrationRBD CSINodeExpandSecret ConsistentHTTPGetHandlers
    CustomResourceValidationExpressions DefaultHostNetworkHostPortsInPodTemplates InTreePluginAWSUnregister
    InTreePluginAzureDiskUnregister InTreePluginAzureFileUnregister InTreePluginGCEUnregister
    InTreePluginOpenStackUnregister InTreePluginRBDUnregister InTreePluginvSphereUnregister JobReadyPods
    ReadWriteOncePod ServiceNodePortStaticSubrange SkipReadOnlyValidationGCE`,"1.32":`
    CloudDualStackNodeIPs DRAControlPlaneController HPAContainerMetrics KMSv2 KMSv2KDF
    LegacyServiceAccountTokenCleanUp MinDomainsInPodTopologySpread NewVolumeManagerReconstruction
    NodeOutOfServiceVolumeDetach PodHostIPs ServerSideApply ServerSideFieldValidation StableLoadBalancerNodeSet
    ValidatingAdmissionPolicy ZeroLimitedNominalConcurrencyShares`,"1.33":`
    APIListChunking AdmissionWebhookMatchConditions AggregatedDiscoveryEndpoint AppArmor AppArmorFields CPUManager
    DisableCloudProviders DisableKubeletCloudCredentialProviders EfficientWatchResumption JobPodFailurePolicy
    KubeProxyDrainingTerminatingNodes PDBUnhealthyPodEvictionPolicy PersistentVolumeLastPhaseTransitionTime
    RemainingItemCount VolumeCapacityPriority WatchBookmark`,"1.34":`
    DevicePluginCDIDevices ElasticIndexedJob LegacySidecarContainers PodDisruptionConditions StatefulSetStartOrdinal`,"1\
.35":`
    AllowServiceLBStatusOnNonLB ComponentSLIs CronJobsScheduledAnnotation LoadBalancerIPMode PodIndexLabel
    ProbeHostPodSecurityStandards SizeMemoryBackedVolumes StatefulSetAutoDeletePVC StrictCostEnforcementForVAP
    StrictCostEnforcementForWebhooks UserNamespacesPodSecurityStandards`,"1.36":`
    CSIMigrationPortworx HonorPVReclaimPolicy InPlacePodVerticalScalingAllocatedStatus
    InTreePluginPortworxUnregister MemoryManager ServiceTrafficDistribution StructuredAuthorizationConfiguration
    TopologyAwareHints WatchFromStorageWithoutResourceVersion`,"1.37":`
    APIServerTracing AnonymousAuthConfigurableEndpoints AnyVolumeDataSource AuthorizeNodeWithSelectors
    AuthorizeWithSelectors BtreeWatchCache ConsistentListFromCache GangScheduling JobBackoffLimitPerIndex
    JobPodReplacementPolicy JobSuccessPolicy LogarithmicScaleDown OrderedNamespaceDeletion PodLifecycleSleepAction
    PodLifecycleSleepActionAllowZero PreventStaticPodAPIReferences RelaxedDNSSearchValidation
    ResilientWatchCacheInitialization RetryGenerateName SchedulerQueueingHints SidecarContainers
    StreamingCollectionEncodingToJSON StreamingCollectionEncodingToProtobuf StructuredAuthenticationConfiguration
    WorkloadAwarePreemption`};const LOCKED_ON={"1.24":`
    CSIMigrationOpenStack CSIServiceAccountToken CSIStorageCapacity CSIVolumeFSGroupPolicy CSRDuration
    ConfigurableFSGroupPolicy ControllerManagerLeaderMigration DefaultPodTopologySpread EfficientWatchResumption
    EndpointSlice EndpointSliceNodeName EndpointSliceProxying GenericEphemeralVolume IPv6DualStack IndexedJob
    IngressClassNamespacedParams NonPreemptingPriority PodAffinityNamespaceSelector PodDisruptionBudget PodOverhead
    PreferNominatedNode RemoveSelfLink SelectorIndex ServiceLBNodePortControl ServiceLoadBalancerClass
    StorageObjectInUseProtection SuspendJob TTLAfterFinished VolumeSubpath WatchBookmark
    WindowsEndpointSliceProxying`,"1.25":`
    CSIInlineVolume CSIMigration CSIMigrationAWS CSIMigrationAzureDisk CSIMigrationGCE DaemonSetUpdateSurge
    DisableAcceleratorUsageMetrics EphemeralContainers IdentifyPodOS LocalStorageCapacityIsolation
    NetworkPolicyEndPort PodSecurity StatefulSetMinReadySeconds`,"1.26":`
    CPUManager CSIMigrationvSphere DelegateFSGroupToCSIDriver DevicePlugins DryRun EndpointSliceTerminatingCondition
    JobTrackingWithFinalizers KubeletCredentialProviders MixedProtocolLBService ServerSideApply
    ServiceIPStaticSubrange ServiceInternalTrafficPolicy WindowsHostProcessContainers`,"1.27":`
    AdvancedAuditing CSIMigrationAzureFile CronJobTimeZone DownwardAPIHugePages GRPCContainerProbe
    JobMutableNodeSchedulingDirectives LegacyServiceAccountTokenNoAutoGeneration OpenAPIV3 SeccompDefault
    ServerSideFieldValidation TopologyManager`,"1.28":`
    APISelfSubjectReview ExpandedDNSConfig IPTablesOwnershipCleanup KubeletPodResources
    KubeletPodResourcesGetAllocatable LegacyServiceAccountTokenTracking MinimizeIPTablesRestore
    NodeOutOfServiceVolumeDetach ProbeTerminationGracePeriod ProxyTerminatingEndpoints
    RetroactiveDefaultStorageClass`,"1.29":`
    APIListChunking APIPriorityAndFairness CSINodeExpandSecret CustomResourceValidationExpressions JobReadyPods
    KMSv2 KMSv2KDF ReadWriteOncePod RemainingItemCount ServiceNodePortStaticSubrange`,"1.30":`
    AdmissionWebhookMatchConditions AggregatedDiscoveryEndpoint CloudDualStackNodeIPs ConsistentHTTPGetHandlers
    HPAContainerMetrics LegacyServiceAccountTokenCleanUp MinDomainsInPodTopologySpread
    NewVolumeManagerReconstruction PodHostIPs PodSchedulingReadiness StableLoadBalancerNodeSet
    ValidatingAdmissionPolicy ZeroLimitedNominalConcurrencyShares`,"1.31":`
    AppArmor AppArmorFields DevicePluginCDIDevices DisableCloudProviders DisableKubeletCloudCredentialProviders
    ElasticIndexedJob JobPodFailurePolicy KubeProxyDrainingTerminatingNodes LogarithmicScaleDown
    PDBUnhealthyPodEvictionPolicy PersistentVolumeLastPhaseTransitionTime PodDisruptionConditions
    StatefulSetStartOrdinal`,"1.32":`
    ComponentSLIs CronJobsScheduledAnnotation CustomResourceFieldSelectors LoadBalancerIPMode MemoryManager
    PodIndexLabel RetryGenerateName ServiceAccountTokenJTI ServiceAccountTokenNodeBindingValidation
    ServiceAccountTokenPodNodeInfo SizeMemoryBackedVolumes StatefulSetAutoDeletePVC StrictCostEnforcementForVAP
    StrictCostEnforcementForWebhooks StructuredAuthorizationConfiguration`,"1.33":`
    AnyVolumeDataSource BtreeWatchCache CPUManagerPolicyOptions CRDValidationRatcheting CSIMigrationPortworx
    HonorPVReclaimPolicy JobBackoffLimitPerIndex JobSuccessPolicy MatchLabelKeysInPodAffinity NFTablesProxyMode
    NodeInclusionPolicyInPodTopologySpread RecursiveReadOnlyMounts ServiceAccountTokenNodeBinding
    ServiceTrafficDistribution SidecarContainers TopologyAwareHints`,"1.34":`
    APIServerTracing AnonymousAuthConfigurableEndpoints AuthorizeNodeWithSelectors AuthorizeWithSelectors
    ConsistentListFromCache JobPodReplacementPolicy KubeletCgroupDriverFromCRI KubeletTracing
    MultiCIDRServiceAllocator NodeSwap OrderedNamespaceDeletion PodLifecycleSleepAction
    PodLifecycleSleepActionAllowZero RecoverVolumeExpansionFailure RelaxedDNSSearchValidation
    RelaxedEnvironmentVariableValidation ResilientWatchCacheInitialization SchedulerQueueingHints
    SeparateTaintEvictionController StreamingCollectionEncodingToJSON StreamingCollectionEncodingToProtobuf
    StructuredAuthenticationConfiguration WinDSR WinOverlay`,"1.35":`
    AggregatedDiscoveryRemoveBetaType DisableAllocatorDualWrite DynamicResourceAllocation ExecProbeTimeout
    ImageMaximumGCAge InPlacePodVerticalScaling JobManagedBy PodObservedGenerationTracking
    PreferSameTrafficDistribution SupplementalGroupsPolicy SystemdWatchdog`,"1.36":`
    CSIServiceAccountTokenSecrets DRAAdminAccess DeclarativeValidation DisableNodeKubeProxyVersion
    ExternalServiceAccountTokenSigner ImageVolume InOrderInformers KubeletFineGrainedAuthz KubeletPSI
    KubeletPodResourcesDynamicResources KubeletPodResourcesGet MutableCSINodeAllocatableCount NodeLogQuery
    ProcMountType SELinuxChangePolicy SELinuxMountReadWriteOncePod TopologyManagerPolicyOptions
    UserNamespacesSupport VolumeAttributesClass`,"1.37":`
    DRAExtendedResource DRAPrioritizedList DRAResourceClaimDeviceStatus DisableCPUQuotaWithExclusiveCPUs
    HPAConfigurableTolerance HostnameOverride InPlacePodVerticalScalingInitContainers NodeDeclaredFeatures
    PLEGOnDemandRelist PodReadyToStartContainersCondition RelaxedServiceNameValidation
    WatchCacheInitializationPostStartHook`};const LOCKED_OFF={"1.28":"ExperimentalHostUserNamespaceDefaulting","1.32":"A\
llowServiceLBStatusOnNonLB","1.33":"WatchFromStorageWithoutResourceVersion","1.35":"AllowOverwriteTerminationGracePeriod\
Seconds","1.36":"GitRepoVolumeDriver SeparateCacheWatchRPC","1.37":"DeclarativeValidationTakeover"};;const API_SERVER=["\
kube-apiserver"];const CONTROLLERS=["kube-controller-manager"];const KUBELET=["kubelet"];const KLOG=`add-dir-header also\
logtostderr log-backtrace-at log-dir log-file log-file-max-size logtostderr one-output
  skip-headers skip-log-headers stderrthreshold`;const CADVISOR=`application-metrics-count-limit boot-id-file container-\
hints containerd containerd-namespace
  enable-load-reader event-storage-age-limit event-storage-event-limit global-housekeeping-interval log-cadvisor-usage
  machine-id-file storage-driver-buffer-duration storage-driver-db storage-driver-host storage-driver-password
  storage-driver-secure storage-driver-table storage-driver-user`;const REMOVED_FLAGS=[["1.25",API_SERVER,"service-accou\
nt-api-audiences","Use `--api-audiences`."],["1.25",CONTROLLERS,"experimental-cluster-signing-duration","Use `--cluster-\
signing-duration`."],["1.25",CONTROLLERS,"deleting-pods-burst deleting-pods-qps register-retry-count"],["1.25",KUBELET,"\
experimental-kernel-memcg-notification","Use `kernelMemcgNotification` in its config file."],["1.26",flags.$,KLOG],["1.2\
6",API_SERVER,"identity-lease-duration-seconds identity-lease-renew-interval-seconds"],["1.26",["kube-proxy"],"udp-timeo\
ut"],["1.27",[...API_SERVER,...KUBELET],"master-service-namespace"],["1.27",CONTROLLERS,"enable-taint-manager pod-evicti\
on-timeout"],["1.27",KUBELET,"container-runtime"],["1.28",["kube-scheduler"],"lock-object-name lock-object-namespace","U\
se the `--leader-elect-resource-` flags."],["1.30",KUBELET,"azure-container-registry-config","Use a credential provider."],
["1.31",API_SERVER,"cloud-provider-gce-l7lb-src-cidrs"],["1.31",[...API_SERVER,...CONTROLLERS],"cloud-provider-gce-lb-sr\
c-cidrs"],["1.31",CONTROLLERS,"horizontal-pod-autoscaler-downscale-delay horizontal-pod-autoscaler-upscale-delay"],["1.3\
1",CONTROLLERS,"volume-host-allow-local-loopback volume-host-cidr-denylist"],["1.31",KUBELET,"iptables-drop-bit iptables\
-masquerade-bit keep-terminated-pod-volumes"],["1.31",["kube-proxy"],"proxy-port-range"],["1.33",API_SERVER,"cloud-confi\
g cloud-provider"],["1.34",KUBELET,"cloud-config register-schedulable"],["1.35",KUBELET,"pod-infra-container-image","The\
 sandbox image is set in the container runtime's config."],["1.37",CONTROLLERS,"concurrent-service-syncs"],["1.37",KUBELET,
CADVISOR]];const CLOUD_CLIENTS=[...API_SERVER,...CONTROLLERS,...KUBELET];const EXTERNAL_CLOUD="Run the cloud's own contr\
oller manager, with `--cloud-provider=external`.";const REMOVED_ITEMS={"enable-admission-plugins":[["1.25",API_SERVER,"P\
odSecurityPolicy","Use Pod Security Admission."],["1.30",API_SERVER,"SecurityContextDeny","Use Pod Security Admission."],
["1.31",API_SERVER,"PersistentVolumeLabel"],["1.37",API_SERVER,"JobValidation PodGroupWorkloadExists"]],"cloud-provider":[
["1.26",CLOUD_CLIENTS,"openstack",EXTERNAL_CLOUD],["1.27",CLOUD_CLIENTS,"aws",EXTERNAL_CLOUD],["1.30",CLOUD_CLIENTS,"azu\
re vsphere",EXTERNAL_CLOUD],["1.31",CLOUD_CLIENTS,"gce",EXTERNAL_CLOUD]],"runtime-config":[["1.27",API_SERVER,"resource.\
k8s.io/v1alpha1"],["1.29",API_SERVER,"flowcontrol.apiserver.k8s.io/v1alpha1"],["1.31",API_SERVER,"resource.k8s.io/v1alph\
a2"],["1.32",API_SERVER,"coordination.k8s.io/v1alpha1"],["1.34",API_SERVER,"networking.k8s.io/v1alpha1"],["1.35",API_SERVER,
"storagemigration.k8s.io/v1alpha1"],["1.36",API_SERVER,"autoscaling/v2beta1 autoscaling/v2beta2 scheduling.k8s.io/v1alph\
a1"],["1.37",API_SERVER,"scheduling.k8s.io/v1alpha2"]],"proxy-mode":[["1.26",["kube-proxy"],"userspace","Use `iptables`."]]};
const IPVS={deprecatedIn:"1.35",offByDefaultIn:"1.40",removedIn:"1.43"};const isIpvs=({name,value})=>name==="proxy-mode"&&
value==="ipvs";const words=(text="")=>text.trim().split(/\s+/);const gates=(table,lockedTo)=>Object.entries(table).flatMap(
([from,names])=>words(names).map(item=>({from,components:flags.$,name:"feature-gates",item,lockedTo})));const REFUSALS=[
...REMOVED_FLAGS.flatMap(([from,components,names,instead])=>words(names).map(name=>({from,components,name,instead}))),...Object.
entries(REMOVED_ITEMS).flatMap(([name,rows])=>rows.flatMap(([from,components,items,instead])=>words(items).map(item=>({from,
components,name,item,instead})))),...gates(REMOVED_GATES),...gates(LOCKED_ON,true),...gates(LOCKED_OFF,false)].sort((a,b)=>(0,
version.q_)(a.from,b.from));const BY_NAME=(0,collections.$z)(REFUSALS,({name})=>name);function refusalsOf({component,name,
value=""}){const[item,setTo]=value.split("=");return(BY_NAME.get(name)??[]).filter(refusal=>refusal.components.includes(
component)&&(refusal.item===void 0||refusal.item===item)&&(refusal.lockedTo===void 0||setTo===String(!refusal.lockedTo)))}
function keptFlag(component,written,item){const name=written.replace(/_|(?<=[a-z])(?=[A-Z])/g,"-").toLowerCase();const[key="",
setTo=""]=item.split("=").map(part=>part.trim());const subject=key.split("/").slice(0,2).join("/");const value=name==="f\
eature-gates"?`${subject}=${!/^(false|f|0|no|off)$/i.test(setTo)}`:subject;const flag={component,name,value};const refusals=refusalsOf(
flag);if(isIpvs(flag)||refusals.some(refusal=>refusal.item))return flag;return refusals.length?{component,name}:void 0}}),
50729:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{b:()=>isBuiltByKubeadm});const isBuiltByKubeadm=pods=>pods.some(({mirror,namespace,labels,images})=>mirror&&namespace===
"kube-system"&&labels.component==="kube-apiserver"&&labels.tier==="control-plane"&&!("k8s-app"in labels)&&images.some(image=>/(^|\/)kube-apiserver[:@]/.
test(image)))}),67704:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{Ky:()=>MASTER_ROLE,i_:()=>RUNTIME_LIMITS,lM:()=>RENAMED_LABELS});var _system_changes_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
61857);const MASTER_ROLE={label:"node-role.kubernetes.io/master",replacement:"node-role.kubernetes.io/control-plane",removedIn:"\
1.24"};const RENAMED_LABELS=[MASTER_ROLE,{label:"beta.kubernetes.io/os",replacement:"kubernetes.io/os"},{label:"beta.kub\
ernetes.io/arch",replacement:"kubernetes.io/arch"},{label:"beta.kubernetes.io/instance-type",replacement:"node.kubernete\
s.io/instance-type"},{label:"failure-domain.beta.kubernetes.io/zone",replacement:"topology.kubernetes.io/zone"},{label:"\
failure-domain.beta.kubernetes.io/region",replacement:"topology.kubernetes.io/region"}];const TO_CONTAINERD_2=`Upgrade t\
he nodes to containerd 2 first. It ${_system_changes_js__WEBPACK_IMPORTED_MODULE_0__.A$}. ${_system_changes_js__WEBPACK_IMPORTED_MODULE_0__.
K8}`;const RUNTIME_LIMITS=[{from:"1.24",fatal:true,concerns:node=>node.runtime.startsWith("docker://"),problem:"the kube\
let has no dockershim from 1.24",fix:"Move the nodes to containerd, or install cri-dockerd."},{from:"1.26",fatal:true,concerns:node=>/^containerd:\/\/1\.[0-5]\./.
test(node.runtime),problem:"the kubelet needs containerd 1.6 or later from 1.26",fix:"Upgrade containerd on the nodes fi\
rst."},{from:"1.38",fatal:true,concerns:node=>node.runtime.startsWith("containerd://1."),problem:"the kubelet is planned\
 to fail on containerd 1.x from 1.38",fix:TO_CONTAINERD_2},{from:"1.35",fatal:false,concerns:node=>_system_changes_js__WEBPACK_IMPORTED_MODULE_0__.
v0.test(node.osImage),problem:"that system uses cgroup v1 by default, on which the kubelet does not start from 1.35",fix:"\
Check that `stat -fc %T /sys/fs/cgroup` prints `cgroup2fs`. If not, move to cgroup v2, or set `failCgroupV1: false` for \
the kubelet."},{from:"1.36",fatal:false,concerns:node=>node.runtime.startsWith("containerd://1."),problem:"1.35 is the l\
ast version that supports containerd 1.x",fix:TO_CONTAINERD_2}]}),179:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{y:()=>RECOVERY_TIMEOUT,z:()=>operatorsIn});var _model_operator_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
76471);var _util_collections_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(9323);const RECOVERY_TIMEOUT=60*60;const cephIsFreeOf=check=>({
resource:"cephclusters.ceph.rook.io",field:["status","ceph","details",check,"severity"],notEquals:["HEALTH_WARN","HEALTH\
_ERR"]});const STRIMZI={name:"Strimzi",selector:{matchLabels:{"strimzi.io/kind":"Kafka"},matchExpressions:[{key:"strimzi\
.io/pod-name",operator:"Exists"}]},ownerKind:"StrimziPodSet",clusterLabel:"strimzi.io/cluster",letsGoOn:"nothing",recovered:[
{resource:"kafkas.kafka.strimzi.io",condition:"Ready",equals:["True"]}],settle:120,budgetFix:"Set `template.podDisruptio\
nBudget.maxUnavailable: 1` in the Kafka, or install the Strimzi Drain Cleaner.",blindSpot:"Its status does not show unde\
r-replicated partitions. The Drain Cleaner has the operator check those."};const KNOWN_OPERATORS=[{name:"CloudNativePG",
selector:{matchExpressions:[{key:"cnpg.io/instanceRole",operator:"Exists"}]},image:"cloudnative-pg",budgetLabels:["cnpg.\
io/instanceRole","role"],clusterLabel:"cnpg.io/cluster",letsGoOn:"cordon",howItLetsGo:"The operator moves the primary to\
 another instance once its node is cordoned.",leastPods:2,recovered:[{resource:"clusters.postgresql.cnpg.io",field:["sta\
tus","phase"],equals:["Cluster in healthy state"]}],settle:10,budgetFix:"Give the Cluster a second instance to switch ov\
er to, or accept the downtime with `enablePDB: false`."},{name:"Zalando Postgres",selector:{matchLabels:{application:"sp\
ilo"}},image:"postgres-operator",clusterLabel:"cluster-name",letsGoOn:"cordon",recovered:[{resource:"postgresqls.acid.za\
lan.do",field:["status","PostgresClusterStatus"],equals:["Running"]}],settle:60,blindSpot:"Its status does not show repl\
ica lag. With `node_readiness_label` set, it ignores a cordon while the node has that label."},{...STRIMZI,whenRunning:"\
drain-cleaner",image:"drain-cleaner",letsGoOn:"eviction",budgetFix:void 0,blindSpot:void 0},STRIMZI,{name:"Rook",selector:{
matchExpressions:[{key:"app",operator:"In",values:["rook-ceph-osd","rook-ceph-mon"]}]},nodeAgents:{matchExpressions:[{key:"\
app",operator:"In",values:["rook-ceph-crashcollector","rook-ceph-exporter"]}]},clusterLabel:"app.kubernetes.io/part-of",
letsGoOn:"nothing",recovered:["PG_AVAILABILITY","PG_DEGRADED","OSD_DOWN","MON_DOWN"].map(cephIsFreeOf),settle:75,budgetFix:"\
Such budgets are the operator’s, and go once Ceph is healthy. Find the cause with `ceph status`."},{name:"Longhorn",selector:{
matchLabels:{"longhorn.io/component":"instance-manager"}},image:"longhorn-manager",budgetLabels:["longhorn.io/component"],
letsGoOn:"cordon",staysWithNode:true,recovered:[{resource:"volumes.longhorn.io",field:["status","robustness"],notEquals:[
"degraded","faulted"]}],settle:30,risk:{message:"It never lets go of a node that holds the last healthy replica of a vol\
ume.",fix:"Give every volume two replicas, or set `node-drain-policy` to `block-for-eviction-if-contains-last-replica`."}},
{name:"ECK",selector:{matchLabels:{"common.k8s.elastic.co/type":"elasticsearch"}},clusterLabel:"elasticsearch.k8s.elasti\
c.co/cluster-name",letsGoOn:"nothing",recovered:[{resource:"elasticsearches.elasticsearch.k8s.elastic.co",field:["status",
"health"],equals:["green"]}],settle:20,budgetFix:"The budget is ECK’s. It opens once the cluster is green, with two mast\
er, data and ingest nodes."},{name:"KubeVirt",selector:{matchLabels:{"kubevirt.io":"virt-launcher"}},image:"virt-control\
ler",clusterIsOwner:true,letsGoOn:"eviction",recovered:[{resource:"virtualmachineinstances.kubevirt.io",field:["status",
"phase"],notEquals:["Pending","Scheduling","Scheduled"]}],settle:0,risk:{message:"A machine with no `evictionStrategy` i\
s shut down, and one that cannot live-migrate holds its node.",fix:"Set `evictionStrategy: LiveMigrateIfPossible`, or st\
op the machines that cannot migrate."}}];function operatorsIn({pods,workloads},own){const isRunning=image=>workloads.some(
({images,replicas})=>replicas>0&&images.some(each=>each.includes(image)));const known=KNOWN_OPERATORS.filter(({whenRunning})=>!whenRunning||
isRunning(whenRunning));const samples=[...(0,_util_collections_js__WEBPACK_IMPORTED_MODULE_0__.wQ)(pods,pod=>pod.labels).
values()];return[...own,...known.map(row=>({...row,timeout:RECOVERY_TIMEOUT}))].filter(({name},at,all)=>all.findIndex(other=>other.
name.toLowerCase()===name.toLowerCase())===at).filter(operator=>samples.some(pod=>(0,_model_operator_js__WEBPACK_IMPORTED_MODULE_1__.
jq)(operator,pod)))}}),61857:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{A$:()=>CONTAINERD_2_DROPS,K8:()=>FIND_SCHEMA_1,O6:()=>reaches,V_:()=>cgroupV2,az:()=>containerd2,
pb:()=>isMadeFor,v0:()=>CGROUP_V1_BY_DEFAULT,wo:()=>SYSTEM_CHANGES});var _model_version_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
9551);const CONTAINERD_2_DROPS="cannot pull images in Docker schema 1, and does not serve CRI v1alpha2 to node agents";const FIND_SCHEMA_1="\
No API shows which images are schema 1. List them on a node with `ctr -n k8s.io images list 'labels.\"io.containerd.image\
/converted-docker-schema1\"'`, and rebuild them.";const containerd2=hasIt=>({name:"containerd-2",comesWith:(next,node)=>node.
runtime.startsWith("containerd://1.")&&hasIt(next,node),message:`The new nodes get containerd 2, which ${CONTAINERD_2_DROPS}\
.`,fix:FIND_SCHEMA_1});const cgroupV2=comesWith=>({name:"cgroup-v2",comesWith,message:"The new nodes use cgroup v2. An o\
lder JVM then sizes itself by the node's memory instead of its limit, and may be killed.",fix:"Use Java 8u372, 11.0.16, \
15 or later, and `automaxprocs` 1.5.1 or later. Update agents that read `/sys/fs/cgroup`."});const reaches=({version},minor)=>(0,
_model_version_js__WEBPACK_IMPORTED_MODULE_0__.q_)(version,minor)>=0;const CGROUP_V1_BY_DEFAULT=/^(Amazon Linux 2(?!\d)|CentOS \D*[78]\b|(Red Hat|Rocky|Alma|Oracle)\D*[78]\b|Ubuntu (16|18|20)\.|Debian \D*(9|10)\b)/;
const isMadeFor=(next,minor)=>next.name!==void 0&&reaches(next,minor);const SYSTEM_CHANGES=[containerd2(next=>isMadeFor(
next,"1.36")),cgroupV2((next,node)=>isMadeFor(next,"1.35")&&CGROUP_V1_BY_DEFAULT.test(node.osImage))]}),43685:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Pt:()=>addonStateSchema,r5:()=>addonOffersSchema,u_:()=>addonStepSchema,wE:()=>addonStepKey});
var zod__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(17994);var _cluster_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
22913);var _version_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(9551);const strings=zod__WEBPACK_IMPORTED_MODULE_2__.
YOg(zod__WEBPACK_IMPORTED_MODULE_2__.YjP());const portRangeSchema=zod__WEBPACK_IMPORTED_MODULE_2__.Ikc({from:zod__WEBPACK_IMPORTED_MODULE_2__.
aig(),to:zod__WEBPACK_IMPORTED_MODULE_2__.aig()});const ingressPolicySchema=zod__WEBPACK_IMPORTED_MODULE_2__.Ikc({name:zod__WEBPACK_IMPORTED_MODULE_2__.
YjP(),selector:_cluster_js__WEBPACK_IMPORTED_MODULE_0__.Hw,rules:zod__WEBPACK_IMPORTED_MODULE_2__.YOg(zod__WEBPACK_IMPORTED_MODULE_2__.
Ikc({outsiders:zod__WEBPACK_IMPORTED_MODULE_2__.zMY(),ports:zod__WEBPACK_IMPORTED_MODULE_2__.YOg(zod__WEBPACK_IMPORTED_MODULE_2__.
KCZ([portRangeSchema,zod__WEBPACK_IMPORTED_MODULE_2__.YjP()]))}))});const firewallSchema=zod__WEBPACK_IMPORTED_MODULE_2__.
Ikc({node:zod__WEBPACK_IMPORTED_MODULE_2__.YjP(),securityGroups:strings,open:zod__WEBPACK_IMPORTED_MODULE_2__.YOg(portRangeSchema)});
const addonAccessSchema=zod__WEBPACK_IMPORTED_MODULE_2__.Ikc({serviceAccount:zod__WEBPACK_IMPORTED_MODULE_2__.YjP(),denied:strings});
const addonEvidenceSchema=zod__WEBPACK_IMPORTED_MODULE_2__.Ikc({crds:zod__WEBPACK_IMPORTED_MODULE_2__.g1P(zod__WEBPACK_IMPORTED_MODULE_2__.
YjP(),zod__WEBPACK_IMPORTED_MODULE_2__.Ikc({storedVersions:strings,storage:zod__WEBPACK_IMPORTED_MODULE_2__.YjP()})).optional(),
offenders:zod__WEBPACK_IMPORTED_MODULE_2__.g1P(zod__WEBPACK_IMPORTED_MODULE_2__.YjP(),strings).optional(),policies:zod__WEBPACK_IMPORTED_MODULE_2__.
YOg(ingressPolicySchema).optional(),firewalls:zod__WEBPACK_IMPORTED_MODULE_2__.YOg(firewallSchema).optional(),access:addonAccessSchema.
optional()});const addonOffersSchema=zod__WEBPACK_IMPORTED_MODULE_2__.jgl(_version_js__WEBPACK_IMPORTED_MODULE_1__.X$,zod__WEBPACK_IMPORTED_MODULE_2__.
Ikc({versions:strings,default:zod__WEBPACK_IMPORTED_MODULE_2__.YjP().optional()}));const installedAddonSchema=zod__WEBPACK_IMPORTED_MODULE_2__.
Ikc({name:zod__WEBPACK_IMPORTED_MODULE_2__.YjP(),version:zod__WEBPACK_IMPORTED_MODULE_2__.YjP().optional(),namespace:zod__WEBPACK_IMPORTED_MODULE_2__.
YjP().optional(),evidence:addonEvidenceSchema.optional()});const addonStateSchema=installedAddonSchema.loose();const addonStepSchema=zod__WEBPACK_IMPORTED_MODULE_2__.
Ikc({name:zod__WEBPACK_IMPORTED_MODULE_2__.YjP(),provider:zod__WEBPACK_IMPORTED_MODULE_2__.YjP(),from:zod__WEBPACK_IMPORTED_MODULE_2__.
YjP(),to:zod__WEBPACK_IMPORTED_MODULE_2__.YjP(),manual:zod__WEBPACK_IMPORTED_MODULE_2__.YOg(zod__WEBPACK_IMPORTED_MODULE_2__.
YjP()).optional()});const addonStepKey=name=>`addons/${name}`}),59566:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{G3:()=>accepts,Ix:()=>isExcused,Jr:()=>isAllowed,Nk:()=>metadataOf,OZ:()=>ALLOW_ANNOTATION,
Y:()=>ruleOf,dL:()=>REASON_ANNOTATION,fE:()=>allowTime,kg:()=>isExcusedByName,oN:()=>hasExpired,x7:()=>asksToAllow});var _util_glob_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
88290);var _util_text_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(37775);var _selectors_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
3441);const ALLOW_ANNOTATION="skewless.io/allow";const REASON_ANNOTATION="skewless.io/allow-reason";function ruleOf(entry){
if(typeof entry!=="string")return entry;const[code="",...subject]=entry.split(":");return{codes:[code],subject:subject.length>
0?subject.join(":"):void 0}}const metadataOf=(workload,pod)=>({labels:{...workload?.podLabels??pod?.labels,...workload?.
labels},annotations:{...pod?.annotations,...workload?.annotations}});function accepts(entry,target){const{code,subjects,
mergedAs=[],namespace,workloads}=target;const{codes,subject,namespaces,selector,ifAnnotated}=ruleOf(entry);if(!codes.includes(
code))return false;if(code==="downgrade"&&!subjects.some(each=>each===subject))return false;if(subject!==void 0&&!mergedAs.
includes(subject)&&!subjects.some(each=>(0,_util_glob_js__WEBPACK_IMPORTED_MODULE_0__.k)(subject,each)))return false;if(namespaces&&
!namespaces.some(glob=>namespace!==void 0&&(0,_util_glob_js__WEBPACK_IMPORTED_MODULE_0__.k)(glob,namespace)))return false;
if(!selector&&!ifAnnotated)return true;const all=workloads?.()??[];return all.length>0&&all.every(each=>(!selector||(0,_selectors_js__WEBPACK_IMPORTED_MODULE_1__.
ko)(selector,each.labels))&&(!ifAnnotated||asksToAllow(each,code)))}const asksToAllow=({annotations},code)=>annotations[ALLOW_ANNOTATION]?.
split(/[\s,]+/).includes(code)??false;const isAllowed=(allow,code,subject)=>allow.some(entry=>accepts(entry,{code,subjects:[
subject]}));const isNarrow=(glob="")=>/[^*/]/.test(glob);function isExcused(allow,name,workload,pod){return allow.map(ruleOf).
some(rule=>{const{subject,namespaces,selector,ifAnnotated}=rule;if(!isNarrow(subject)&&!namespaces?.every(isNarrow)&&!selector&&
!ifAnnotated)return false;return accepts(rule,{code:"cluster-unhealthy",subjects:[name],namespace:name.split("/")[0],workloads:()=>[
metadataOf(workload,pod)]})})}const isExcusedByName=(allow,name)=>allow.some(entry=>ruleOf(entry).subject===name&&accepts(
entry,{code:"cluster-unhealthy",subjects:[name],namespace:name.split("/")[0]}));function allowTime(digest,journal,now){const rollout=journal?.
rollout;return rollout?.digest===digest?rollout.allowAsOf??rollout.startedAt:now}function hasExpired(entry,time){const{expires}=ruleOf(
entry);return expires!==void 0&&(0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__.vd)(time)>expires}}),53279:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{L:()=>resolveAmount});function resolveAmount(amount,total,rounding){if(typeof amount===
"number"||!amount.endsWith("%"))return Number(amount);const exact=Number.parseFloat(amount)*total/100;return rounding===
"up"?Math.ceil(exact):Math.floor(exact)}}),57117:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Fx:()=>desiredHealthyOf,Lx:()=>isClosed,O8:()=>budgetFinder,eC:()=>widthWithoutBudget,
qz:()=>widthOf});var _util_collections_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(9323);var _amount_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
53279);var _selectors_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(3441);function budgetFinder(budgets){const byNamespace=(0,
_util_collections_js__WEBPACK_IMPORTED_MODULE_0__.$z)(budgets,budget=>budget.namespace);const indexOf=(0,_util_collections_js__WEBPACK_IMPORTED_MODULE_0__.
Bj)(namespace=>(0,_util_collections_js__WEBPACK_IMPORTED_MODULE_0__.$z)(byNamespace.get(namespace)??[],budget=>Object.entries(
budget.selector?.matchLabels??{}).at(-1)?.join("=")));const known=new WeakMap;return pod=>{if(!byNamespace.has(pod.namespace))
return[];const before=known.get(pod.labels);if(before?.namespace===pod.namespace)return before.selecting;const index=indexOf(
pod.namespace);const candidates=[...index.get(void 0)??[]];for(const[key,value]of Object.entries(pod.labels))candidates.
push(...index.get(`${key}=${value}`)??[]);const selecting=candidates.filter(budget=>(0,_selectors_js__WEBPACK_IMPORTED_MODULE_1__.
ko)(budget.selector,pod.labels));known.set(pod.labels,{namespace:pod.namespace,selecting});return selecting}}function desiredHealthyOf({
minAvailable,maxUnavailable},expected){if(maxUnavailable!==void 0)return Math.max(0,expected-(0,_amount_js__WEBPACK_IMPORTED_MODULE_2__.
L)(maxUnavailable,expected,"up"));return(0,_amount_js__WEBPACK_IMPORTED_MODULE_2__.L)(minAvailable??0,expected,"up")}const widthOf=budget=>budget?.
status&&Math.max(1,budget.status.expectedPods-budget.status.desiredHealthy);const isClosed=({status})=>status!==void 0&&
status.desiredHealthy>=status.expectedPods&&status.disruptionsAllowed===0;const widthWithoutBudget=replicas=>Math.max(1,
Math.ceil(replicas/4))}),22913:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{$g:()=>isFinished,AN:()=>zoneIn,Ae:()=>machineIdOf,Hw:()=>selectorSchema,K5:()=>nodeSchema,OL:()=>qualifiedName,
PA:()=>isServing,PL:()=>resourcesSchema,Pr:()=>labelsSchema,U1:()=>CONTROL_PLANE_ROLE,Z7:()=>workloadSchema,ZH:()=>budgetSchema,
bF:()=>isEtcdMember,dS:()=>isMovable,gh:()=>volumeSchema,i6:()=>WORKLOAD_KINDS,pv:()=>ZONE_LABELS,qy:()=>claimSchema,v:()=>podSchema});
var zod__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(17994);var _flags_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
24356);var _version_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(9551);const strings=zod__WEBPACK_IMPORTED_MODULE_2__.
YOg(zod__WEBPACK_IMPORTED_MODULE_2__.YjP());const labelsSchema=zod__WEBPACK_IMPORTED_MODULE_2__.g1P(zod__WEBPACK_IMPORTED_MODULE_2__.
YjP(),zod__WEBPACK_IMPORTED_MODULE_2__.YjP());const resourcesSchema=zod__WEBPACK_IMPORTED_MODULE_2__.g1P(zod__WEBPACK_IMPORTED_MODULE_2__.
YjP(),zod__WEBPACK_IMPORTED_MODULE_2__.aig());const requirementSchema=zod__WEBPACK_IMPORTED_MODULE_2__.Ikc({key:zod__WEBPACK_IMPORTED_MODULE_2__.
YjP(),operator:zod__WEBPACK_IMPORTED_MODULE_2__.YjP(),values:strings.optional()});const selectorSchema=zod__WEBPACK_IMPORTED_MODULE_2__.
Ikc({matchLabels:labelsSchema.optional(),matchExpressions:zod__WEBPACK_IMPORTED_MODULE_2__.YOg(requirementSchema).optional()});
const nodeSelectorTermSchema=zod__WEBPACK_IMPORTED_MODULE_2__.Ikc({matchExpressions:zod__WEBPACK_IMPORTED_MODULE_2__.YOg(
requirementSchema).optional(),matchFields:zod__WEBPACK_IMPORTED_MODULE_2__.YOg(requirementSchema).optional()});const taintSchema=zod__WEBPACK_IMPORTED_MODULE_2__.
Ikc({key:zod__WEBPACK_IMPORTED_MODULE_2__.YjP(),value:zod__WEBPACK_IMPORTED_MODULE_2__.YjP().optional(),effect:zod__WEBPACK_IMPORTED_MODULE_2__.
YjP()});const tolerationSchema=zod__WEBPACK_IMPORTED_MODULE_2__.Ikc({key:zod__WEBPACK_IMPORTED_MODULE_2__.YjP(),operator:zod__WEBPACK_IMPORTED_MODULE_2__.
YjP(),value:zod__WEBPACK_IMPORTED_MODULE_2__.YjP(),effect:zod__WEBPACK_IMPORTED_MODULE_2__.YjP(),tolerationSeconds:zod__WEBPACK_IMPORTED_MODULE_2__.
aig()}).partial();const CONTROL_PLANE_ROLE="node-role.kubernetes.io/control-plane";const ZONE_LABELS=["topology.kubernet\
es.io/zone","failure-domain.beta.kubernetes.io/zone"];const nodeSchema=zod__WEBPACK_IMPORTED_MODULE_2__.Ikc({name:zod__WEBPACK_IMPORTED_MODULE_2__.
YjP(),uid:zod__WEBPACK_IMPORTED_MODULE_2__.YjP(),providerId:zod__WEBPACK_IMPORTED_MODULE_2__.YjP().optional(),labels:labelsSchema,
annotations:labelsSchema,taints:zod__WEBPACK_IMPORTED_MODULE_2__.YOg(taintSchema),zone:zod__WEBPACK_IMPORTED_MODULE_2__.
YjP().optional(),version:_version_js__WEBPACK_IMPORTED_MODULE_1__.X$.optional(),kubeletVersion:zod__WEBPACK_IMPORTED_MODULE_2__.
YjP(),osImage:zod__WEBPACK_IMPORTED_MODULE_2__.YjP(),runtime:zod__WEBPACK_IMPORTED_MODULE_2__.YjP(),controlPlane:zod__WEBPACK_IMPORTED_MODULE_2__.
zMY(),ready:zod__WEBPACK_IMPORTED_MODULE_2__.zMY(),readySince:zod__WEBPACK_IMPORTED_MODULE_2__.aig().optional(),cordoned:zod__WEBPACK_IMPORTED_MODULE_2__.
zMY(),allocatable:resourcesSchema,createdAt:zod__WEBPACK_IMPORTED_MODULE_2__.aig()});const podAffinityTermSchema=zod__WEBPACK_IMPORTED_MODULE_2__.
Ikc({topologyKey:zod__WEBPACK_IMPORTED_MODULE_2__.YjP(),labelSelector:selectorSchema.nullish(),namespaces:strings.optional(),
namespaceSelector:selectorSchema.optional()});const spreadConstraintSchema=zod__WEBPACK_IMPORTED_MODULE_2__.Ikc({topologyKey:zod__WEBPACK_IMPORTED_MODULE_2__.
YjP(),maxSkew:zod__WEBPACK_IMPORTED_MODULE_2__.aig(),labelSelector:selectorSchema.nullish(),nodeTaintsPolicy:zod__WEBPACK_IMPORTED_MODULE_2__.
YjP().optional(),nodeAffinityPolicy:zod__WEBPACK_IMPORTED_MODULE_2__.YjP().optional(),matchLabelKeys:strings.optional()});
const placementSchema=zod__WEBPACK_IMPORTED_MODULE_2__.Ikc({nodeSelector:labelsSchema,nodeAffinity:zod__WEBPACK_IMPORTED_MODULE_2__.
YOg(nodeSelectorTermSchema),tolerations:zod__WEBPACK_IMPORTED_MODULE_2__.YOg(tolerationSchema),affinity:zod__WEBPACK_IMPORTED_MODULE_2__.
YOg(podAffinityTermSchema),antiAffinity:zod__WEBPACK_IMPORTED_MODULE_2__.YOg(podAffinityTermSchema),spread:zod__WEBPACK_IMPORTED_MODULE_2__.
YOg(spreadConstraintSchema),hostPorts:strings}).partial();const localVolumeSchema=zod__WEBPACK_IMPORTED_MODULE_2__.Ikc({
name:zod__WEBPACK_IMPORTED_MODULE_2__.YjP(),paths:strings,onHost:zod__WEBPACK_IMPORTED_MODULE_2__.zMY().optional()});const podSchema=zod__WEBPACK_IMPORTED_MODULE_2__.
Ikc({uid:zod__WEBPACK_IMPORTED_MODULE_2__.YjP(),namespace:zod__WEBPACK_IMPORTED_MODULE_2__.YjP(),name:zod__WEBPACK_IMPORTED_MODULE_2__.
YjP(),owner:zod__WEBPACK_IMPORTED_MODULE_2__.YjP(),ownerKind:zod__WEBPACK_IMPORTED_MODULE_2__.YjP().optional(),node:zod__WEBPACK_IMPORTED_MODULE_2__.
YjP().optional(),labels:labelsSchema,annotations:labelsSchema,phase:zod__WEBPACK_IMPORTED_MODULE_2__.YjP(),ready:zod__WEBPACK_IMPORTED_MODULE_2__.
zMY(),terminating:zod__WEBPACK_IMPORTED_MODULE_2__.zMY(),finalizers:strings.optional(),mirror:zod__WEBPACK_IMPORTED_MODULE_2__.
zMY(),runsOnce:zod__WEBPACK_IMPORTED_MODULE_2__.zMY().optional(),trouble:zod__WEBPACK_IMPORTED_MODULE_2__.YjP().optional(),
priorityClass:zod__WEBPACK_IMPORTED_MODULE_2__.YjP().optional(),requests:resourcesSchema,placement:placementSchema,claims:strings,
localStorage:strings,localVolumes:zod__WEBPACK_IMPORTED_MODULE_2__.YOg(localVolumeSchema).optional(),images:strings,flags:zod__WEBPACK_IMPORTED_MODULE_2__.
YOg(_flags_js__WEBPACK_IMPORTED_MODULE_0__.W).optional(),createdAt:zod__WEBPACK_IMPORTED_MODULE_2__.aig(),startSeconds:zod__WEBPACK_IMPORTED_MODULE_2__.
aig().optional(),preStopSeconds:zod__WEBPACK_IMPORTED_MODULE_2__.aig(),graceSeconds:zod__WEBPACK_IMPORTED_MODULE_2__.aig()});
const intOrPercent=zod__WEBPACK_IMPORTED_MODULE_2__.KCZ([zod__WEBPACK_IMPORTED_MODULE_2__.aig(),zod__WEBPACK_IMPORTED_MODULE_2__.
YjP().regex(/^\d+%?$/)]);const budgetSchema=zod__WEBPACK_IMPORTED_MODULE_2__.Ikc({namespace:zod__WEBPACK_IMPORTED_MODULE_2__.
YjP(),name:zod__WEBPACK_IMPORTED_MODULE_2__.YjP(),selector:selectorSchema.optional(),minAvailable:intOrPercent.optional(),
maxUnavailable:intOrPercent.optional(),unhealthyPodEvictionPolicy:zod__WEBPACK_IMPORTED_MODULE_2__.YjP().optional(),owner:zod__WEBPACK_IMPORTED_MODULE_2__.
YjP().optional(),fromHelm:zod__WEBPACK_IMPORTED_MODULE_2__.zMY().optional(),syncFailure:zod__WEBPACK_IMPORTED_MODULE_2__.
YjP().optional(),status:zod__WEBPACK_IMPORTED_MODULE_2__.Ikc({disruptionsAllowed:zod__WEBPACK_IMPORTED_MODULE_2__.aig(),
currentHealthy:zod__WEBPACK_IMPORTED_MODULE_2__.aig(),desiredHealthy:zod__WEBPACK_IMPORTED_MODULE_2__.aig(),expectedPods:zod__WEBPACK_IMPORTED_MODULE_2__.
aig()}).optional()});const WORKLOAD_KINDS=["Deployment","StatefulSet","DaemonSet"];const workloadSchema=zod__WEBPACK_IMPORTED_MODULE_2__.
Ikc({kind:zod__WEBPACK_IMPORTED_MODULE_2__.k5n(WORKLOAD_KINDS),namespace:zod__WEBPACK_IMPORTED_MODULE_2__.YjP(),name:zod__WEBPACK_IMPORTED_MODULE_2__.
YjP(),labels:labelsSchema,annotations:labelsSchema,replicas:zod__WEBPACK_IMPORTED_MODULE_2__.aig(),readyReplicas:zod__WEBPACK_IMPORTED_MODULE_2__.
aig(),rolledOut:zod__WEBPACK_IMPORTED_MODULE_2__.zMY(),surges:zod__WEBPACK_IMPORTED_MODULE_2__.zMY(),ordered:zod__WEBPACK_IMPORTED_MODULE_2__.
zMY().optional(),images:strings,podLabels:labelsSchema,placement:placementSchema});const volumeSchema=zod__WEBPACK_IMPORTED_MODULE_2__.
Ikc({name:zod__WEBPACK_IMPORTED_MODULE_2__.YjP(),nodeAffinity:zod__WEBPACK_IMPORTED_MODULE_2__.YOg(nodeSelectorTermSchema).
optional()});const claimSchema=zod__WEBPACK_IMPORTED_MODULE_2__.Ikc({namespace:zod__WEBPACK_IMPORTED_MODULE_2__.YjP(),name:zod__WEBPACK_IMPORTED_MODULE_2__.
YjP(),volume:zod__WEBPACK_IMPORTED_MODULE_2__.YjP().optional(),accessModes:strings,nodeAffinity:volumeSchema.shape.nodeAffinity});
const qualifiedName=({namespace,name})=>`${namespace}/${name}`;const zoneIn=labels=>ZONE_LABELS.map(key=>labels[key]).find(
Boolean);const machineIdOf=({providerId})=>providerId?.split("/").at(-1);const isFinished=pod=>pod.phase==="Succeeded"||
pod.phase==="Failed";const isMovable=pod=>!isFinished(pod)&&!pod.mirror&&pod.ownerKind!=="DaemonSet";const isServing=pod=>pod.
ready&&!pod.terminating;const isEtcdMember=({mirror,namespace,labels})=>mirror&&namespace==="kube-system"&&labels.component===
"etcd"}),88279:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{K:()=>DEFAULT_ROLLOUT,X:()=>declaredFamily});const declaredFamily=({image})=>image?.kind==="family"?image.family:void 0;
const DEFAULT_ROLLOUT={strategy:"rolling",maxSurge:"25%",maxUnavailable:0,drainTimeout:30*60,readyTimeout:15*60,timeout:5*
60*60,loadBalancerDelay:0,drainAhead:"auto",finishTimeout:30*60,gates:[],waves:[],approval:"none",soak:0,singleReplica:"\
evict",onFailure:"stop",declared:[]}}),24356:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{$:()=>COMPONENTS,W:()=>flagSchema});var zod__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
17994);const COMPONENTS=["kube-apiserver","kube-controller-manager","kube-scheduler","kubelet","kube-proxy"];const flagSchema=zod__WEBPACK_IMPORTED_MODULE_0__.
Ikc({component:zod__WEBPACK_IMPORTED_MODULE_0__.k5n(COMPONENTS),name:zod__WEBPACK_IMPORTED_MODULE_0__.YjP(),value:zod__WEBPACK_IMPORTED_MODULE_0__.
YjP().optional()})}),19643:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{$8:()=>isNamedBy,Dk:()=>withRandomSuffix,F6:()=>hasWayBack,FB:()=>overridesOf,KH:()=>managedGroups,
Nh:()=>nodesOf,U2:()=>discoveredGroup,fn:()=>outdatedAfter,q6:()=>groupSettingsOf,uc:()=>writtenNames});var _util_collections_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
9323);var _util_glob_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(88290);var _image_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
2554);var _version_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(9551);const withRandomSuffix=name=>`${name}*`;const withoutSuffix=name=>name.
replace(/-?[\da-f]{26}$/,"");const writtenNames=name=>[name,withoutSuffix(name),withRandomSuffix(name),withRandomSuffix(
name.replace(/-?[\da-f]{4}$/,""))];const isNamedBy=(pattern,name)=>[name,withoutSuffix(name)].some(each=>(0,_util_glob_js__WEBPACK_IMPORTED_MODULE_2__.
k)(pattern,each));const overridesOf=({groupOverrides=[]},name)=>groupOverrides.filter(({match,except})=>match.some(each=>isNamedBy(
each,name))&&!except.some(each=>isNamedBy(each,name)));function discoveredGroup(declaration,{name,provider,options={}}){
const{groupDefaults}=declaration;const{image,rollout}=groupDefaults.byProvider?.[provider]??groupDefaults;const{versions}=groupDefaults;
const written=writtenNames(name).find(each=>Object.hasOwn(versions,each));const group=overridesOf(declaration,name).reduce(
overridden,{name,provider,options,image,rollout});return{...group,version:written===void 0?group.version:versions[written]}}
function overridden(group,override){const{version=group.version,labels,taints}=override;const{image=group.image,rollout}=override.
byProvider[group.provider]??override;const declared=(0,_util_collections_js__WEBPACK_IMPORTED_MODULE_3__.Am)([...group.rollout.
declared,...Object.keys(rollout)]).sort();return{...group,version,image,rollout:{...group.rollout,...rollout,declared},...labels&&
{labels:{...group.labels,...labels}},...taints&&{taints}}}const groupSettingsOf=({groupDefaults,nodeGroups=[],groupOverrides=[]})=>[
groupDefaults,...nodeGroups,...groupOverrides];function inOrder(groups,order=[]){const rest=order.includes("*")?order.indexOf(
"*"):order.length;const positionOf=({name})=>{const place=order.findIndex(pattern=>pattern!=="*"&&isNamedBy(pattern,name));
return place<0?rest:place};return groups.toSorted((a,b)=>positionOf(a)-positionOf(b))}function managedGroups(declaration,snapshot){
const nodes=(0,_util_collections_js__WEBPACK_IMPORTED_MODULE_3__.wQ)(snapshot.nodes,node=>node.name);const states=(0,_util_collections_js__WEBPACK_IMPORTED_MODULE_3__.
wQ)(snapshot.groups,state=>state.name);const declarations=declaration.nodeGroups??inOrder(snapshot.groups,declaration.groupOrder).
map(state=>discoveredGroup(declaration,state));return declarations.flatMap(declared=>{const state=states.get(declared.name);
if(!state)return[];const version=(0,_version_js__WEBPACK_IMPORTED_MODULE_1__.os)(state.nodes.map(name=>nodes.get(name)?.
version))??state.templateVersion;return[{name:declared.name,declared,state,version,target:declared.version??declaration.
version}]})}function nodesOf(group,nodes){const names=new Set(group.state.nodes);return nodes.filter(node=>names.has(node.
name))}function outdatedAfter(state,{image,reason}){if(!image||!state.image||(0,_image_js__WEBPACK_IMPORTED_MODULE_0__.G4)(
image,state.image))return state.outdated;const wanted=Object.values(image.ids);const{otherImages=[{ids:[],nodes:state.outdated}]}=state;
const running=otherImages.filter(({ids:ids2})=>ids2.some(id2=>wanted.includes(id2)));const spared=new Set((running.length===
0&&reason==="rollback"?otherImages:running).flatMap(({nodes})=>nodes));return state.nodes.filter(name=>!spared.has(name))}
function hasWayBack(state,{image},{journal}){const hasMoved=Boolean(journal?.rollout&&journal.previous[state.name]?.image);
const moves=image!==void 0&&!(0,_image_js__WEBPACK_IMPORTED_MODULE_0__.G4)(image,state.image);return!state.pin&&(moves||
hasMoved||state.revision!==void 0)}}),91364:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{SZ:()=>canHandOver,oe:()=>isHandingOver,wQ:()=>HANDOVER_ANNOTATION});const HANDOVER_ANNOTATION="\
skewless.io/handover";const isHandingOver=pod=>HANDOVER_ANNOTATION in pod.annotations;function canHandOver(pod,workload,claims){
if(workload?.kind!=="Deployment"||workload.replicas!==1||!workload.surges)return false;const isShared=name=>claims.find(
claim=>claim.namespace===pod.namespace&&claim.name===name)?.accessModes.some(mode=>mode.endsWith("Many"));const keepsZoneToItself=pod.
placement.antiAffinity?.some(term=>term.topologyKey!=="kubernetes.io/hostname");return pod.claims.every(isShared)&&!keepsZoneToItself}}),
2554:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{Fi:()=>imageSchema,G4:()=>sameImage,QR:()=>foundIn,zc:()=>imageLookupSchema});var zod__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
17994);const imageSchema=zod__WEBPACK_IMPORTED_MODULE_0__.Ikc({name:zod__WEBPACK_IMPORTED_MODULE_0__.YjP(),ids:zod__WEBPACK_IMPORTED_MODULE_0__.
g1P(zod__WEBPACK_IMPORTED_MODULE_0__.YjP(),zod__WEBPACK_IMPORTED_MODULE_0__.YjP())});const imageLookupSchema=zod__WEBPACK_IMPORTED_MODULE_0__.
KCZ([zod__WEBPACK_IMPORTED_MODULE_0__.Ikc({found:imageSchema}),zod__WEBPACK_IMPORTED_MODULE_0__.Ikc({missing:zod__WEBPACK_IMPORTED_MODULE_0__.
YjP(),fix:zod__WEBPACK_IMPORTED_MODULE_0__.YjP()})]);const foundIn=lookup=>lookup&&"found"in lookup?lookup.found:void 0;
function sameImage(a,b){if(!a||!b)return false;return Object.keys({...a.ids,...b.ids}).every(key=>a.ids[key]===b.ids[key])}}),
88528:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{$$:()=>hasDied,B9:()=>journalSchema,ac:()=>isFormerDigest,gX:()=>checkpointIn,j0:()=>CONTROL_PLANE_KEY,lH:()=>damagedJournal,
qR:()=>JOURNAL_NAME,yt:()=>HOME_NAMESPACE});var zod__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(17994);var _util_text_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(
37775);var _util_validate_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(77650);var _cluster_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
22913);var _errors_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(87656);var _image_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
2554);var _version_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(9551);const HOME_NAMESPACE="kube-system";const JOURNAL_NAME="\
skewless-journal";const rolloutSchema=zod__WEBPACK_IMPORTED_MODULE_4__.Ikc({digest:zod__WEBPACK_IMPORTED_MODULE_4__.YjP(),
target:_version_js__WEBPACK_IMPORTED_MODULE_3__.X$,direction:zod__WEBPACK_IMPORTED_MODULE_4__.k5n(["forward","back"]),startedAt:zod__WEBPACK_IMPORTED_MODULE_4__.
aig(),allowAsOf:zod__WEBPACK_IMPORTED_MODULE_4__.aig().optional(),from:_version_js__WEBPACK_IMPORTED_MODULE_3__.X$,prepared:zod__WEBPACK_IMPORTED_MODULE_4__.
zMY(),images:zod__WEBPACK_IMPORTED_MODULE_4__.g1P(zod__WEBPACK_IMPORTED_MODULE_4__.YjP(),zod__WEBPACK_IMPORTED_MODULE_4__.
jgl(_version_js__WEBPACK_IMPORTED_MODULE_3__.X$,_image_js__WEBPACK_IMPORTED_MODULE_2__.Fi)),imageSettings:zod__WEBPACK_IMPORTED_MODULE_4__.
g1P(zod__WEBPACK_IMPORTED_MODULE_4__.YjP(),zod__WEBPACK_IMPORTED_MODULE_4__.YjP()).optional(),forced:zod__WEBPACK_IMPORTED_MODULE_4__.
g1P(zod__WEBPACK_IMPORTED_MODULE_4__.YjP(),zod__WEBPACK_IMPORTED_MODULE_4__.YOg(zod__WEBPACK_IMPORTED_MODULE_4__.YjP())),
groups:zod__WEBPACK_IMPORTED_MODULE_4__.YOg(zod__WEBPACK_IMPORTED_MODULE_4__.Ikc({name:zod__WEBPACK_IMPORTED_MODULE_4__.
YjP(),provider:zod__WEBPACK_IMPORTED_MODULE_4__.YjP(),selector:_cluster_js__WEBPACK_IMPORTED_MODULE_0__.Hw.optional(),options:zod__WEBPACK_IMPORTED_MODULE_4__.
L5J()})),open:zod__WEBPACK_IMPORTED_MODULE_4__.YOg(zod__WEBPACK_IMPORTED_MODULE_4__.YjP()),run:zod__WEBPACK_IMPORTED_MODULE_4__.
YjP().optional(),passedPause:zod__WEBPACK_IMPORTED_MODULE_4__.aig().optional(),stopped:zod__WEBPACK_IMPORTED_MODULE_4__.
Ikc({result:zod__WEBPACK_IMPORTED_MODULE_4__.k5n(["paused","failed"]),reason:zod__WEBPACK_IMPORTED_MODULE_4__.YjP(),message:zod__WEBPACK_IMPORTED_MODULE_4__.
YjP(),step:_errors_js__WEBPACK_IMPORTED_MODULE_1__.SE.optional(),at:zod__WEBPACK_IMPORTED_MODULE_4__.aig().optional()}).
optional(),memory:zod__WEBPACK_IMPORTED_MODULE_4__.g1P(zod__WEBPACK_IMPORTED_MODULE_4__.YjP(),zod__WEBPACK_IMPORTED_MODULE_4__.
L5J())});const journalSchema=zod__WEBPACK_IMPORTED_MODULE_4__.Ikc({formatVersion:zod__WEBPACK_IMPORTED_MODULE_4__.euz(1),
cluster:zod__WEBPACK_IMPORTED_MODULE_4__.YjP(),rollout:rolloutSchema.nullable(),heldFor:zod__WEBPACK_IMPORTED_MODULE_4__.
YOg(zod__WEBPACK_IMPORTED_MODULE_4__.aig()).optional(),held:rolloutSchema.pick({groups:true,memory:true}).optional(),cancelled:zod__WEBPACK_IMPORTED_MODULE_4__.
Ikc({digest:zod__WEBPACK_IMPORTED_MODULE_4__.YjP(),run:zod__WEBPACK_IMPORTED_MODULE_4__.YjP().optional()}).optional(),skipped:zod__WEBPACK_IMPORTED_MODULE_4__.
Ikc({digest:zod__WEBPACK_IMPORTED_MODULE_4__.YjP(),nodes:zod__WEBPACK_IMPORTED_MODULE_4__.YOg(zod__WEBPACK_IMPORTED_MODULE_4__.
YjP())}).optional(),last:zod__WEBPACK_IMPORTED_MODULE_4__.Ikc({digest:zod__WEBPACK_IMPORTED_MODULE_4__.YjP(),version:_version_js__WEBPACK_IMPORTED_MODULE_3__.
X$,result:zod__WEBPACK_IMPORTED_MODULE_4__.k5n(["applied","rolled-back"]),at:zod__WEBPACK_IMPORTED_MODULE_4__.aig()}).optional(),
pins:zod__WEBPACK_IMPORTED_MODULE_4__.g1P(zod__WEBPACK_IMPORTED_MODULE_4__.YjP(),zod__WEBPACK_IMPORTED_MODULE_4__.Ikc({applied:zod__WEBPACK_IMPORTED_MODULE_4__.
YjP(),before:zod__WEBPACK_IMPORTED_MODULE_4__.YjP().optional()})).optional(),previous:zod__WEBPACK_IMPORTED_MODULE_4__.g1P(
zod__WEBPACK_IMPORTED_MODULE_4__.YjP(),zod__WEBPACK_IMPORTED_MODULE_4__.Ikc({version:_version_js__WEBPACK_IMPORTED_MODULE_3__.
X$,image:_image_js__WEBPACK_IMPORTED_MODULE_2__.Fi.optional(),revision:_image_js__WEBPACK_IMPORTED_MODULE_2__.Fi.optional()}))});
const damagedJournal=fault=>new _errors_js__WEBPACK_IMPORTED_MODULE_1__.HR(`The journal in the ConfigMap ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_5__.
aY)(`${HOME_NAMESPACE}/${JOURNAL_NAME}`)} is damaged: ${fault}.`,"Correct it with `kubectl edit`. Or save a copy, put ba\
ck by hand the settings that it lists, and delete it.");function checkpointIn(journal,key,schema){return(0,_util_validate_js__WEBPACK_IMPORTED_MODULE_6__.
P)(schema.optional(),(journal?.rollout??journal?.held)?.memory[key],fault=>damagedJournal(`in the checkpoint ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_5__.
aY)(key)}, ${fault}`))}const isFormerDigest=(journal,digest,{formerDigest})=>journal.pins===void 0&&digest!==void 0&&digest===
formerDigest;const CONTROL_PLANE_KEY="(control plane)";const hasDied=rollout=>Boolean(rollout?.open.length)&&!rollout?.stopped}),
23682:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{GW:()=>lacksMetadata,Om:()=>taintText,Q2:()=>MANAGED_ANNOTATION,hb:()=>diffMetadata,lh:()=>ownedOn});var _util_text_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
37775);var _errors_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(87656);const MANAGED_ANNOTATION="skewless.io/mana\
ged";const idOf=({key,effect})=>`${key}:${effect}`;const taintText=({key,value,effect})=>`${key}${value?`=${value}`:""}:${effect}`;
function diffMetadata(node,{labels={},taints=[]}){const owned=ownedOn(node.name,node.annotations);const managed={formatVersion:1,
labels:Object.keys(labels).sort(),taints:taints.map(idOf).sort()};const ownsAny=managed.labels.length+managed.taints.length>
0;const diff={changes:[],adopted:[],labels:{...labels},taints:[],annotation:ownsAny?JSON.stringify(managed):null};for(const[
key,value]of Object.entries(labels)){const label={type:"label",text:`${key}=${value}`};if(node.labels[key]!==value)diff.
changes.push({...label,action:Object.hasOwn(node.labels,key)?"change":"add"});else if(!owned.labels.includes(key))diff.adopted.
push(label)}for(const[key,value]of Object.entries(node.labels)){if(!owned.labels.includes(key)||Object.hasOwn(labels,key))
continue;diff.changes.push({type:"label",action:"remove",text:`${key}=${value}`});diff.labels[key]=null}for(const taint of taints){
const present=node.taints.find(other=>idOf(other)===idOf(taint));const entry={type:"taint",text:taintText(taint)};const isSame=present!==
void 0&&taintText(present)===entry.text;if(!isSame)diff.changes.push({...entry,action:present?"change":"add"});else if(!owned.
taints.includes(idOf(taint)))diff.adopted.push(entry);diff.taints.push(isSame?present:taint)}for(const taint of node.taints.
filter(present=>!managed.taints.includes(idOf(present)))){if(owned.taints.includes(idOf(taint)))diff.changes.push({type:"\
taint",action:"remove",text:taintText(taint)});else diff.taints.push(taint)}return diff}function lacksMetadata(node,declared){
const{changes,annotation}=diffMetadata(node,declared);return changes.length>0||annotation!==(node.annotations[MANAGED_ANNOTATION]??
null)}function ownedOn(node,annotations){const text=annotations[MANAGED_ANNOTATION];if(text===void 0)return{labels:[],taints:[]};
try{const{formatVersion,labels,taints}=JSON.parse(text);if(formatVersion===1&&Array.isArray(labels)&&Array.isArray(taints))
return{labels:labels.map(String),taints:taints.map(String)}}catch{}throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__.HR(
`The annotation ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__.aY)(MANAGED_ANNOTATION)} of node ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__.
aY)(node)} was edited, or written by a later Skewless.`,"Use the later release. Or remove the annotation, and Skewless f\
orgets which labels and taints are its own there.")}}),76471:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{_8:()=>faultIn,N8:()=>guardedByGate,r0:()=>guardedFinder,Zz:()=>isNodeBound,m$:()=>isOwnBudget,
jq:()=>isRunBy,K7:()=>listingOf,Gg:()=>titleOf});var util_text=__webpack_require__(37775);var dotted_path=__webpack_require__(
58642);var selectors=__webpack_require__(3441);;const objectsUnder=({namespace,name,selector={}},objects)=>objects.filter(
({metadata})=>(namespace??metadata.namespace)===metadata.namespace&&(name??metadata.name)===metadata.name&&(0,selectors.
ko)(selector,metadata.labels??{}));function faultOf({condition,field=[],equals,notEquals=[]},object){const value=condition?
conditionIn(object,condition):fieldIn(object,field);const isAmong=values=>value!==void 0&&values.includes(value);if((!equals||
isAmong(equals))&&!isAmong(notEquals))return void 0;const what=`${condition?`the condition ${(0,util_text.aY)(condition)}`:
(0,util_text.aY)(field.join("."))} of ${(0,util_text.aY)(object.metadata.name)}`;if(value===void 0)return`${what} is not\
 set`;return condition??field[0]==="status"?`${what} is ${(0,util_text.aY)(value.slice(0,100))}`:`${what} does not pass`}
function conditionIn({status},type){const conditions=Array.isArray(status?.conditions)?status.conditions:[];return conditions.
find(each=>each.type===type)?.status}function fieldIn(object,path){const found=(0,dotted_path.fK)(object,path);return typeof found===
"string"||typeof found==="number"||typeof found==="boolean"?String(found):void 0};const isRunBy=({selector,ownerKind,clusterLabel=""},pod)=>(0,
selectors.ko)(selector,pod.labels)||ownerKind!==void 0&&ownerKind===pod.ownerKind&&!pod.labels[clusterLabel];function isOwnBudget(operator,{
selector,owner,fromHelm}){if(!operator||fromHelm&&!owner)return false;return operator.budgetLabels?.some(key=>selector?.
matchLabels?.[key]!==void 0)??true}function guardedFinder(operators){const operatorOf=new WeakMap;const known=new Map;return pod=>{
if(operators.length===0)return void 0;if(!operatorOf.has(pod.labels))operatorOf.set(pod.labels,operators.find(each=>isRunBy(
each,pod))??null);const operator=operatorOf.get(pod.labels);if(!operator)return void 0;const guarded=clusterOf(operator,
pod);const{key}=guarded;if(!known.has(key))known.set(key,guarded);return known.get(key)}}const isNodeBound=(operators,{labels})=>operators.
some(({staysWithNode,selector,nodeAgents})=>(0,selectors.ko)(nodeAgents,labels)||staysWithNode===true&&(0,selectors.ko)(
selector,labels));function clusterOf(operator,{namespace,owner,labels}){const{clusterLabel,clusterIsOwner,recovered,settle,
timeout}=operator;const name=clusterIsOwner?owner.slice(namespace.length+1):clusterLabel&&labels[clusterLabel];if(!name)
return{key:operator.name,name:operator.name,operator,gates:recovered,settle,timeout};const gates=recovered.map(gate=>({...gate,
namespace:gate.namespace??namespace,name:gate.name??name}));return{key:`${operator.name} ${namespace}/${name}`,name:`${namespace}\
/${name}`,operator,gates,settle,timeout}}function guardedByGate(gate){const name=[gate.resource,gate.namespace,gate.name].
filter(Boolean).join("/");return{key:JSON.stringify(gate),name,gates:[gate],settle:0,timeout:gate.timeout}}const listingOf=({
operator},{resource,namespace})=>operator?{resource}:{resource,namespace};function faultIn({operator},gate,listed){const objects=objectsUnder(
gate,listed);if(objects.length===0&&!operator)return`no object of ${(0,util_text.aY)(gate.resource)} matches`;return objects.
map(object=>faultOf(gate,object)).find(Boolean)}const titleOf=({name,operator})=>!operator?`the gate ${(0,util_text.aY)(
name)}`:name===operator.name?name:`${(0,util_text.aY)(name)} of ${operator.name}`}),69382:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{EP:()=>groupPinSchema,GE:()=>barePin,Ir:()=>NOTHING_OWNED,R_:()=>pinnedValues,
cz:()=>pinsOf});var zod__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(17994);var _errors_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
87656);var _version_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(9551);const pinSchema=zod__WEBPACK_IMPORTED_MODULE_2__.
Ikc({id:zod__WEBPACK_IMPORTED_MODULE_2__.YjP(),key:zod__WEBPACK_IMPORTED_MODULE_2__.YjP(),value:zod__WEBPACK_IMPORTED_MODULE_2__.
YjP(),at:_errors_js__WEBPACK_IMPORTED_MODULE_0__.Hd});const barePin=({id:id2,key,value,at})=>({id:id2,key,value,at});const groupPinSchema=pinSchema.
extend({live:zod__WEBPACK_IMPORTED_MODULE_2__.YjP().optional(),version:_version_js__WEBPACK_IMPORTED_MODULE_1__.X$.optional()});
const NOTHING_OWNED={images:[],addons:[],objects:[],unread:[]};const pinsOf=({images,addons,objects}=NOTHING_OWNED)=>[...images,
...addons,...objects.flatMap(({fields})=>fields)];const pinnedValues=owned=>Object.fromEntries(pinsOf(owned).map(pin=>[pin.
id,"data"in pin?pin.data:pin.value]))}),18175:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{G:()=>gitOpsOwner,d:()=>managerOf});const MARKS={"Argo CD":/^argocd\.argoproj\.io\/(instance|tracking-id)$/,
Flux:/\.toolkit\.fluxcd\.io\/name$/};function gitOpsOwner({labels,annotations}){const keys=Object.keys({...labels,...annotations});
return Object.entries(MARKS).find(([,mark])=>keys.some(key=>mark.test(key)))?.[0]}function managerOf(metadata){return gitOpsOwner(
metadata)??(metadata.annotations?.["meta.helm.sh/release-name"]?"Helm":void 0)}}),82948:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{KN:()=>controlPlanePhaseId,M3:()=>PHASE_KINDS,T4:()=>isPinned});const PHASE_KINDS=[
"prepare","control-plane","addons","nodes","metadata","verify"];const controlPlanePhaseId=version=>`control-plane-${version}`;
const isPinned=phase=>"pin"in phase&&phase.pin!==void 0}),31760:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{CF:()=>notePinsApplied,TE:()=>pinsOfGroup,Wv:()=>revertOfPins,hT:()=>fileAndLineOf,
jc:()=>notePinsFound,mX:()=>revertOf});var _util_text_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(37775);var _owned_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
69382);const fileAndLineOf=({at:{file,line}})=>line===void 0?(0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__.aY)(file):`${(0,
_util_text_js__WEBPACK_IMPORTED_MODULE_1__.aY)(file)}, line ${line}`;const pinsOfGroup=({state:{pin,otherPins=[]}})=>pin?
[pin,...otherPins]:otherPins;function notePinsApplied(journal,{owned,digest}){const known=journal.pins??{};if(journal.pins&&
journal.last?.digest===digest&&journal.last.result==="applied")return;journal.pins=Object.fromEntries((0,_owned_js__WEBPACK_IMPORTED_MODULE_0__.
cz)(owned).map(({id:id2,value})=>{const before=known[id2]?.applied;return[id2,before===void 0||before===value?{applied:value}:
{applied:value,before}]}))}function notePinsFound(journal,pins){const found=pins.flatMap(({id:id2,live})=>live===void 0?
[]:[[id2,{applied:live}]]);journal.pins={...Object.fromEntries(found),...journal.pins}}function earlierValue({id:id2,value,
live},journal){const{applied=live,before}=journal?.pins?.[id2]??{};return applied!==value?applied:journal?.rollout?.direction===
"forward"?void 0:before}function revertOfPins(pins,journal){const sentences=pins.flatMap(pin=>{const{key,value}=pin;const earlier=earlierValue(
pin,journal);if(earlier===void 0)return[];return[value,earlier].some(each=>each.startsWith("#"))?`In ${fileAndLineOf(pin)}\
, put ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__.aY)(key)} back as it was.`:`In ${fileAndLineOf(pin)}, change ${(0,
_util_text_js__WEBPACK_IMPORTED_MODULE_1__.aY)(key)} from ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__.aY)(value)} ba\
ck to ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__.aY)(earlier)}.`});return sentences.join(" ")||void 0}const revertOf=(group,journal)=>revertOfPins(
pinsOfGroup(group),journal)}),3441:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{GD:()=>tolerates,VH:()=>formatSelector,YD:()=>keysOf,cP:()=>hasLabels,ko:()=>selects,l:()=>matchesNodeTerms});
var _util_collections_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(9323);function selects(selector,labels){if(!selector)
return false;return hasLabels(labels,selector.matchLabels)&&(selector.matchExpressions??[]).every(requirement=>meets(labels,
requirement))}function hasLabels(labels,wanted){for(const key in wanted)if(labels[key]!==wanted[key])return false;return true}
function meets(labels,{key,operator,values=[]}){const value=Object.hasOwn(labels,key)?labels[key]:void 0;switch(operator){case"\
In":return value!==void 0&&values.includes(value);case"NotIn":return value===void 0||!values.includes(value);case"Exists":
return value!==void 0;case"DoesNotExist":return value===void 0;case"Gt":return integer(value)>integer(values[0]);case"Lt":
return integer(value)<integer(values[0]);default:return false}}function formatSelector({matchLabels={},matchExpressions=[]}){
const term=({key,operator,values})=>values?`${key} ${operator.toLowerCase()} (${values.join(",")})`:`${operator==="Exist\
s"?"":"!"}${key}`;return[...Object.entries(matchLabels).map(pair=>pair.join("=")),...matchExpressions.map(term)].join(",")}
const integer=(text="")=>/^[+-]?\d+$/.test(text)?Number(text):NaN;function matchesNodeTerms(terms,node){if(!terms)return true;
return terms.some(({matchExpressions=[],matchFields=[]})=>matchExpressions.length+matchFields.length>0&&matchExpressions.
every(requirement=>meets(node.labels,requirement))&&matchFields.every(requirement=>meets({"metadata.name":node.name},requirement)))}
function tolerates(tolerations,taint){return(tolerations??[]).some(({key,operator,value="",effect})=>(!effect||effect===
taint.effect)&&(!key||key===taint.key)&&(operator==="Exists"||value===(taint.value??"")))}function keysOf({nodeSelector={},
nodeAffinity=[]}){const requirements=nodeAffinity.flatMap(({matchExpressions=[],matchFields=[]})=>[...matchExpressions,...matchFields]);
return(0,_util_collections_js__WEBPACK_IMPORTED_MODULE_0__.Am)([...Object.keys(nodeSelector),...requirements.map(({key})=>key)])}}),
69321:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{Me:()=>skewOf,cY:()=>UPSTREAM_MAX_LAG,r$:()=>allowedLag});var _version_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
9551);const UPSTREAM_MAX_LAG=3;const allowedLag=(component,maxLag=UPSTREAM_MAX_LAG)=>Math.min(maxLag,(0,_version_js__WEBPACK_IMPORTED_MODULE_0__.
q_)(component,"1.25")<0?2:UPSTREAM_MAX_LAG);function skewOf(component,apiServers,maxLag){if(apiServers.some(server=>(0,_version_js__WEBPACK_IMPORTED_MODULE_0__.
q_)(component,server)>0))return"newer";if(apiServers.some(server=>(0,_version_js__WEBPACK_IMPORTED_MODULE_0__.q_)(server,
component)>allowedLag(component,maxLag)))return"too-old";return"ok"}}),83649:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{XD:()=>freeAddresses,ex:()=>listedSubnets,wB:()=>freeIn});var _util_collections_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
9323);var _util_text_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(37775);const freeIn=subnets=>(0,_util_collections_js__WEBPACK_IMPORTED_MODULE_0__.
cz)(subnets.map(subnet=>subnet.freeAddresses));const freeAddresses=number=>(0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__.
U9)(number,"free address","free addresses");const listedSubnets=subnets=>(0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__.KE)(
subnets,subnet=>`${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__.aY)(subnet.id)} in ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__.
aY)(subnet.zone)}: ${freeAddresses(subnet.freeAddresses)}`)}),5817:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{On:()=>describeUnready,ZA:()=>isInTrouble,hm:()=>worstOf});var _util_collections_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
9323);var _util_text_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(37775);var _cluster_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
22913);const STARTING=[void 0,"ContainerCreating","PodInitializing"];const isInTrouble=({trouble})=>!STARTING.includes(trouble);
function worstOf(pods){const unready=pods.filter(pod=>!(0,_cluster_js__WEBPACK_IMPORTED_MODULE_0__.PA)(pod)&&!pod.terminating);
return(0,_util_collections_js__WEBPACK_IMPORTED_MODULE_1__.wq)(unready.some(isInTrouble)?unready.filter(isInTrouble):unready,
({createdAt})=>createdAt)}function describeUnready({name,node,trouble}){const detail=trouble?` (${trouble})`:"";if(!node)
return`${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__.aY)(name)} is not scheduled${detail}`;return/^\w+$/.test(trouble??
"")?`${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__.aY)(name)} is in ${trouble??""} on ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__.
aY)(node)}`:`${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__.aY)(name)} is not Ready on ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__.
aY)(node)}${detail}`}}),32858:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{fL:()=>isWindowOpen,qn:()=>DAYS,tU:()=>timeOfWeek});var _util_collections_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
9323);const DAYS=["Sun","Mon","Tue","Wed","Thu","Fri","Sat"];function isWindowOpen(windows,now){return windows.length===
0||windows.some(window=>isWithin(window,now))}const clockIn=(0,_util_collections_js__WEBPACK_IMPORTED_MODULE_0__.Bj)(timeZone=>new Intl.
DateTimeFormat("en-US",{timeZone,weekday:"short",hour:"numeric",minute:"numeric",hourCycle:"h23"}));function timeOfWeek(now,timeZone){
const parts=new Map(clockIn(timeZone).formatToParts(now).map(({type,value})=>[type,value]));return{day:DAYS.indexOf(parts.
get("weekday")??""),minute:Number(parts.get("hour"))*60+Number(parts.get("minute"))}}function isWithin({days,from,to,timeZone},now){
const{day,minute}=timeOfWeek(now,timeZone);if(from<to)return days.includes(day)&&minute>=from&&minute<to;return days.includes(
day)&&minute>=from||days.includes((day+6)%7)&&minute<to}}),91720:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{z:()=>countByZone});var _util_collections_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
9323);function countByZone(machines){const counts=new Map;for(const{zone}of machines)(0,_util_collections_js__WEBPACK_IMPORTED_MODULE_0__.
N4)(counts,zone);return counts}}),87149:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{S4:()=>allPages,cp:()=>isUncertain,gY:()=>Aws,kZ:()=>rereading,m_:()=>isAwsError});
var _clients_proxy_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(27090);var _util_collections_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
9323);var _util_retry_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(59716);const READS=/^(Describe|List|Get|AssumeRole)/;
const UNREPEATABLE=/^(TerminateInstanceInAutoScalingGroup|SetDesiredCapacity|UpdateAutoScalingGroup)Command$/;const ATTEMPTS=9;
class Aws{settings;guard;clients=new Map;constructor(settings,guard){this.settings=settings;this.guard=guard}autoScaling(){
return this.client("autoScaling",async()=>(await Promise.all([__webpack_require__.e(118),__webpack_require__.e(861),__webpack_require__.
e(932)]).then(__webpack_require__.t.bind(__webpack_require__,48932,19))).AutoScaling)}ec2(){return this.client("ec2",async()=>(await Promise.
all([__webpack_require__.e(118),__webpack_require__.e(861),__webpack_require__.e(193)]).then(__webpack_require__.t.bind(
__webpack_require__,35193,19))).EC2)}eks(){return this.client("eks",async()=>(await Promise.all([__webpack_require__.e(118),
__webpack_require__.e(861),__webpack_require__.e(524)]).then(__webpack_require__.t.bind(__webpack_require__,24524,19))).
EKS)}loadBalancing(){return this.client("elb",async()=>(await Promise.all([__webpack_require__.e(118),__webpack_require__.
e(861),__webpack_require__.e(586)]).then(__webpack_require__.t.bind(__webpack_require__,50586,19))).ElasticLoadBalancingV2)}ssm(){
return this.client("ssm",async()=>(await Promise.all([__webpack_require__.e(118),__webpack_require__.e(861),__webpack_require__.
e(736)]).then(__webpack_require__.t.bind(__webpack_require__,34736,19))).SSM)}sts(){return this.client("sts",async()=>(await Promise.
all([__webpack_require__.e(118),__webpack_require__.e(861),__webpack_require__.e(695)]).then(__webpack_require__.t.bind(
__webpack_require__,71695,19))).STS)}client(name,load){const client=this.clients.get(name)??load().then(async Service=>this.
guarded(new Service(await this.config())));this.clients.set(name,client);return client}async config(){process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED=
"true";const agent=await(0,_clients_proxy_js__WEBPACK_IMPORTED_MODULE_0__.Q)();const requestHandler={connectionTimeout:1e4,
socketTimeout:6e4,httpAgent:agent,httpsAgent:agent};return{...this.settings,maxAttempts:1,requestHandler}}guarded(service){
;service.middlewareStack.add((next,{commandName=""})=>args=>(0,_util_retry_js__WEBPACK_IMPORTED_MODULE_1__.L)(async()=>{
if(!READS.test(commandName))await this.guard();return next(args)},{when:(error,attempt)=>!UNREPEATABLE.test(commandName)&&
isWorthRepeating(error,attempt+1),pauses:[320,1e4]}),{step:"initialize"});return service}}const detailsOf=error=>(0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__.
u_)(error)?error:{};const isAwsError=(error,...names)=>names.includes(detailsOf(error).name??"");const isThrottled=error=>/Throttl|RequestLimitExceeded|TooManyRequests/.
test(detailsOf(error).name??"")||detailsOf(error).$metadata?.httpStatusCode===429;const isUnreachable=error=>["ECONNREFU\
SED","EAI_AGAIN"].includes(detailsOf(error).code??"");function isUncertain(error){const{name,code="",$metadata}=detailsOf(
error);return($metadata?.httpStatusCode??0)>=500||name==="TimeoutError"||["ECONNRESET","ETIMEDOUT","EPIPE"].includes(code)||
isUnreachable(error)}const isWorthRepeating=(error,attempt)=>(isThrottled(error)||isUncertain(error))&&attempt<(isUnreachable(
error)?3:ATTEMPTS);function rereading(readAndWrite,mayPass=()=>false){return(0,_util_retry_js__WEBPACK_IMPORTED_MODULE_1__.
L)(readAndWrite,{when:(error,attempt)=>isWorthRepeating(error,attempt)||mayPass(error)&&attempt<ATTEMPTS,pauses:[200,1e4]})}
async function allPages(read){const all=[];let token;do{const[items=[],next]=await read(token);all.push(...items);token=
next}while(token);return all}}),16294:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{$:()=>describeEksCluster,P:()=>connectToEks});var _clients_proxy_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
27090);var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(87656);var _util_text_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
37775);var _client_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(87149);const RENEW_AFTER_MILLISECONDS=5*6e4;async function describeEksCluster(aws,name){
const eks=await aws.eks();try{return(await eks.describeCluster({name})).cluster??{}}catch(error){if(!(0,_client_js__WEBPACK_IMPORTED_MODULE_2__.
m_)(error,"ResourceNotFoundException"))throw error;const region=await eks.config.region();throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__.
dz(`There is no EKS cluster named ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_3__.aY)(name)} in ${region}. Check ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_3__.
aY)("cluster")}, ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_3__.aY)("aws.region")} and the account.`)}}async function connectToEks(aws,name,onSecret){
const{endpoint:server,certificateAuthority,status}=await describeEksCluster(aws,name);if(!server||!certificateAuthority?.
data){throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__.HR(`The EKS cluster ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_3__.
aY)(name)} has no endpoint. Its status is ${status??"unknown"}.`,"Run again once it is ACTIVE.")}const ca=Buffer.from(certificateAuthority.
data,"base64");const agent=await(0,_clients_proxy_js__WEBPACK_IMPORTED_MODULE_0__.P)(server);let cached;const token=async()=>{
if(!cached||Date.now()>=cached.renewAt){cached=await signToken(aws,name);onSecret?.(cached.token)}return cached.token};const renewCredentials=()=>{
cached=void 0};return{server,renewCredentials,options:async()=>({ca,agent,headers:{authorization:`Bearer ${await token()}`}}),
async kubeconfig(){renewCredentials();return JSON.stringify({apiVersion:"v1",kind:"Config",clusters:[{name,cluster:{server,
"certificate-authority-data":certificateAuthority.data}}],users:[{name,user:{token:await token()}}],contexts:[{name,context:{
cluster:name,user:name}}],"current-context":name})}}}async function signToken(aws,cluster){const{SignatureV4}=await __webpack_require__.
e(118).then(__webpack_require__.t.bind(__webpack_require__,75118,19));const{config}=await aws.eks();const[region,credentials]=await Promise.
all([config.region(),config.credentials()]);const hostname=`sts.${region}.amazonaws.com${region.startsWith("cn-")?".cn":
""}`;const{query={}}=await new SignatureV4({service:"sts",region,credentials,sha256:config.sha256}).presign({method:"GET",
protocol:"https:",hostname,path:"/",query:{Action:"GetCallerIdentity",Version:"2011-06-15"},headers:{host:hostname,"x-k8\
s-aws-id":cluster}},{expiresIn:60});const search=Object.entries(query).map(([key,value])=>`${key}=${encodeURIComponent(String(
value))}`);return{token:`k8s-aws-v1.${Buffer.from(`https://${hostname}/?${search.join("&")}`).toString("base64url")}`,renewAt:Math.
min(Date.now()+RENEW_AFTER_MILLISECONDS,(credentials.expiration?.getTime()??Infinity)-6e4)}}}),47807:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Q9:()=>readInsights,Sk:()=>listClusterVersions,fr:()=>allowsExtendedSupport,hx:()=>gatherEvidence});
var _model_version_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(9551);var _client_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
87149);var _connection_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(16294);var _session_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
34664);const isPassing=({insightStatus})=>insightStatus?.status==="PASSING";const allowsExtendedSupport=({upgradePolicy})=>upgradePolicy?.
supportType!=="STANDARD";async function gatherEvidence({declaration,clients,attempt}){const aws=(0,_session_js__WEBPACK_IMPORTED_MODULE_3__.
J)(clients);const fix="Give the run AWS credentials that allow `eks:ListInsights` and `eks:DescribeInsight`.";const[insights=[],
supportDates,cluster]=await Promise.all([attempt({what:"EKS insights",fix,essential:false},()=>readInsights(aws,declaration.
cluster)),readSupportDates(aws).catch(()=>({})),(0,_connection_js__WEBPACK_IMPORTED_MODULE_2__.$)(aws,declaration.cluster).
catch(()=>void 0)]);return{insights,supportDates,extendedSupport:cluster&&allowsExtendedSupport(cluster)}}async function readInsights(aws,clusterName,category="\
UPGRADE_READINESS"){const eks=await aws.eks();const summaries=await(0,_client_js__WEBPACK_IMPORTED_MODULE_1__.S4)(async nextToken=>{
const page=await eks.listInsights({clusterName,filter:{categories:[category]},nextToken});return[page.insights,page.nextToken]});
return Promise.all(summaries.filter(summary=>!isPassing(summary)).map(async summary=>toInsight((await eks.describeInsight(
{clusterName,id:summary.id})).insight??summary)))}function toInsight(raw){return{name:raw.name??raw.id??"",status:raw.insightStatus?.
status??"UNKNOWN",version:(0,_model_version_js__WEBPACK_IMPORTED_MODULE_0__.Hs)(raw.kubernetesVersion),reason:raw.insightStatus?.
reason,recommendation:raw.recommendation,resources:(raw.resources??[]).filter(resource=>!isPassing(resource)).flatMap(resource=>resource.
kubernetesResourceUri??resource.arn??[]),deprecations:(raw.categorySpecificSummary?.deprecationDetails??[]).flatMap(toDeprecation)}}
function toDeprecation({usage="",stopServingVersion,clientStats=[]}){const[,apiVersion,resource]=/^\/apis\/([^/]+\/[^/]+)\/([^/]+)/.
exec(usage)??[];const removedIn=(0,_model_version_js__WEBPACK_IMPORTED_MODULE_0__.Hs)(stopServingVersion);if(!apiVersion||
!resource||!removedIn||!clientStats.length)return[];const callers=clientStats.map(client=>({agent:client.userAgent??"an \
unknown client",requests:client.numberOfRequestsLast30Days??0,lastAt:client.lastRequestTime?.getTime()}));return[{apiVersion,
resource,removedIn,callers}]}async function listClusterVersions(aws){const eks=await aws.eks();return(0,_client_js__WEBPACK_IMPORTED_MODULE_1__.
S4)(async nextToken=>{const page=await eks.describeClusterVersions({includeAll:true,nextToken});return[page.clusterVersions,
page.nextToken]})}async function readSupportDates(aws){const versions=await listClusterVersions(aws);const dates={};for(const{
clusterVersion,endOfStandardSupportDate:standard,endOfExtendedSupportDate:extended}of versions){const minor=(0,_model_version_js__WEBPACK_IMPORTED_MODULE_0__.
Hs)(clusterVersion);if(minor&&standard&&extended)dates[minor]={standardEnds:+standard,extendedEnds:+extended}}return dates}}),
97189:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{I:()=>readFirewalls,t:()=>FIREWALL_ACTIONS});var _model_cluster_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(22913);
var _util_collections_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(9323);var _instances_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
68092);var _session_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(34664);const FIREWALL_ACTIONS=["eks:DescribeClus\
ter","ec2:DescribeInstances","ec2:DescribeSecurityGroups"];async function readFirewalls({declaration,clients},nodes){const ids2=nodes.
flatMap(node=>(0,_model_cluster_js__WEBPACK_IMPORTED_MODULE_0__.Ae)(node)??[]).filter(id2=>id2.startsWith("i-"));if(ids2.
length===0)return[];const aws=(0,_session_js__WEBPACK_IMPORTED_MODULE_2__.J)(clients);const[eks,ec2]=await Promise.all([
aws.eks(),aws.ec2()]);const network=(await eks.describeCluster({name:declaration.cluster})).cluster?.resourcesVpcConfig;
const controlPlane=[network?.clusterSecurityGroupId,...network?.securityGroupIds??[]];const instances=await(0,_instances_js__WEBPACK_IMPORTED_MODULE_1__.
d)(aws,ids2);const groupsOf=id2=>(instances.find(({InstanceId})=>InstanceId===id2)?.SecurityGroups??[]).flatMap(({GroupId})=>GroupId??
[]);const GroupIds=(0,_util_collections_js__WEBPACK_IMPORTED_MODULE_3__.Am)(ids2.flatMap(groupsOf));if(GroupIds.length===
0)return[];const{SecurityGroups:groups=[]}=await ec2.describeSecurityGroups({GroupIds});return nodes.flatMap(node=>{const securityGroups=groupsOf(
(0,_model_cluster_js__WEBPACK_IMPORTED_MODULE_0__.Ae)(node));const open=groups.filter(({GroupId=""})=>securityGroups.includes(
GroupId)).flatMap(({IpPermissions})=>IpPermissions??[]).filter(rule=>mayAdmit(rule,controlPlane)).flatMap(tcpPortsOf);return securityGroups.
length>0?{node:node.name,securityGroups,open}:[]})}function mayAdmit({UserIdGroupPairs,IpRanges,Ipv6Ranges,PrefixListIds},sources){
return[IpRanges,Ipv6Ranges,PrefixListIds].some(ranges=>ranges?.length)||(UserIdGroupPairs??[]).some(({GroupId})=>sources.
includes(GroupId))}function tcpPortsOf({IpProtocol="",FromPort=0,ToPort=65535}){if(IpProtocol==="-1")return[{from:0,to:65535}];
return["tcp","6"].includes(IpProtocol)?[{from:FromPort,to:ToPort}]:[]}}),16253:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{K:()=>describeCluster});var _clients_guard_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
93123);var _model_version_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(9551);var _util_text_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
37775);var _client_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(87149);var _connection_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
16294);async function describeCluster(name,region){const found=await(0,_connection_js__WEBPACK_IMPORTED_MODULE_2__.$)(new _client_js__WEBPACK_IMPORTED_MODULE_1__.
gY({region},_clients_guard_js__WEBPACK_IMPORTED_MODULE_3__.T),name);const[,,,ownRegion="",account=""]=(found.arn??"").split(
":");const{endpointPublicAccess=true,publicAccessCidrs=["0.0.0.0/0"]}=found.resourcesVpcConfig??{};return{platform:"eks",
version:(0,_model_version_js__WEBPACK_IMPORTED_MODULE_0__.Hs)(found.version),region:ownRegion,account,endpoint:!endpointPublicAccess?
"private":publicAccessCidrs.includes("0.0.0.0/0")?"public":"restricted",obstacles:found.accessConfig?.authenticationMode===
"CONFIG_MAP"?[noAccessEntries(name)]:[]}}function noAccessEntries(cluster){const command=`aws eks update-cluster-config \
--name ${cluster} --access-config authenticationMode=API_AND_CONFIG_MAP`;return`The cluster takes no access entries yet.\
 Run ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_4__.aY)(command)}, which cannot be undone.`}}),27646:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{d:()=>awsResources,r:()=>resourcesByKind});var _model_groups_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
19643);var _util_collections_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(9323);var _util_shell_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
14408);const awsResources=byKind=>Object.entries(byKind).flatMap(([kind,names])=>names.map(name=>({cloud:"aws",kind,name})));
function resourcesByKind(declaration,{found,isComplete}){const{nodeGroups,addons}=declaration;const reported=kind=>found.
filter(resource=>resource.kind===kind).map(({name})=>name);const known=names=>isComplete?(0,_util_collections_js__WEBPACK_IMPORTED_MODULE_1__.
Am)(names):[_util_shell_js__WEBPACK_IMPORTED_MODULE_2__.HV];const imageParameters=(0,_model_groups_js__WEBPACK_IMPORTED_MODULE_0__.
q6)(declaration).flatMap(({image})=>image?.kind==="ssm"?image.path.replace(/\{\w+\}/g,"*"):[]);return{autoScalingGroups:known(
reported("autoScalingGroups")),nodegroups:known(nodeGroups?reported("nodegroups"):["*"]),addons:known(addons?reported("a\
ddons"):["*"]),launchTemplates:known(reported("launchTemplates")),instanceProfiles:known(reported("instanceProfiles")),roles:known(
reported("roles")),parameters:known([...reported("parameters"),...imageParameters]),stateFolders:reported("stateFolders")}}}),
60011:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{U:()=>insightFinding,s:()=>failingInsights});var _model_version_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(9551);
var _util_text_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(37775);const JUDGED_HERE=/version skew|add-on|Amazon Linux 2\b/i;
function failingInsights({snapshot,declaration:{version:final}}){const current=snapshot.controlPlane.version;if((0,_model_version_js__WEBPACK_IMPORTED_MODULE_0__.
q_)(final,current)<=0)return[];return(snapshot.evidence?.insights??[]).filter(({version=final})=>(0,_model_version_js__WEBPACK_IMPORTED_MODULE_0__.
q_)(version,final)<=0&&(0,_model_version_js__WEBPACK_IMPORTED_MODULE_0__.q_)(version,current)>0).filter(({deprecations})=>!deprecations.
length).map(insight=>{const{name,status}=insight;const failing=status==="ERROR"&&!snapshot.journal?.rollout&&!JUDGED_HERE.
test(name);return insightFinding(insight,failing?"blocker":status==="UNKNOWN"?"note":"warning")})}function insightFinding({
name,status,reason,recommendation,resources},severity){return{code:"eks-insight",severity,subject:name,message:`EKS rate\
s this insight ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__.aY)(status)}. ${reason??""}`.trim(),fix:`${recommendation??
"See the insight in the EKS console."} EKS refreshes insights once a day, or on \`aws eks start-insights-refresh\`.`,evidence:(0,
_util_text_js__WEBPACK_IMPORTED_MODULE_1__.KE)(resources,_util_text_js__WEBPACK_IMPORTED_MODULE_1__.aY)}}}),68092:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{d:()=>readInstances});var _util_collections_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
9323);var _client_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(87149);const MOST_FILTER_VALUES=200;async function readInstances(aws,ids2){
const found=[];for(const Values of(0,_util_collections_js__WEBPACK_IMPORTED_MODULE_1__.VN)(ids2,MOST_FILTER_VALUES)){const ec2=await aws.
ec2();const some=await(0,_client_js__WEBPACK_IMPORTED_MODULE_0__.S4)(async NextToken=>{const page=await ec2.describeInstances(
{Filters:[{Name:"instance-id",Values}],NextToken});return[page.Reservations?.flatMap(({Instances=[]})=>Instances),page.NextToken]});
found.push(...some)}return found}}),36419:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{D:()=>stsAudience});const stsAudience=partition=>partition==="aws-cn"?"sts.am\
azonaws.com.cn":"sts.amazonaws.com"}),62474:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Zg:()=>REGION,du:()=>awsOptionsOf,fF:()=>options});var zod__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
17994);var _formats_fields_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(37905);const REGION=/^[a-z]{2,4}(-[a-z]{2,12}){1,3}-\d{1,2}$/;
const options=zod__WEBPACK_IMPORTED_MODULE_1__.rej({region:(0,_formats_fields_js__WEBPACK_IMPORTED_MODULE_0__.F$)("an AW\
S region, such as eu-west-1",REGION).optional().describe("The region. Default: the eksctl file's, or the environment's."),
account:(0,_formats_fields_js__WEBPACK_IMPORTED_MODULE_0__.F$)("the 12 digits of an AWS account",/^\d{12}$/,["integer"]).
optional().describe("Credentials for any other account are refused.")});const awsOptionsOf=({clouds})=>options.parse(clouds.
aws??{})}),17318:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(
__webpack_exports__,{IU:()=>renewing,xG:()=>ROLE_ARN,xN:()=>assumeRole});var _clients_guard_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
93123);var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(87656);var _util_text_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
37775);var _client_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(87149);var _oidc_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
36419);const ROLE_ARN=/^arn:aws[\w-]*:iam::\d{12}:role\/[\w+=,.@/-]+$/;function renewing(fetch,now=Date.now){let held;let renewAt=0;
let renewal;const left=()=>held?(held.expiration?.getTime()??Infinity)-now():0;const renew=async()=>{try{held=await fetch();
renewAt=now()+left()/2}catch(error){if(!held||left()<=0)throw error;renewAt=now()+left()/10}return held};return()=>{if(held&&
now()<renewAt)return Promise.resolve(held);renewal??=renew().finally(()=>renewal=void 0);return renewal}}async function assumeRole(role,region,onSecret){
const{name:arn,sessionName}=role;if(!region)throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__.dz(`${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__.
aY)("role-to-assume")} needs a region. Set ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__.aY)("aws.region")} in the con\
fig file, or ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__.aY)("AWS_REGION")} in the workflow.`);try{const token=await role.
idToken((0,_oidc_js__WEBPACK_IMPORTED_MODULE_3__.D)(arn.split(":")[1]));onSecret?.(token);const sts=await new _client_js__WEBPACK_IMPORTED_MODULE_1__.
gY({region},_clients_guard_js__WEBPACK_IMPORTED_MODULE_4__.T).sts();const{Credentials:given}=await sts.assumeRoleWithWebIdentity(
{RoleArn:arn,RoleSessionName:sessionName,WebIdentityToken:token});if(!given?.AccessKeyId||!given.SecretAccessKey||!given.
SessionToken)throw new Error("STS gave no credentials");for(const secret of[given.AccessKeyId,given.SecretAccessKey,given.
SessionToken])onSecret?.(secret);return{accessKeyId:given.AccessKeyId,secretAccessKey:given.SecretAccessKey,sessionToken:given.
SessionToken,expiration:given.Expiration}}catch(error){throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__.HR(`The r\
ole ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__.aY)(arn)} could not be assumed: ${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__.
bD)(error).trim()}`,(0,_client_js__WEBPACK_IMPORTED_MODULE_1__.cp)(error)?"Run it again when STS can be reached.":`Check\
 that its trust policy accepts this repository's OIDC subject for this event.`)}}}),34664:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{J:()=>awsOf,Y:()=>credentialsOf});var _client_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
87149);var _options_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(62474);var _role_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
17318);const assumed=new WeakMap;function credentialsOf(access){const{role,declaration,env,onSecret}=access;if(!role||!_role_js__WEBPACK_IMPORTED_MODULE_2__.
xG.test(role.name))return void 0;const region=[(0,_options_js__WEBPACK_IMPORTED_MODULE_1__.du)(declaration).region,env.AWS_REGION,
env.AWS_DEFAULT_REGION].find(Boolean);if(!assumed.has(role))assumed.set(role,(0,_role_js__WEBPACK_IMPORTED_MODULE_2__.IU)(
()=>(0,_role_js__WEBPACK_IMPORTED_MODULE_2__.xN)(role,region,onSecret)));return assumed.get(role)}const open=(access,guard)=>new _client_js__WEBPACK_IMPORTED_MODULE_0__.
gY({region:(0,_options_js__WEBPACK_IMPORTED_MODULE_1__.du)(access.declaration).region,credentials:credentialsOf(access)},
guard);const awsOf=({clouds})=>clouds.client(open)}),18434:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{A:()=>familyOf,w:()=>SYSTEM_CHANGES});var _knowledge_system_changes_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
61857);const FAMILIES=[["al2023",/^Amazon Linux 2023|-al2023-/],["al2",/^Amazon Linux 2(?!\d)/],["bottlerocket",/^bottlerocket/i]];
const familyOf=(name="")=>FAMILIES.find(([,pattern])=>pattern.test(name))?.[0];function nextFamily(next,node){const family=next.
family??familyOf(next.name)??familyOf(node.osImage);return family==="al2"&&(0,_knowledge_system_changes_js__WEBPACK_IMPORTED_MODULE_0__.
O6)(next,"1.33")?"al2023":family}const leavesAl2=(next,node)=>familyOf(node.osImage)==="al2"&&nextFamily(next,node)!=="a\
l2";const FIRST_WITH_CONTAINERD_2="20251023";function hasContainerd2(next,node){const release=/20\d{6}$/.exec(next.name??
"")?.[0]??FIRST_WITH_CONTAINERD_2;switch(nextFamily(next,node)){case"al2023":return(0,_knowledge_system_changes_js__WEBPACK_IMPORTED_MODULE_0__.
O6)(next,"1.30")&&release>=FIRST_WITH_CONTAINERD_2;case"bottlerocket":return(0,_knowledge_system_changes_js__WEBPACK_IMPORTED_MODULE_0__.
O6)(next,"1.33");default:return(0,_knowledge_system_changes_js__WEBPACK_IMPORTED_MODULE_0__.pb)(next,"1.36")}}const INSTANCE_METADATA={
name:"instance-metadata",comesWith:(next,node)=>leavesAl2(next,node)&&nextFamily(next,node)==="al2023"&&!("karpenter.sh/\
nodepool"in node.labels),message:"AL2023 requires IMDSv2, and a managed group's hop limit then defaults to 1. With that,\
 pods cannot get the region, the VPC or the node's role from instance metadata.",fix:"Set `HttpPutResponseHopLimit: 2` i\
n the launch template. Or give each such pod its own role and its region, and the load balancer controller `--aws-vpc-id\
`.",knownVictims:/(^|\/)(aws-load-balancer-controller|aws-ebs-csi-driver)[:@]/};const SYSTEM_CHANGES=[INSTANCE_METADATA,
(0,_knowledge_system_changes_js__WEBPACK_IMPORTED_MODULE_0__.V_)((next,node)=>leavesAl2(next,node)||(0,_knowledge_system_changes_js__WEBPACK_IMPORTED_MODULE_0__.
pb)(next,"1.35")&&_knowledge_system_changes_js__WEBPACK_IMPORTED_MODULE_0__.v0.test(node.osImage)),(0,_knowledge_system_changes_js__WEBPACK_IMPORTED_MODULE_0__.
az)(hasContainerd2)]}),86394:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{g:()=>NOTICE_MS});var _util_duration_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(40152);const NOTICE_MS=60*
_util_duration_js__WEBPACK_IMPORTED_MODULE_0__.s}),24735:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{J:()=>CLOUDS,P:()=>PLATFORMS});var finding=__webpack_require__(986);var upstream=__webpack_require__(
7898);var util_text=__webpack_require__(37775);var contract=__webpack_require__(86394);;const ENDS={"1.29":["2025-03-31",
"2026-04-30"],"1.30":["2025-08-22","2026-07-31"],"1.31":["2025-11-01","2026-11-30"],"1.32":["2026-03-31","2027-03-31"],"\
1.33":["2026-07-31","2027-07-31"],"1.34":["2026-11-30","2027-11-30"],"1.35":["2027-03-31","2028-03-31"],"1.36":["2027-06\
-30","2028-06-30"],"1.37":["2027-10-31","2028-10-31"]};const support={newestKnown:"1.37",isBinding:true,endsOf,standingOf};
function endsOf(version2){const[standardEnds,extendedEnds]=ENDS[version2]?.map(Date.parse)??[];return{standardEnds,extendedEnds}}
function standingOf(version2,{takenAt}){const{standardEnds:community,extendedEnds:longTerm}=endsOf(version2);if(community===
void 0||longTerm===void 0||takenAt<community-contract.g)return void 0;const ends=date=>`${takenAt<date?"ends":"ended"} o\
n ${(0,util_text.vd)(date)}`;return{text:`AKS community support for ${version2} ${ends(community)}, and long-term suppor\
t (Premium tier) ${ends(longTerm)}.`,urgent:true}};const CLUSTER={name:["name"],version:["kubernetes_version"]};const POOL={
name:["name"],version:["orchestrator_version"]};const terraform={platform:"aks",defaultedBy:"AKS",clusters:[{resource:"a\
zurerm_kubernetes_cluster",...CLUSTER,pools:[{block:"default_node_pool",...POOL}]},{module:/azure\/(aks\/azurerm|terraform-azurerm-aks(\.git)?)(\/\/v4)?(\?|$)/i,
...CLUSTER,name:["cluster_name"],pools:[{defaultName:"nodepool",...POOL,name:["agents_pool_name"]},{map:"node_pools",...POOL,
addsRandomSuffix:true}]},{module:/avm-res-containerservice-managedcluster(\/azurerm|\.git)?(\?|$)/i,...CLUSTER,pools:["n\
ode_pool","agent_pool"].flatMap(pool=>[{block:`default_${pool}`,...POOL},{map:`${pool}s`,...POOL}])}],pools:[{resource:"\
azurerm_kubernetes_cluster_node_pool",...POOL,cluster:["kubernetes_cluster_id"]}],versionOutputs:["current_kubernetes_ve\
rsion"],variables:[],forwardedPools:[]};;const NODE_KINDS=[{name:"virtual",matches:({kubeletVersion})=>kubeletVersion.includes(
"-vk-azure-aci"),noun:"virtual node",finding:{severity:"note",message:"Their pods run in Azure Container Instances, and \
the version that they report is not that of a kubelet.",fix:finding.UO},remedy:null},{name:"auto-provisioned",matches:({
labels})=>Object.keys(labels).some(key=>key.startsWith("karpenter.azure.com/")),noun:"auto-provisioned node",finding:{severity:"\
note",message:"Node auto-provisioning replaces them by itself after the control plane has moved.",fix:finding.UO},remedy:"\
Wait for node auto-provisioning to replace them"}];const aks={...upstream.a,name:"aks",title:"AKS",recognizes:nodes=>nodes.
some(({labels})=>"kubernetes.azure.com/cluster"in labels)&&!nodes.some(node=>node.controlPlane),support,runtimeLimits:[],
systemChanges:[],upgradesBundledAddons:true,nodeKinds:NODE_KINDS,labelDomains:["azure.com"],pools:{labels:["kubernetes.a\
zure.com/agentpool"],drainSeconds:30*60,stuckDrain:"AKS waits 30 minutes for a drain, unless the pool sets another timeo\
ut, and then fails the upgrade. It breaks a budget only if the upgrade is forced."},terraform};var errors=__webpack_require__(
87656);var client=__webpack_require__(87149);var connection=__webpack_require__(16294);var shell=__webpack_require__(14408);
var options=__webpack_require__(62474);var session=__webpack_require__(34664);var cluster=__webpack_require__(16253);var init_resources=__webpack_require__(
27646);var init=__webpack_require__(43018);var oidc=__webpack_require__(36419);var collections=__webpack_require__(9323);
var hash=__webpack_require__(89708);;const nodeRoleVariable=index=>`node_role_${index+1}`;const arnIn=({partition,region,
account},service,resource)=>`arn:${partition}:${service}:${region}:${account}:${resource}`;const inRegion=({region})=>[{
Resource:["*"],Condition:{StringEquals:{"aws:RequestedRegion":region}}}];const only=(Resource,Condition)=>Resource.length>
0?[{Resource,Condition}]:[];function eksLimits(verb,scope){const{cluster:cluster2,nodegroups,addons}=scope;const on=paths=>only(
paths.map(path=>arnIn(scope,"eks",path)));if(/^Describe(Addon|Cluster)Versions$/.test(verb))return inRegion(scope);if(verb===
"UpdateClusterVersion")return on([`cluster/${cluster2}`]);if(verb==="UpdateAddon")return on(addons.map(name=>`addon/${cluster2}\
/${name}/*`));if(verb.startsWith("UpdateNodegroup"))return on(nodegroups.map(name=>`nodegroup/${cluster2}/${name}/*`));return on(
[`cluster/${cluster2}`,`nodegroup/${cluster2}/*`,`addon/${cluster2}/*`])}function ec2Limits(verb,scope){const{autoScalingGroups,
launchTemplates}=scope;const arn=resource=>arnIn(scope,"ec2",resource);if(verb==="TerminateInstances"){const Condition={
StringEquals:{"ec2:ResourceTag/aws:autoscaling:groupName":autoScalingGroups}};return autoScalingGroups.length>0?only([arn(
"instance/*")],Condition):[]}if(launchTemplates.length===0)return[];if(verb==="CreateTags")return only([arn("*/*")],{StringEquals:{
"ec2:CreateAction":["RunInstances","CreateFleet"]}});const own=only(launchTemplates.map(id2=>arn(`launch-template/${id2}`)));
const NotResource=[`arn:${scope.partition}:ec2:*:*:launch-template/*`];if(verb==="CreateFleet")return[...own,{NotResource}];
if(verb!=="RunInstances")return own;return[...own,{NotResource,Condition:{ArnLike:{"ec2:LaunchTemplate":arn("launch-temp\
late/*")}}},...only([arn("spot-instances-request/*"),arnIn({...scope,account:"*"},"ec2","secondary-subnet/*"),arnIn({...scope,
account:"*"},"license-manager","license-configuration:*"),arnIn({...scope,account:"*"},"resource-groups","group/*")])]}function parameterLimits(scope){
const own=scope.parameters.filter(path=>!path.startsWith("/aws/service/")).map(path=>path.startsWith("arn:")?path:arnIn(
scope,"ssm",`parameter/${path.replace(/^\//,"")}`));return only([arnIn({...scope,account:""},"ssm","parameter/aws/servic\
e/*"),...own])}function roleLimits({partition,instanceProfiles,roles}){const services=[partition==="aws-cn"?"ec2.amazona\
ws.com.cn":"ec2.amazonaws.com","eks.amazonaws.com"];const nodeRoles=instanceProfiles.map((_,index)=>(0,shell.bv)(nodeRoleVariable(
index)));return only([...nodeRoles,...roles],{StringEquals:{"iam:PassedToService":services}})}function stateStoreLimits(verb,{
partition,stateFolders}){const paths=stateFolders.flatMap(folder=>verb==="GetObject"?[`${folder}/config`,`${folder}/inst\
ancegroup/*`]:folder.replace(/\/.*/,""));return only(paths.map(path=>`arn:${partition}:s3:::${path}`))}function limitsOf(action,scope){
const[service,verb=""]=action.split(":");if(verb==="*")return/^(iam|s3|route53):/.test(action)?only(["*"]):inRegion(scope);
if(service==="eks")return eksLimits(verb,scope);if(verb.startsWith("Describe"))return inRegion(scope);switch(service){case"\
autoscaling":return only(scope.autoScalingGroups.map(name=>arnIn(scope,service,`autoScalingGroup:*:autoScalingGroupName/${name}`)));case"\
ec2":return ec2Limits(verb,scope);case"iam":return roleLimits(scope);case"s3":return stateStoreLimits(verb,scope);case"s\
sm":return parameterLimits(scope);default:throw new Error(`There is no rule for the resources of ${action}.`)}}const policyOf=Statement=>({
Version:"2012-10-17",Statement});function permissionPolicy(actions,scope){const isCovered=action=>!action.endsWith("*")&&
actions.includes(action.replace(/:.*/,":*"));const limited=(0,collections.Am)(actions).filter(action=>!isCovered(action)).
sort().flatMap(action=>limitsOf(action,scope).map(limit=>({action,limit})));return policyOf([...(0,collections.$z)(limited,
({limit})=>JSON.stringify(limit)).values()].map(alike=>({Effect:"Allow",Action:alike.map(({action})=>action),...alike[0].
limit})))}const oidcProvider=({partition,account},issuer)=>`arn:${partition}:iam::${account}:oidc-provider/${issuer}`;function roleName({
cluster:cluster2,region},role2){const whole=`${cluster2}-${region}`;const shortened=()=>`${whole.slice(0,40)}-${(0,hash.
B)(whole,8)}`;return`skewless-${whole.length<=49?whole:shortened()}-${role2}`}function trustPolicy(account,issuer,subjects){
const audience={[`${issuer}:aud`]:(0,oidc.D)(account.partition)};const subject={[`${issuer}:sub`]:subjects};return policyOf(
[{Effect:"Allow",Principal:{Federated:oidcProvider(account,issuer)},Action:"sts:AssumeRoleWithWebIdentity",Condition:subjects.
some(each=>each.includes("*"))?{StringEquals:audience,StringLike:subject}:{StringEquals:{...audience,...subject}}}])};const LONGEST_POLICY=10240;
const LONGEST_ROLE_ARN=100;const grantsFor=(scope,request)=>({program:"aws",summary:summaryOf(scope,request),steps:accountSteps(
scope,request),roles:(0,init.I)(role2=>({name:roleArn(scope,role2),steps:roleSteps(role2,scope,request)})),notes:policySizeNotes(
scope,request.actions.apply)});const roleArn=(scope,role2)=>`arn:${scope.partition}:iam::${scope.account}:role/${roleName(
scope,role2)}`;function summaryOf(scope,{roleVariables,groups}){const roles=(0,util_text.Zv)(init.g.map(role2=>roleName(
scope,role2)));const variables=`${roleVariables.length===1?"variable":"variables"} ${(0,util_text.Zv)(roleVariables)}`;const creates=`\
It creates the IAM roles ${roles}, has them trust this repository through OIDC, and puts their ARNs in its ${variables}.`;
return groups?`${creates} It maps each role to its RBAC with an EKS access entry.`:creates}function accountSteps(scope,{
issuer,needsKubeconfig}){const{cluster:cluster2,account,region,partition,instanceProfiles}=scope;const lookUps=instanceProfiles.
map((profile,index)=>`${nodeRoleVariable(index)}=$(aws iam get-instance-profile --instance-profile-name ${(0,shell.TL)(profile)}\
 --query 'InstanceProfile.Roles[0].Arn' --output text)`);return[`export AWS_REGION=${(0,shell.TL)(region)} AWS_PAGER=
[ "$(aws sts get-caller-identity --query Account --output text)" = ${(0,shell.TL)(account)} ] ||
  ${(0,shell.ds)(`Nothing was granted. Use credentials for the AWS account ${account}.`)}`,needsKubeconfig&&`# A kubecon\
fig for this script alone.
folder=$(mktemp -d)
trap 'rm -r "$folder"' EXIT
export KUBECONFIG="$folder/kubeconfig"
aws eks update-kubeconfig --name ${cluster2} --kubeconfig "$KUBECONFIG"`,lookUps.length>0&&["# The roles of the nodes, w\
hich are the only ones that it may launch with.",...lookUps].join("\n"),`# Lets the account recognise GitHub Actions, un\
less it already does.
aws iam get-open-id-connect-provider --open-id-connect-provider-arn ${(0,shell.TL)(oidcProvider(scope,issuer))} >/dev/nu\
ll 2>&1 ||
  aws iam create-open-id-connect-provider --url https://${issuer} --client-id-list ${(0,oidc.D)(partition)} >/dev/null`,
`# The region for the workflow, unless the repository has one.
gh variable get AWS_REGION >/dev/null 2>&1 || gh variable set AWS_REGION --body "$AWS_REGION"`].filter(step=>step!==false)}
function roleSteps(role2,scope,request){const{issuer,subjects,subjectCheck,groups}=request;const name=roleName(scope,role2);
const trust=trustPolicy(scope,issuer,subjects[role2]);const actions=request.actions[role2];const entry=`--cluster-name ${scope.
cluster} --principal-arn ${(0,shell.TL)(roleArn(scope,role2))}`;const customSubject=`This repository customises the subj\
ect of its OIDC tokens. Create the IAM role ${name} with a trust policy for that subject, and run this script again.`;return[
`# A role that exists keeps its trust policy.
aws iam get-role --role-name ${name} >/dev/null 2>&1 || {
  ${subjectCheck} ||
    ${(0,shell.ds)(customSubject)}
  aws iam create-role --role-name ${name} --assume-role-policy-document ${(0,shell.xf)(trust)} >/dev/null
}`,actions.length>0&&`aws iam put-role-policy --role-name ${name} --policy-name skewless --policy-document ${(0,shell.xf)(
permissionPolicy(actions,scope))}`,groups!==void 0&&`# Puts the role in the Kubernetes group below. EKS takes some secon\
ds to see a new role.
for try in 1 2 3 4 5 6; do
  aws eks describe-access-entry ${entry} >/dev/null 2>&1 && break
  aws eks create-access-entry ${entry} --kubernetes-groups ${groups[role2]} >/dev/null && break
  [ "$try" -lt 6 ] || exit 1
  sleep 10
done`].filter(step=>step!==false)}function policySizeNotes(scope,actions){const length=JSON.stringify(permissionPolicy(actions,
scope)).length+scope.instanceProfiles.length*LONGEST_ROLE_ARN;if(length<=LONGEST_POLICY)return[];return[`With so many gr\
oups, the policy to apply may be longer than IAM allows. If so, put a wildcard such as ${(0,util_text.aY)(`*${scope.cluster}\
*`)} in place of each list of names.`]};const NO_ACCOUNT="AWS could not be asked for the account. Give `init` credential\
s and a region.";const init_init={regions:{pattern:options.Zg,description:"an AWS region, such as eu-west-1"},formats:["\
eksctl"],workflowVariables:["AWS_REGION"],signInStep:roleVariable=>`- uses: aws-actions/configure-aws-credentials@v6
  with:
    role-to-assume: \${{ vars.${roleVariable} }}
    aws-region: \${{ vars.AWS_REGION }}`,lookUpHint:"If it is on EKS, give `--region`.",isConfigured:env=>Boolean(env.AWS_REGION??
env.AWS_DEFAULT_REGION??env.AWS_PROFILE),describeCluster:cluster.K,async grants(clients,request,resources){const{declaration}=clients.
clouds.access;const account=await readAccount(clients).catch(()=>void 0);const scope={cluster:declaration.cluster,...account??
{partition:"aws",region:(0,options.du)(declaration).region??shell.HV,account:shell.HV},...(0,init_resources.r)(declaration,
resources)};return{...grantsFor(scope,request),obstacles:resources.isComplete&&!account?[NO_ACCOUNT]:[]}}};async function readAccount(clients){
const sts=await(0,session.J)(clients).sts();const{Arn="",Account:account=""}=await sts.getCallerIdentity({});return{partition:Arn.
split(":")[1]??"aws",region:await sts.config.region(),account}}var role=__webpack_require__(17318);;const cloud={name:"a\
ws",options:options.fF,title:"AWS",roles:{pattern:role.xG,description:"the ARN of a role"},async assumeRole(access){await(0,
session.Y)(access)?.()},connect,requireAccount,credentialsEnd:({role:role2,env})=>role2?void 0:Date.parse(env.AWS_CREDENTIAL_EXPIRATION??
"")||void 0,isExpired:error=>(0,client.m_)(error,"ExpiredToken","ExpiredTokenException","RequestExpired"),missingPermission(error){
const[,action]=/not authorized to perform:? ([\w-]+:\w+)/.exec((0,errors.bD)(error))??[];return action&&`Allow ${(0,util_text.
aY)(action)} for the AWS role that Skewless runs as.`},rejectedHint:"On EKS, the AWS role needs an access entry for the \
cluster, or a line in `aws-auth`.",init:init_init};async function connect(clients){const{declaration,onSecret}=clients.clouds.
access;const{cluster:cluster2,controlPlane,platform="eks"}=declaration;if(controlPlane.provider!=="eks"&&(controlPlane.provider!==
"external"||platform!=="eks"))return void 0;try{return await(0,connection.P)((0,session.J)(clients),cluster2,onSecret)}catch(error){
if(error instanceof errors.dz||error instanceof errors.HR)throw error;const cause=`There is no kubeconfig, and EKS could\
 not be asked for ${(0,util_text.aY)(cluster2)}: ${(0,errors.bD)(error)}.`;const nextStep=`Give the run AWS credentials \
that allow ${(0,util_text.aY)("eks:DescribeCluster")} and a region, or a kubeconfig.`;const hasNone=/credentials from any providers|Region is missing/.
test((0,errors.bD)(error));throw hasNone?new errors.eq(cause,nextStep):new errors.HR(cause,nextStep)}}async function requireAccount(clients){
const declared=(0,options.du)(clients.clouds.access.declaration).account;if(declared===void 0)return;const{Account="unkn\
own"}=await(await(0,session.J)(clients).sts()).getCallerIdentity({});if(Account===declared)return;throw new errors.P_(`T\
he AWS credentials are for account ${Account}, and the file declares ${declared}.`,`Use credentials for ${declared}.`)}var evidence=__webpack_require__(
47807);var firewalls=__webpack_require__(97189);var insights=__webpack_require__(60011);var node_changes=__webpack_require__(
67704);;const computeType=name=>({name,matches:({labels})=>labels["eks.amazonaws.com/compute-type"]===name});const nodes_NODE_KINDS=[
{...computeType("fargate"),noun:"Fargate node",finding:{severity:"note",message:"Each keeps its kubelet for as long as i\
ts pod lives.",fix:"Restart their workloads after the upgrade, with `kubectl rollout restart`."},remedy:"Restart their p\
ods, which then get the current kubelet"},{...computeType("auto"),noun:"Auto Mode node",finding:{severity:"note",message:"\
EKS replaces them by itself after the control plane has moved, and respects budgets.",fix:finding.UO},remedy:"Wait for E\
KS to replace them"},{...computeType("hybrid"),noun:"hybrid node",finding:{severity:"warning",message:"They run outside \
AWS, and stay on their version.",fix:"Upgrade them with `nodeadm upgrade` afterwards, or list them as a `command` or `ex\
ternal` group."},remedy:"Replace them, or add their group to `nodeGroups`"}];const AMAZON_LINUX_2={from:"1.33",fatal:true,
concerns:node=>/^Amazon Linux 2(?!\d)/.test(node.osImage),family:/^al2(?!\d)/,problem:"EKS publishes no Amazon Linux 2 i\
mage after 1.32",fix:"Move the group to AL2023 or Bottlerocket first. AL2023 takes a nodeadm `NodeConfig` as user data i\
n place of `bootstrap.sh`, and a managed group without a custom AMI has to be replaced by a new group, whose IMDS hop li\
mit defaults to 1."};const KEPT_IN_STEP=/^(Amazon Linux|Bottlerocket)/;const RUNTIME_LIMITS=[AMAZON_LINUX_2,...node_changes.
i_.map(limit=>({...limit,concerns:(node,inPlace)=>(inPlace||!KEPT_IN_STEP.test(node.osImage))&&limit.concerns(node,inPlace)}))];
;const support_ENDS={"1.24":["2024-01-31","2025-01-31"],"1.25":["2024-05-01","2025-05-01"],"1.26":["2024-06-11","2025-06\
-11"],"1.27":["2024-07-24","2025-07-24"],"1.28":["2024-11-26","2025-11-26"],"1.29":["2025-03-23","2026-03-23"],"1.30":["\
2025-07-23","2026-07-23"],"1.31":["2025-11-26","2026-11-26"],"1.32":["2026-03-23","2027-03-23"],"1.33":["2026-07-29","20\
27-07-29"],"1.34":["2026-12-02","2027-12-02"],"1.35":["2027-03-27","2028-03-27"],"1.36":["2027-08-02","2028-08-02"],"1.3\
7":["2027-12-01","2028-12-01"]};const MONTHLY_PRICE={standard:73,extended:438};const support_support={newestKnown:"1.37",
isBinding:true,endsOf:support_endsOf,standingOf:support_standingOf};function knownDates(version2){const ends=support_ENDS[version2];
return ends&&{standardEnds:Date.parse(ends[0]),extendedEnds:Date.parse(ends[1])}}function support_endsOf(version2,{evidence:evidence2}){
const{standardEnds,extendedEnds}=evidence2?.supportDates[version2]??knownDates(version2)??{};return{standardEnds,extendedEnds:evidence2?.
extendedSupport===false?void 0:extendedEnds}}function support_standingOf(version2,{takenAt,evidence:evidence2}){const dates=evidence2?.
supportDates[version2]??knownDates(version2);if(!dates||takenAt<dates.standardEnds-contract.g)return void 0;const{standardEnds,
extendedEnds}=dates;if(evidence2?.extendedSupport===false)return withoutExtendedSupport(version2,standardEnds,takenAt);const{
standard,extended}=MONTHLY_PRICE;const price=`$${extended} a month, $${extended-standard} more than standard support`;if(takenAt<
standardEnds){const ends=`EKS standard support for ${version2} ends on ${(0,util_text.vd)(standardEnds)}.`;const doubt=evidence2?.
extendedSupport?"":" The cluster's upgrade policy was not read. If it is `STANDARD`, EKS upgrades the cluster unasked in\
stead.";return{text:`${ends} Extended support then costs ${price}.${doubt}`,withoutPrice:ends,urgent:true}}const[start,cost,
end]=takenAt<extendedEnds?[`${version2} has been in EKS extended support since ${(0,util_text.vd)(standardEnds)}`,`, whi\
ch costs ${price}`,`. After ${(0,util_text.vd)(extendedEnds)} EKS upgrades it unasked.`]:[`EKS extended support for ${version2}`,
`, at ${price},`,` ended on ${(0,util_text.vd)(extendedEnds)}, so EKS may upgrade it at any time.`];return{text:start+cost+
end,withoutPrice:start+end,urgent:takenAt>=extendedEnds-contract.g}}function withoutExtendedSupport(version2,ends,now){const[
tense,outcome]=now<ends?["ends","then upgrades it unasked"]:["ended","may upgrade it at any time"];const text=`EKS stand\
ard support for ${version2} ${tense} on ${(0,util_text.vd)(ends)}. The cluster's upgrade policy is \`STANDARD\`, so EKS ${outcome}\
.`;return{text,urgent:true}}var systems=__webpack_require__(18434);;const version=["cluster_version","kubernetes_version"];
const terraform_name=["cluster_name","name"];const MANAGED={provider:"eks-managed",id:"ami_id",release:"ami_release_vers\
ion",latest:{input:"use_latest_ami_release_version",onFrom:21,since:"kubernetes_version"}};const SELF_MANAGED={provider:"\
asg",id:"ami_id"};const template={resource:"aws_launch_template",block:"launch_template",id:"image_id",versions:["latest\
_version","default_version"]};const groupsOf=(kind,image)=>({map:`${kind}_managed_node_groups`,defaults:`${kind}_managed\
_node_group_defaults`,name:["name"],version,image});const MODULE_PARTS={pools:[groupsOf("eks",MANAGED),groupsOf("self",SELF_MANAGED)],
addons:{map:["cluster_addons","addons"],name:["name"],version:["addon_version"]}};const GROUP={name:["node_group_name","\
name"],namePrefix:["node_group_name_prefix"],cluster:["cluster_name"]};const terraform_terraform={platform:"eks",defaultedBy:"\
AWS",clusters:[{resource:"aws_eks_cluster",version:["version"],name:["name"]},{module:/^terraform-aws-modules\/eks\/aws$/,
version,name:terraform_name,...MODULE_PARTS},{module:/(terraform-aws-modules\/eks|cloudposse\/eks-cluster)\/aws$|terraform-aws-eks(-cluster)?(\.git)?(\?|$)/,
version,name:terraform_name,derivesName:true,...MODULE_PARTS}],pools:[{resource:"aws_eks_node_group",version:["version"],
...GROUP,image:{provider:"eks-managed",release:"release_version",template}},{module:/modules\/eks-managed-node-group(\?|$)/,
version,...GROUP,image:MANAGED},{module:/modules\/self-managed-node-group(\?|$)/,version,...GROUP,image:SELF_MANAGED},{resource:"\
aws_autoscaling_group",version:[],name:["name"],namePrefix:["name_prefix"],cluster:[],image:{provider:"asg",template}}],
addons:[{resource:"aws_eks_addon",name:["addon_name"],version:["addon_version"],cluster:["cluster_name"]}],versionOutputs:[
"eks_cluster_version"],variables:["eks_version","eks_cluster_version"],forwardedPools:[groupsOf("eks"),groupsOf("self")]};
;const eks={...upstream.a,name:"eks",title:"EKS",recognizes:(nodes,builds)=>builds.some(build=>build.includes("-eks-"))&&
!nodes.some(node=>node.controlPlane),contextNames:[/^arn:[\w-]+:eks:(?<region>[\w-]+):\d+:cluster\/(?<cluster>[\w-]+)$/,
/@(?<cluster>[\w-]+)\.(?<region>[\w-]+)\.eksctl\.io$/],providers:["eks"],support:support_support,runtimeLimits:RUNTIME_LIMITS,
systemChanges:systems.w,nodeKinds:nodes_NODE_KINDS,labelDomains:["k8s.aws","aws.com","amazonaws.com","eksctl.io"],fieldManagers:[
"eks"],terraform:terraform_terraform,cloud,readActions:{aws:["eks:DescribeCluster","eks:ListInsights","eks:DescribeInsig\
ht","eks:DescribeClusterVersions","eks:ListAddons","eks:DescribeAddon","eks:DescribeAddonVersions"]},gatherEvidence:evidence.
hx,readFirewalls:firewalls.I,check:insights.s};var system_changes=__webpack_require__(61857);;const moduleAt=path=>new RegExp(
`(terraform-google-modules/kubernetes-engine/google|terraform-google-kubernetes-engine(\\.git)?)${path}/?(\\?|$)`);const gke_terraform_name=[
"name"];const MODULE_CLUSTER={name:gke_terraform_name,version:["kubernetes_version","min_master_version"]};const MODULE_POOLS={
list:"node_pools",name:gke_terraform_name,version:["version"]};const gke_terraform_terraform={platform:"gke",defaultedBy:"\
GKE",clusters:[{resource:"google_container_cluster",name:gke_terraform_name,version:["min_master_version"],pools:[{block:"\
node_pool",name:gke_terraform_name,version:["version"]},{defaultName:"default-pool",name:[],version:["node_version"]}]},
{module:moduleAt("(//modules/[\\w-]+-cluster)?"),...MODULE_CLUSTER,pools:[MODULE_POOLS]},{module:moduleAt("//modules/[\\w\
-]+-cluster-update-variant"),...MODULE_CLUSTER,pools:[{...MODULE_POOLS,addsRandomSuffix:true}]}],pools:[{resource:"googl\
e_container_node_pool",name:gke_terraform_name,namePrefix:["name_prefix"],version:["version"],cluster:["cluster"]},{module:moduleAt(
"//modules/gke-node-pool"),name:gke_terraform_name,version:["kubernetes_version"],cluster:["cluster"]}],versionOutputs:[
"master_version","min_master_version"],variables:[],forwardedPools:[]};;const POOL_LABEL="cloud.google.com/gke-nodepool";
const STUCK_DRAIN="GKE waits up to an hour for a drain, and then removes the pods even if that breaks their budget.";const AUTOPILOT={
name:"autopilot",matches:({name,labels})=>name.startsWith("gk3-")&&POOL_LABEL in labels,noun:"Autopilot node",finding:{severity:"\
note",message:`GKE replaces them by itself after the control plane has moved. ${STUCK_DRAIN}`,fix:"Make sure that every \
budget allows an eviction."},remedy:"Wait for GKE to replace them"};const gke={...upstream.a,name:"gke",title:"GKE",recognizes:(nodes,builds)=>builds.
some(build=>build.includes("-gke."))&&nodes.every(({controlPlane,providerId})=>!controlPlane&&(!providerId||providerId.startsWith(
"gce://"))),maxLag:2,runtimeLimits:[],systemChanges:[(0,system_changes.az)((next,{osImage})=>(0,system_changes.O6)(next,
"1.33")&&!osImage.startsWith("Windows"))],upgradesBundledAddons:true,nodeKinds:[AUTOPILOT],labelDomains:["cloud.google.c\
om","gke.io"],pools:{labels:[POOL_LABEL],stuckDrain:STUCK_DRAIN,drainSeconds:60*60},terraform:gke_terraform_terraform};;
const PLATFORMS=[eks,gke,aks];const CLOUDS=PLATFORMS.flatMap(({cloud:cloud2})=>cloud2??[])}),43018:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{I:()=>byRole,g:()=>ROLES});const ROLES=["plan","apply"];const byRole=valueOf=>({
plan:valueOf("plan"),apply:valueOf("apply")})}),99114:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{I:()=>isGroupable,c:()=>nodeKindOf});var _index_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
24735);const NODE_KINDS=_index_js__WEBPACK_IMPORTED_MODULE_0__.P.flatMap(({nodeKinds})=>nodeKinds);const nodeKindOf=node=>NODE_KINDS.
find(kind=>kind.matches(node));const isGroupable=node=>!node.controlPlane&&!nodeKindOf(node)}),7898:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{a:()=>upstream});var node_changes=__webpack_require__(67704);;const ENDS={"1.\
24":"2023-07-28","1.25":"2023-10-27","1.26":"2024-02-28","1.27":"2024-06-28","1.28":"2024-10-28","1.29":"2025-02-28","1.\
30":"2025-07-15","1.31":"2025-11-11","1.32":"2026-02-28","1.33":"2026-06-28","1.34":"2026-10-27","1.35":"2027-02-28","1.\
36":"2027-06-28","1.37":"2027-10-28","1.38":"2028-02-28"};const NEWEST_KNOWN="1.38";function upstreamEndOfLife(version){
const date=ENDS[version];return date?Date.parse(date):void 0}var system_changes=__webpack_require__(61857);var skew=__webpack_require__(
69321);var util_text=__webpack_require__(37775);var contract=__webpack_require__(86394);;const upstream={name:"upstream",
title:"Kubernetes",recognizes:()=>false,contextNames:[],providers:[],maxLag:skew.cY,support:{newestKnown:NEWEST_KNOWN,isBinding:false,
endsOf:version=>({standardEnds:upstreamEndOfLife(version)}),standingOf(version,{takenAt}){const end=upstreamEndOfLife(version);
if(!end||takenAt<end-contract.g)return void 0;return{text:`Upstream patches for ${version} ${takenAt<end?"end":"ended"} \
on ${(0,util_text.vd)(end)}.`,urgent:true}}},runtimeLimits:node_changes.i_,systemChanges:system_changes.wo,nodeKinds:[],
labelDomains:[],fieldManagers:[],pools:null,terraform:null,upgradesBundledAddons:false,cloud:null,readActions:{},gatherEvidence:()=>Promise.
resolve({insights:[],supportDates:{}}),readFirewalls:()=>Promise.resolve(void 0),check:()=>[]}}),43998:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{_:()=>hasPermission});async function hasPermission(kube,rule,who){const{group,
namespace,name}=rule;const[resource,subresource]=rule.resource.split("/");for(const verb of rule.verbs){const attributes=rule.
resource.startsWith("/")?{nonResourceAttributes:{path:rule.resource,verb}}:{resourceAttributes:{group,resource,subresource,
verb,namespace,name}};const{status}=await kube.review(`/apis/authorization.k8s.io/v1/${who?"":"self"}subjectaccessreview\
s`,{spec:{...attributes,...who}});if(!status.allowed)return false}return true}}),94048:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Eq:()=>watchNotChecked,PA:()=>toWatch,b7:()=>cannotWatch,x8:()=>checkAccess,zS:()=>readAccess});
var _clients_kube_error_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(6692);var _clients_kube_index_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
14811);var _knowledge_addons_rules_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(74983);var _util_text_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(
37775);var _access_review_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(43998);var _policy_rules_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
69371);const toWatch=name=>(0,_policy_rules_js__WEBPACK_IMPORTED_MODULE_3__.YC)(name,["list","watch"]);async function readAccess(kube,workload,resources){
if(!workload||resources.length===0)return void 0;const{namespace,name}=workload;const lists=["deployments","daemonsets",
"statefulsets"].map(kind=>kube.list((0,_clients_kube_index_js__WEBPACK_IMPORTED_MODULE_1__.b)`/apis/apps/v1/namespaces/${namespace}/${kind}`,
{fieldSelector:`metadata.name=${name}`}));const pod=(await Promise.all(lists)).flat()[0]?.spec?.template?.spec;const serviceAccount=pod?.
serviceAccountName??"default";const words=pod?.containers.flatMap(({command=[],args=[]})=>[...command,...args])??[];if(words.
some(word=>word.startsWith("--kubeconfig")))return{serviceAccount,denied:[]};const who={user:`system:serviceaccount:${namespace}\
:${serviceAccount}`,groups:["system:authenticated","system:serviceaccounts",`system:serviceaccounts:${namespace}`]};try{
const allowed=await Promise.all(resources.map(resource=>(0,_access_review_js__WEBPACK_IMPORTED_MODULE_4__._)(kube,toWatch(
resource),who)));return{serviceAccount,denied:resources.filter((_,at)=>!allowed[at])}}catch(error){if(_clients_kube_error_js__WEBPACK_IMPORTED_MODULE_0__.
a3.is(error,403))return void 0;throw error}}const cannotWatch=(name,version,{serviceAccount,denied},when="")=>`${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_5__.
aY)(name)} ${version} does nothing until it may watch ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_5__.Zv)(denied)}, and \
its service account ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_5__.aY)(serviceAccount)} may not${when}.`;const watchNotChecked=(name,version,resources)=>({
code:"not-checked",severity:"warning",message:`${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_5__.aY)(name)} ${version} doe\
s nothing until it may watch ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_5__.Zv)(resources)}. Whether it may was not che\
cked.`,fix:`Run against the live cluster, with ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_5__.aY)("create")} on ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_5__.
aY)("subjectaccessreviews")}. ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_5__.aY)("skewless init --print permissions")} \
prints a script that grants it.`});function checkAccess({addon:{name,facts,evidence}},moves){const access=evidence?.access;
for(const{from,to}of moves){const watched=(0,_knowledge_addons_rules_js__WEBPACK_IMPORTED_MODULE_2__.oV)(facts,to);const added=watched.
filter(resource=>!(0,_knowledge_addons_rules_js__WEBPACK_IMPORTED_MODULE_2__.oV)(facts,from).includes(resource));if(!access&&
added.length>0)return[watchNotChecked(name,to,added)];const denied=watched.filter(resource=>access?.denied.includes(resource));
if(!access||denied.length===0)continue;const fix="Grant it `list` and `watch`, in a newer chart or a ClusterRole of your\
 own. The step cannot finish until then.";return[{code:"addon-path",severity:"warning",message:cannotWatch(name,to,{...access,
denied}),fix}]}return[]}}),3571:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{Ak:()=>showsEveryAddon,GI:()=>DECLARE_AS_EXTERNAL,aG:()=>pathBlocker,lb:()=>notChecked,mS:()=>addonListOf});
const DECLARE_AS_EXTERNAL="declare it with `provider: external`";const pathBlocker=(message,fix)=>({code:"addon-path",severity:"\
blocker",message,fix});const notChecked=message=>({code:"not-checked",severity:"warning",message,fix:"Plan against the l\
ive cluster."});const addonListOf=service=>`the ${service} add-ons`;const showsEveryAddon=({source,unread})=>source==="l\
ive"&&!unread.some(({what})=>/^the .+ add-ons$|Deployments|DaemonSets|StatefulSets/.test(what))}),86604:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{L8:()=>readHealth,Y9:()=>readCrdVersion,gj:()=>waitForRollout,ow:()=>workloadsIn});
var _clients_kube_index_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(14811);var _clients_objects_crd_js__WEBPACK_IMPORTED_MODULE_11__=__webpack_require__(
86034);var _clients_objects_index_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(74565);var _knowledge_addons_installed_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
5194);var _knowledge_addons_recognise_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(58233);var _knowledge_addons_rules_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
74983);var _knowledge_addons_version_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(98260);var _model_allow_js__WEBPACK_IMPORTED_MODULE_10__=__webpack_require__(
59566);var _model_cluster_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(22913);var _model_selectors_js__WEBPACK_IMPORTED_MODULE_12__=__webpack_require__(
3441);var _model_unready_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(5817);var _util_text_js__WEBPACK_IMPORTED_MODULE_9__=__webpack_require__(
37775);var _addon_access_js__WEBPACK_IMPORTED_MODULE_8__=__webpack_require__(94048);const KINDS=["Deployment","DaemonSet",
"StatefulSet"];async function readHealth({clients:{kube},snapshot,declaration},{addon,declared,step}){if(!addon.workload)
return{version:await readCrdVersion(kube,addon.facts)};const workloads=await workloadsIn(kube,addon.workload.namespace);
const found=(0,_knowledge_addons_recognise_js__WEBPACK_IMPORTED_MODULE_3__.g$)(addon.facts,declared,workloads);if(!found)
return{waitingFor:`${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_9__.aY)((0,_model_cluster_js__WEBPACK_IMPORTED_MODULE_6__.
OL)(addon.workload))} to exist`};const release=found.workload.annotations[_knowledge_addons_installed_js__WEBPACK_IMPORTED_MODULE_2__.
y1];const own=workloads.filter(each=>each===found.workload||release!==void 0&&each.annotations[_knowledge_addons_installed_js__WEBPACK_IMPORTED_MODULE_2__.
y1]===release);const nodesDown=snapshot.nodes.filter(({ready})=>!ready).length;const excused=({kind,replicas})=>kind==="\
DaemonSet"?Math.min(nodesDown,Math.max(0,replicas-1)):0;const unready=own.find(each=>!each.rolledOut||each.readyReplicas<
each.replicas-excused(each));const{version,workload}=found;if(unready)return{version,waitingFor:await waitForRollout(kube,
unready)};const isExcused=(0,_model_allow_js__WEBPACK_IMPORTED_MODULE_10__.Jr)(declaration.allow,"addon-path",addon.name);
if(!version||version===(0,_knowledge_addons_version_js__WEBPACK_IMPORTED_MODULE_5__.z2)(step.from)||isExcused)return{version};
const access=await(0,_addon_access_js__WEBPACK_IMPORTED_MODULE_8__.zS)(kube,workload,(0,_knowledge_addons_rules_js__WEBPACK_IMPORTED_MODULE_4__.
oV)(addon.facts,version));if(!access?.denied.length)return{version};const waitingFor=`the service account ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_9__.
aY)(access.serviceAccount)} to be allowed to watch ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_9__.Zv)(access.denied)}`;
return{version,waitingFor}}async function readCrdVersion(kube,facts){const name=(0,_knowledge_addons_recognise_js__WEBPACK_IMPORTED_MODULE_3__.
j8)(facts);return name&&(0,_knowledge_addons_recognise_js__WEBPACK_IMPORTED_MODULE_3__.V7)(facts,await kube.find(_clients_objects_crd_js__WEBPACK_IMPORTED_MODULE_11__.
x+(0,_clients_kube_index_js__WEBPACK_IMPORTED_MODULE_0__.b)`/${name}`))}async function workloadsIn(kube,namespace){const lists=KINDS.
map(async kind=>{const raw=await kube.list((0,_clients_kube_index_js__WEBPACK_IMPORTED_MODULE_0__.b)`/apis/apps/v1/namespaces/${namespace}/${kind.
toLowerCase()}s`);return raw.map(each=>(0,_clients_objects_index_js__WEBPACK_IMPORTED_MODULE_1__.n3)(kind,each))});return(await Promise.
all(lists)).flat()}async function waitForRollout(kube,workload){const labelSelector=(0,_model_selectors_js__WEBPACK_IMPORTED_MODULE_12__.
VH)({matchLabels:workload.podLabels});const path=(0,_clients_kube_index_js__WEBPACK_IMPORTED_MODULE_0__.b)`/api/v1/namespaces/${workload.
namespace}/pods`;const pods=await kube.collect(path,_clients_objects_index_js__WEBPACK_IMPORTED_MODULE_1__.h9,{labelSelector});
const pod=(0,_model_unready_js__WEBPACK_IMPORTED_MODULE_7__.hm)(pods.items);const why=pod&&((0,_model_unready_js__WEBPACK_IMPORTED_MODULE_7__.
ZA)(pod)||workload.kind!=="DaemonSet")?`: ${(0,_model_unready_js__WEBPACK_IMPORTED_MODULE_7__.On)(pod)}`:"";return`${(0,
_util_text_js__WEBPACK_IMPORTED_MODULE_9__.aY)((0,_model_cluster_js__WEBPACK_IMPORTED_MODULE_6__.OL)(workload))} to roll\
 out${why}`}}),71637:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{pe:()=>addonOptions,sb:()=>ADDON_DEFAULTS,xh:()=>PRECONDITION_RULES});var zod__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
17994);var _formats_fields_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(37905);var _knowledge_addons_catalog_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
16517);var _policy_rules_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(69371);const addonOptions=zod__WEBPACK_IMPORTED_MODULE_3__.
rej({confirmed:zod__WEBPACK_IMPORTED_MODULE_3__.YOg(_formats_fields_js__WEBPACK_IMPORTED_MODULE_0__.yD).optional().describe(
"The manual steps that have been done, by the ids that the plan gives them.")});const ADDON_DEFAULTS={onlyWaits:false,service:null,
releaseOf:()=>void 0,observe:()=>Promise.resolve([]),check:()=>[],preflight:()=>Promise.resolve({findings:[],rules:[],cleanUpRules:[]})};
const PRECONDITION_RULES=[{group:"apiextensions.k8s.io",resource:"customresourcedefinitions",verbs:["get"]},{group:"netw\
orking.k8s.io",resource:"networkpolicies",verbs:["list"]},..._knowledge_addons_catalog_js__WEBPACK_IMPORTED_MODULE_1__.hq.
map(name=>(0,_policy_rules_js__WEBPACK_IMPORTED_MODULE_2__.YC)(name,["list"]))]}),76565:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Bd:()=>imageNamed,CD:()=>lookUpAll,H9:()=>NAMED_IMAGE_KEYS,JF:()=>controlPlaneImageField,
Qw:()=>imageRequestOf,Yo:()=>IMAGE_KINDS,c$:()=>isLiteral,hQ:()=>lookUpDeclared,i7:()=>imageChange,s8:()=>overlookedImageChange,
wB:()=>declaredImage,wj:()=>foundImage});var node_util__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(57975);var zod__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
17994);var _formats_fields_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(37905);var _model_image_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
2554);var _util_text_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(37775);const IMAGE_KINDS=["follow","ids","url",
"template"];const NAMED_IMAGE_KEYS={ids:(0,_formats_fields_js__WEBPACK_IMPORTED_MODULE_1__.FG)(_formats_fields_js__WEBPACK_IMPORTED_MODULE_1__.
yD).optional().describe("The image id for each minor, as in `{ '1.34': ami-0abc }`."),url:(0,_formats_fields_js__WEBPACK_IMPORTED_MODULE_1__.
F$)("an http or https URL",/^https?:\/\/\S{1,2048}$/).optional().describe("The URL of an operating system image."),template:_formats_fields_js__WEBPACK_IMPORTED_MODULE_1__.
yD.optional().describe("The name of a machine or virtual machine template.")};const namedImageField=zod__WEBPACK_IMPORTED_MODULE_3__.
rej(NAMED_IMAGE_KEYS).refine(sources=>Object.keys(sources).length===1,"Give one of `ids`, `url` and `template`.").refine(
({ids:ids2})=>!ids2||Object.keys(ids2).length>0,"`ids` names no image.").transform(({ids:ids2={},url,template})=>{if(url)
return{kind:"url",url};return template?{kind:"template",template}:{kind:"ids",ids:ids2}});const EXPECTED="Expected `foll\
ow`, or a mapping with `ids`, `url` or `template`.";const controlPlaneImageField=zod__WEBPACK_IMPORTED_MODULE_3__.KCZ([zod__WEBPACK_IMPORTED_MODULE_3__.
euz("follow",EXPECTED).transform(()=>({kind:"follow"})),namedImageField],EXPECTED).optional().describe("The image of the\
 control plane machines. Default: the top-level `image`.");function imageRequestOf(declaration,own){const{groupDefaults,
patches}=declaration;const{image=groupDefaults.image,version=declaration.version}=own;return{image,patches,literalFor:(0,
node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(image,groupDefaults.image)?declaration.version:version}}function declaredImage({
image,literalFor,patches},version){if(image?.kind==="ids")return image.ids[version];const pattern=patternOf(image);if(pattern===
void 0||isLiteral(image))return version===literalFor?pattern:void 0;const named=pattern.replaceAll("{version}",version).
replaceAll("{patch}",patches[version]??"{patch}");return named.includes("{patch}")?void 0:named}function patternOf(image){
if(image?.kind==="url")return image.url;return image?.kind==="template"?image.template:void 0}const isLiteral=image=>!/\{(version|patch)\}/.
test(patternOf(image)??"{version}");const imageNamed=name=>({name,ids:{image:name}});const foundImage=name=>({found:imageNamed(
name)});function lookUpDeclared(request,version){const{image}=request;if(image?.kind!=="url"&&image?.kind!=="ids")return void 0;
const name=declaredImage(request,version);if(name!==void 0)return foundImage(name);if(image.kind==="ids")return{missing:`\
Its \`image.ids\` has no entry for ${version}.`,fix:`Add one for ${version}.`};if(!isLiteral(image))return{missing:`Its \
\`image.url\` holds \`{patch}\`, and ${version} has none.`,fix:"Add it to `patches`."};return{missing:`Its \`image.url\` i\
s that of ${request.literalFor}, and no other is declared for ${version}.`,fix:"Put `{version}` in it, or list an image \
for each minor under `image.ids`. A group that is held back may have an `image` of its own."}}function lookUpAll(versions,lookUp){
const entries=versions.map(version=>[version,lookUp(version)]);return Object.fromEntries(entries.filter(([,lookup])=>lookup))}
function imageChange(current,lookup){if(!lookup)return[];if("missing"in lookup)return["the image"];return lookup.found.name===
current?.name?[]:[`the image to ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_4__.aY)(lookup.found.name)}`]}const overlookedImageChange=(current,lookup)=>current&&
(0,_model_image_js__WEBPACK_IMPORTED_MODULE_2__.QR)(lookup)?[]:imageChange(current,lookup)}),83857:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{AF:()=>ADDON_INIT,DS:()=>GROUP_INIT,GN:()=>CONTROL_PLANE_INIT});const CONTROL_PLANE_INIT={
notes:[],discoveredAddons:[],recognize:()=>void 0,findManagedCluster:()=>Promise.resolve(void 0),usesCloud:()=>void 0,resources:()=>[]};
const GROUP_INIT={resources:()=>Promise.resolve([])};const ADDON_INIT={grants:()=>Promise.resolve({rules:[],notes:[]}),resources:()=>Promise.
resolve([])}}),72062:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{Xk:()=>NAMES,a0:()=>waitUntil,qd:()=>tellingChangesTo});var zod__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
17994);var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(87656);var _util_retry_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
59716);var _util_text_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(37775);const NAMES=zod__WEBPACK_IMPORTED_MODULE_2__.
YOg(zod__WEBPACK_IMPORTED_MODULE_2__.YjP());function tellingChangesTo(run,changed){const{progress:own}=run;const progress={
changed,waiting:what=>{own.waiting(what)},cutShort:text=>{own.cutShort(text)},nodeDone:node=>{own.nodeDone(node)},leftBehind:nodes=>{
own.leftBehind(nodes)},log:text=>{own.log(text)}};return{...run,progress}}async function waitUntil(run,{timeout,nextStep},pending){
const started=run.clock.now();for(;;){run.signal.throwIfAborted();const what=await pending();run.progress.waiting(what);
if(what===void 0)return;const waited=run.clock.now()-started;if(waited>=timeout*1e3)throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__.
HR(`Gave up after ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_3__.p0)(timeout)} of waiting for ${what}.`,nextStep);await run.
clock.sleep((0,_util_retry_js__WEBPACK_IMPORTED_MODULE_1__.J)(0,Math.max(400,waited/10),15e3),run.signal)}}}),69371:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Jg:()=>TO_DRAIN,YC:()=>ruleOn,aO:()=>rules,kt:()=>TO_MARK,m0:()=>TO_WATCH,wi:()=>TO_EVICT});
const rules=(group,resources,verbs,scope={})=>resources.map(resource=>({group,resource,verbs,...scope}));function ruleOn(name,verbs){
const[resource="",...group]=name.split(".");return{group:group.join("."),resource,verbs}}const TO_WATCH=[...rules("",["n\
odes","pods"],["watch"]),...rules("apps",["deployments","statefulsets","daemonsets"],["watch"]),...rules("policy",["podd\
isruptionbudgets"],["watch"])];const TO_MARK=rules("",["nodes"],["get","patch"]);const TO_EVICT=rules("",["pods/eviction"],
["create"]);const TO_DRAIN=[...TO_MARK,...TO_EVICT,...rules("storage.k8s.io",["volumeattachments"],["list"])]}),18366:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Ak:()=>goesNodeByNode,Bl:()=>OWN_NAMESPACE,KN:()=>nothingToDo,M4:()=>DELEGATED_SETTINGS,
SF:()=>PACED_SETTINGS,dv:()=>none,eE:()=>NODE_DEFAULTS,hM:()=>toolDefaults,k5:()=>pacingOf,r$:()=>NO_PERMISSIONS,uf:()=>ROLLING_UPDATE_SETTINGS});
var _init_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(83857);const OWN_NAMESPACE="(its own)";const toolDefaults=name=>({
formats:[name],nodeGroups:name,addons:()=>"external"});const NODE_DEFAULTS={init:_init_js__WEBPACK_IMPORTED_MODULE_0__.DS,
annotationDomains:[],onlyWaits:false,launchesForPods:false,versionsItsTemplate:false,ownSurge:()=>void 0,releaseOf:()=>void 0,
temporarySettings:()=>[],obstacleToReturn:()=>void 0,refusalFor:()=>void 0};const NO_PERMISSIONS={plan:{kubernetes:[],cloud:{}},
apply:{kubernetes:[],cloud:{}}};const nothingToDo=()=>Promise.resolve();const none=()=>Promise.resolve([]);const ROLLING_UPDATE_SETTINGS=[
"strategy","maxSurge","maxUnavailable","drainTimeout","readyTimeout","loadBalancerDelay","drainAhead","finishTimeout","g\
ates","beforeNode","afterNode","canary","waves","approval","soak","singleReplica","healthCheck","onFailure"];const DELEGATED_SETTINGS=[
"timeout","readyTimeout","gates","healthCheck"];const PACED_SETTINGS=[...DELEGATED_SETTINGS,"canary","waves","approval",
"finishTimeout","beforeNode","afterNode","onFailure"];const goesNodeByNode=provider=>provider.kind==="driven"||provider.
pacing!==void 0;const pacingOf=provider=>provider.kind==="delegated"?provider.pacing:void 0}),3755:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{MN:()=>ADDON_PROVIDERS,wB:()=>CONTROL_PLANES,xc:()=>DEFAULT_CONTROL_PLANE,o4:()=>METADATA_VARIABLES,
q:()=>NODE_PROVIDERS,hb:()=>SOURCE_READERS,Up:()=>VERSION_READERS,kJ:()=>addonProvider,Zg:()=>controlPlaneProvider,RB:()=>groupProvidersOf,
ov:()=>nodeProvider});var errors=__webpack_require__(87656);var util_text=__webpack_require__(37775);var schemas=__webpack_require__(
17994);var fields=__webpack_require__(37905);var model_version=__webpack_require__(9551);var session=__webpack_require__(
34664);var aws_client=__webpack_require__(87149);;const NAMES=[["al2023",/^amazon-eks-node-al2023-(?:x86_64|arm64)-(?<variant>[a-z0-9-]+?)(?:-\d{3})?-(?<version>1\.\d+)-v\d{8}$/],
["al2",/^amazon-eks-(?:arm64-|(?<variant>gpu)-)?node-(?<version>1\.\d+)-v\d{8}$/],["bottlerocket",/^bottlerocket-aws-k8s-(?<version>1\.\d+)(?:-(?<variant>[a-z-]+))?-(?:x86_64|aarch64|arm64)-v\d/],
["windows",/^(?<variant>Windows_Server-\d+-English-\w+)-EKS_Optimized-(?<version>1\.\d+)/]];function recogniseAmi({name,
architecture}){for(const[family,pattern]of NAMES){const groups=pattern.exec(name)?.groups;if(groups)return{family,architecture,
variant:groups.variant??"standard",version:(0,model_version.Hs)(groups.version)}}return void 0}function parameterOf({family,
architecture,variant},version,release2="latest"){const isLatest=release2==="latest";const eks2=`/aws/service/eks/optimiz\
ed-ami/${version}`;const wrongRelease=example=>({missing:`${(0,util_text.aY)(release2)} is not a release of ${family}.`,
fix:`Give this group its own ${(0,util_text.aY)(`image: { release: ${example} }`)}.`});if(family.startsWith("al2")&&!isLatest&&
!/^v?\d{8}$/.test(release2))return wrongRelease("v20261201");const dated=`${version}-v${release2.replace(/^v/,"")}`;switch(family){case"\
al2023":{const name=isLatest?"recommended":`amazon-eks-node-al2023-${architecture}-${variant}-${dated}`;return`${eks2}/a\
mazon-linux-2023/${architecture}/${variant}/${name}/image_id`}case"al2":{if((0,model_version.q_)(version,"1.32")>0)return{
missing:`There is no Amazon Linux 2 image for ${version}: 1.32 was the last.`,fix:MIGRATE_TO_AL2023};const flavour=variant===
"gpu"?"-gpu":architecture==="arm64"?"-arm64":"";return`${eks2}/amazon-linux-2${flavour}/${isLatest?"recommended":`amazon\
-eks${flavour}-node-${dated}`}/image_id`}case"bottlerocket":if(!isLatest&&!/^v?\d+\.\d+\.\d+/.test(release2))return wrongRelease(
"1.61.0");return`/aws/service/bottlerocket/aws-k8s-${version}${variant==="standard"?"":`-${variant}`}/${architecture}/${release2.
replace(/^v/,"")}/image_id`;case"windows":return isLatest?`/aws/service/ami-windows-latest/${variant}-EKS_Optimized-${version}\
/image_id`:wrongRelease("latest");default:return{missing:`${(0,util_text.aY)(family)} is not an image family.`,fix:"Use \
al2023, al2 or bottlerocket."}}}const MIGRATE_TO_AL2023=`Move the group to AL2023 first: its user data must become a nod\
eadm ${(0,util_text.aY)("NodeConfig")}, so add a new group or change the template, and then declare ${(0,util_text.aY)("\
image: { family: al2023 }")}.`;async function readImage(aws,id2){const ec2=await aws.ec2();try{return(await ec2.describeImages(
{ImageIds:[id2],IncludeDeprecated:true})).Images?.[0]}catch(error){if((0,aws_client.m_)(error,"InvalidAMIID.NotFound","I\
nvalidAMIID.Unavailable","InvalidAMIID.Malformed"))return void 0;throw error}}async function describeAmi(aws,id2){const image=await readImage(
aws,id2);return image&&{id:id2,name:image.Name??id2,architecture:image.Architecture??"x86_64"}}const amiInUse=async(aws,id2)=>(id2?
await describeAmi(aws,id2):void 0)??{id:id2,name:id2,architecture:""};const CHECK_THE_PATH="Check the release and the pa\
th, or wait until the image is published.";async function readParameter(aws,path){const ssm=await aws.ssm();try{return(await ssm.
getParameter({Name:path})).Parameter?.Value??""}catch(error){if(!(0,aws_client.m_)(error,"ParameterNotFound"))throw error;
return{missing:`There is no SSM parameter ${(0,util_text.aY)(path)}.`,fix:CHECK_THE_PATH}}}async function amiAt(aws,path){
const id2=await readParameter(aws,path);if(typeof id2!=="string")return id2;const ami=/^ami-[0-9a-f]+$/.test(id2)?await describeAmi(
aws,id2):void 0;const missing2=`The SSM parameter ${(0,util_text.aY)(path)} does not name an AMI that this account can u\
se.`;return ami??{missing:missing2,fix:CHECK_THE_PATH}}const minorIn=text=>(0,model_version.Hs)(/(?<=(?:k8s|kube|kubernetes)[-_]?v?)1\.[34]\d(?!\d)|(?<![\d.v])1\.[34]\d(?![\d.])/i.
exec(text)?.[0]);const versionShownBy=ami=>recogniseAmi(ami)?.version??minorIn(ami.name);;const EKSCTL_NAME="alpha.eksct\
l.io/nodegroup-name";const isInStack=tags=>"aws:cloudformation:stack-name"in tags;function ownerByTags(tags,{versionSource}){
if("kops.k8s.io/instancegroup"in tags)return"kOps";if(isInStack(tags)||EKSCTL_NAME in tags)return"CloudFormation";const saysTerraform=Object.
entries(tags).some(([key,value=""])=>/^terraform/i.test(key)||/^managed.?by$/i.test(key)&&/terraform/i.test(value));return saysTerraform||
versionSource.format==="terraform"?"Terraform":void 0};const DATED=/^(?:amazon-eks-.*-v|1\.\d+\.\d+-|al2(?:023)?@v)(20\d{6})$/;
const NUMBERED=/^(?:bottlerocket-.*-v|bottlerocket@v)?(\d+\.\d+\.\d+)(?:-\w+)?$/;function releaseOf(image){const name=image?.
name??"";const date=DATED.exec(name)?.[1];return date?`v${date}`:NUMBERED.exec(name)?.[1]}var phase_context=__webpack_require__(
72062);var roles=__webpack_require__(18366);var finding=__webpack_require__(986);var model_image=__webpack_require__(2554);
var collections=__webpack_require__(9323);;const controlPlaneSteps=({phases})=>phases.filter(phase=>phase.kind==="contro\
l-plane");const phasesOf=({phases},{name})=>phases.filter(phase=>phase.kind==="nodes").filter(({group:group2})=>group2===
name);const refusal=(subject2,message,fix)=>({code:"provider-refuses",severity:"blocker",subject:subject2,message,fix});
const missingPatch=version=>({code:"unknown-version",severity:"blocker",unacceptable:true,subject:version,message:`The p\
rovider needs a full version for ${version}, and none is declared.`,fix:`Add it to \`patches\`, as in ${(0,util_text.aY)(
`patches: { "${version}": ${version}.1 }`)}.`});;async function listGroups(aws,query={}){const client=await aws.autoScaling();
return(0,aws_client.S4)(async NextToken=>{const page=await client.describeAutoScalingGroups({...query,MaxRecords:100,NextToken});
return[page.AutoScalingGroups,page.NextToken]})}const listClusterGroups=(aws,cluster2)=>listGroups(aws,{Filters:[{Name:"\
tag-key",Values:[`kubernetes.io/cluster/${cluster2}`]}]});;const followersIn=(0,collections.qe)(context=>context.attempt(
{what:"the other groups that share a launch template",essential:false},()=>listFollowers(context)));async function listFollowers({
clients}){const groups=await listGroups((0,session.J)(clients));return groups.flatMap(({AutoScalingGroupName:asg2="",LaunchTemplate,
MixedInstancesPolicy})=>{const{LaunchTemplateSpecification:mixed,Overrides=[]}=MixedInstancesPolicy?.LaunchTemplate??{};
const all=[LaunchTemplate,mixed,...Overrides.map(override=>override.LaunchTemplateSpecification)];return all.flatMap(specification=>specification?
{asg:asg2,specification}:[])})}async function readFollowers(context,templates2,{image,images}){const mayMove=Object.values(
images).map(model_image.QR).some(found=>found&&image&&!(0,model_image.G4)(found,image));if(!mayMove||templates2.length===
0)return[];const follows=({LaunchTemplateId,LaunchTemplateName,Version="$Default"})=>templates2.some(({template,pointer})=>(LaunchTemplateId?
LaunchTemplateId===template.LaunchTemplateId:LaunchTemplateName===template.LaunchTemplateName)&&(Version==="$Latest"||Version===
"$Default"&&pointer===Version));const followers2=await followersIn(context)??[];return(0,collections.Am)(followers2.filter(
({specification})=>follows(specification)).map(({asg:asg2})=>asg2))}function sharedTemplate(group2,followers2){if(followers2.
length===0)return void 0;return refusal(group2,`${(0,util_text.Zv)(followers2)} follows the latest or default version of\
 the same launch template, and would get an image that is not declared for it.`,"Point that group at a numbered version,\
 or give it a template of its own.")};function checkEach(checks,group2,planned){return checks.flatMap(check2=>check2(group2,
planned)??[]).map(finding2=>({subject:group2.name,...finding2}))}const imageMoves=({phases,state})=>phases.filter(({image})=>image&&
!state.pin&&state.image&&!(0,model_image.G4)(image,state.image));;const isGroupOf=name=>group2=>group2.declared.provider===
name;const isDeclaredWith=(name,declared)=>declared.provider===name;const isObservedBy=(name,state)=>state.provider===name;
var model_journal=__webpack_require__(88528);var zones=__webpack_require__(91720);var retry=__webpack_require__(59716);;
async function readGroup(aws,name){const[group2]=await listGroups(aws,{AutoScalingGroupNames:[name]});if(group2)return group2;
throw new errors.HR(`The Auto Scaling group ${(0,util_text.aY)(name)} is gone.`,"Take it out of the file, or make it aga\
in.")}async function readUntil({clients,signal,clock},name,shows,milliseconds=6e4){const deadline=clock.now()+milliseconds;
for(let attempt=0;;attempt++){const group2=await readGroup((0,session.J)(clients),name);if(shows(group2)||clock.now()>=deadline)
return group2;await clock.sleep((0,retry.J)(attempt,200,2e3),signal)}}const desiredOf=group2=>group2.DesiredCapacity??0;
const tagsOf=({Tags=[]})=>Object.fromEntries(Tags.map(({Key="",Value=""})=>[Key,Value]));function activeInstances({Instances=[]}){
return Instances.filter(({LifecycleState=""})=>!/^(Terminat|Detach|Warmed)|Standby$/.test(LifecycleState))}const terminatingInstances=({
Instances=[]})=>Instances.filter(({LifecycleState})=>LifecycleState?.startsWith("Terminat"));const canTargetZone=group2=>!group2.
WarmPoolConfiguration&&!group2.LaunchConfigurationName&&!group2.MixedInstancesPolicy;const instanceIdOf=instance=>instance.
InstanceId??"";const isActive=(group2,id2)=>activeInstances(group2).map(instanceIdOf).includes(id2);const weightOf=instance=>Number(
instance.WeightedCapacity??1);const capacityOf=instances=>(0,collections.cz)(instances.map(weightOf));const excessOf=group2=>Math.
max(0,capacityOf(activeInstances(group2))-desiredOf(group2));const isSuspended=(group2,process2)=>group2.SuspendedProcesses?.
some(({ProcessName})=>ProcessName===process2)??false;function zoneSpread(group2){const counts=(0,zones.z)(activeInstances(
group2).map(instance=>({zone:instance.AvailabilityZone})));const sizes=(group2.AvailabilityZones??[]).map(zone=>counts.get(
zone)??0);return sizes.length>1?Math.max(...sizes)-Math.min(...sizes):0};const weights=schemas.g1P(schemas.YjP(),schemas.
aig());const changesSchema=schemas.Ikc({extra:schemas.aig(),base:schemas.Ikc({capacity:schemas.aig(),instances:weights}).
optional(),raising:schemas.Ikc({from:schemas.aig(),to:schemas.aig(),aimed:schemas.zMY()}).optional(),returning:schemas.Ikc(
{id:schemas.YjP(),weight:schemas.aig()}).optional(),returned:weights.optional(),max:schemas.Ikc({was:schemas.aig(),raisedTo:schemas.
aig()}).optional(),suspended:schemas.YOg(schemas.YjP()),protected:schemas.YOg(schemas.YjP()).optional(),zoneSpread:schemas.
aig().optional()});const NO_CHANGES={extra:0,suspended:[]};const checkpointKey=asg2=>`asg/${asg2}`;const changesCheckpoint=(run,asg2)=>run.
checkpoint(checkpointKey(asg2),changesSchema);const changesIn=(journal,asg2)=>(0,model_journal.gX)(journal,checkpointKey(
asg2),changesSchema);function amendChanges(run,asg2,change){const checkpoint=changesCheckpoint(run,asg2);const changes=checkpoint.
get()??NO_CHANGES;return checkpoint.set({...changes,...change(changes)})}function settled(changes,group2,terminated=changes?.
returned??{}){const{raising,returning,...rest}=changes??NO_CHANGES;const desired=desiredOf(group2);const raised=raising&&
(raising.aimed||desired>=raising.to)?Math.max(0,Math.min(desired,raising.to)-raising.from):0;const returned=returning&&!isActive(
group2,returning.id)?returning.weight:0;const active=new Set(activeInstances(group2).map(instanceIdOf));const scaledIn=Object.
entries(rest.base?.instances??{}).filter(([id2])=>!active.has(id2)&&!(id2 in terminated)&&id2!==returning?.id);const base=(rest.
base?.capacity??0)-(0,collections.cz)(scaledIn.map(([,weight])=>weight));const extra=Math.min(rest.extra+raised-returned,
desired-base);const max=rest.max&&(group2.MaxSize??0)<=rest.max.raisedTo?rest.max:void 0;return{...rest,extra:Math.max(0,
extra),max}}function corrected(group2,terminated={}){const unseen=activeInstances(group2).map(({InstanceId=""})=>terminated[InstanceId]??
0);return{...group2,DesiredCapacity:desiredOf(group2)-(0,collections.cz)(unseen),Instances:group2.Instances?.filter(({InstanceId=""})=>!(InstanceId in
terminated))}}const areZonesUnbalanced=(changes,spread)=>changes.suspended.includes("AZRebalance")&&spread>Math.max(1,changes.
zoneSpread??0);;const ASG_CHECKS=[onlyStrangers,operated,refreshing,unequalWeights,fixedImage,stoppedProcesses,workarounds,
sharedTemplates];function checkAsg(planned,group2){const{detail}=group2.state;const phases=phasesOf(planned,group2);if(!detail||
phases.length===0)return[];const changes=changesIn(planned.snapshot.journal,detail.asg);return checkEach(ASG_CHECKS,{...group2,
detail,phases,changes,rolls:phases.some(({nodes})=>nodes>0)},planned)}function onlyStrangers({name,detail:{asg:asg2,strangers},
state,changes}){if(strangers.length===0||state.nodes.length>0||changes)return void 0;return refusal(name,`None of the in\
stances of ${(0,util_text.aY)(asg2)} is a node of this cluster, so they would be terminated undrained.`,"Check that the \
group belongs to this cluster, and that the kubeconfig points at it.")}function operated({name,detail:{asg:asg2,operator}}){
if(!operator)return void 0;const fix=`Use ${(0,util_text.aY)("provider: external")} for this group.`;return{...refusal(name,
`Only ${(0,util_text.aY)(operator)} may change ${(0,util_text.aY)(asg2)}.`,fix),unacceptable:true}}function refreshing({
name,detail:{asg:asg2,isRefreshing}}){if(!isRefreshing)return void 0;const message=`An instance refresh of ${(0,util_text.
aY)(asg2)} is under way. It terminates nodes without draining them.`;return{...refusal(name,message,"Cancel it, or wait \
for it to end."),unacceptable:true}}function unequalWeights({name,detail:{asg:asg2,hasUnequalWeights}}){if(!hasUnequalWeights)
return void 0;return refusal(name,`The instance types of ${(0,util_text.aY)(asg2)} have unequal weights. When a launch o\
vershoots its capacity, AWS may scale it in by terminating an undrained node.`,"Give them equal weights, or protect its \
instances from scale-in and allow this finding.")}function fixedImage({name,detail:{asg:asg2,launchConfiguration},declared:{
image}}){if(!launchConfiguration||!image||image.kind==="follow")return void 0;return refusal(name,`${(0,util_text.aY)(asg2)}\
 uses a launch configuration, whose image cannot be changed.`,`Move it to a launch template, or use ${(0,util_text.aY)("\
image: follow")}.`)}function stoppedProcesses({name,detail:{asg:asg2,suspended},rolls,changes}){const needed=["Launch","\
Terminate"].filter(each=>suspended.includes(each)&&!changes?.suspended.includes(each));if(!rolls||needed.length===0)return void 0;
return{code:"no-capacity",severity:"blocker",message:`Someone has suspended ${(0,util_text.Zv)(needed)} on ${(0,util_text.
aY)(asg2)}, so the nodes of ${(0,util_text.aY)(name)} cannot be replaced.`,fix:`Resume it: ${(0,util_text.aY)(`aws autos\
caling resume-processes --auto-scaling-group-name ${asg2} --scaling-processes ${needed.join(" ")}`)}.`}}function workarounds({
detail,declared:{rollout},rolls,changes}){const{desired,max,standby,strangers,hasWarmPool}=detail;const shielded=detail.
protectedInstances.filter(id2=>!changes?.protected?.includes(id2));const surges=rollout.strategy==="blue-green"||Number.
parseFloat(String(rollout.maxSurge))>0;const sentences=[surges&&desired>=max&&`It is at its maximum size of ${max}, whic\
h is raised for the roll and then put back.`,shielded.length>0&&`${(0,util_text.U9)(shielded.length,"instance has","inst\
ances have")} scale-in protection, and will be drained and terminated by id all the same.`,standby.length>0&&`${(0,util_text.
Zv)(standby)} on standby will be left alone.`,strangers.length>0&&`${(0,util_text.Zv)(strangers)} never joined the clust\
er, and will be terminated with no drain if outdated.`,hasWarmPool&&"Outdated instances in its warm pool are terminated \
first."].filter(sentence=>sentence!==false);if(!rolls||sentences.length===0)return void 0;return{code:"group-setting",severity:"\
note",message:sentences.join(" "),fix:finding.UO,evidence:shielded.map(util_text.aY)}}function sharedTemplates(roll,planned){
const moves=imageMoves(roll);const managed=planned.groups.filter(isGroupOf("asg"));const strays=managed.filter(other=>{const floating=other.
state.detail?.floating??[];if(other.name===roll.name||!floating.some(template=>roll.detail.templates.includes(template)))
return false;const goesAlong=({version,image})=>phasesOf(planned,other).some(phase=>phase.version===version&&phase.image?.
name===image?.name);return!moves.every(goesAlong)});const foreign=(moves.length>0?roll.detail.followers??[]:[]).filter(asg2=>!managed.
some(({state})=>state.detail?.asg===asg2));return sharedTemplate(roll.name,[...strays.map(({name})=>name),...foreign])}var resources=__webpack_require__(
27646);var external_node_util_=__webpack_require__(57975);var aws_instances=__webpack_require__(68092);;const SSM_ALIAS="\
resolve:ssm:";class Launches{aws;versions=new Map;instances=new Map;constructor(aws){this.aws=aws}async slotsOf(group2){
const mixed=group2.MixedInstancesPolicy?.LaunchTemplate;const base=group2.LaunchTemplate??mixed?.LaunchTemplateSpecification;
const overrides=mixed?.Overrides?.length?mixed.Overrides:[{}];const slots=new Map;for(const{InstanceType,LaunchTemplateSpecification:specification=base,
ImageId}of overrides){if(!specification)continue;const pointer=specification.Version??"$Default";const name=specification.
LaunchTemplateId??specification.LaunchTemplateName??"";const identity=ImageId?`type:${InstanceType??""}`:`${name}@${pointer}`;
const slot=slots.get(identity)??await this.slot(specification,pointer,ImageId,identity);if(InstanceType)slot.instanceTypes.
push(InstanceType);slots.set(identity,slot)}return[...slots.values()].map((slot,at,all)=>all.findIndex(({key})=>key===slot.
key)===at?slot:{...slot,key:`${slot.key}#${at}`})}async compare(instance,group2,slots){if(slots.length===0)return{isOutdated:instance.
LaunchConfigurationName!==group2.LaunchConfigurationName};const forItsType=slots.filter(({instanceTypes})=>instanceTypes.
length===0||instanceTypes.includes(instance.InstanceType??""));const slot=forItsType.find(({template})=>template.LaunchTemplateId===
instance.LaunchTemplate?.LaunchTemplateId)??forItsType[0];const source=instance.LaunchTemplate&&await this.version(instance.
LaunchTemplate,instance.LaunchTemplate.Version??"$Default");if(!slot||!source)return{isOutdated:true};const imageId=this.
instances.get(instanceIdOf(instance))?.imageId;const comparable=data=>({...data,ImageId:imageId===void 0&&!slot.overridesImage?
data?.ImageId:void 0,InstanceType:slot.instanceTypes.length===0?data?.InstanceType:void 0});if(!(0,external_node_util_.isDeepStrictEqual)(
comparable(source.LaunchTemplateData),comparable(slot.template.LaunchTemplateData)))return{isOutdated:true};const hasOtherImage=imageId!==
void 0&&slot.imageId!==void 0&&imageId!==slot.imageId;return hasOtherImage?{isOutdated:true,otherImage:imageId}:{isOutdated:false}}async learn(instances){
const unknown2=instances.flatMap(({InstanceId:id2})=>id2&&!this.instances.has(id2)?[id2]:[]);for(const{InstanceId="",ImageId,
LaunchTime}of await(0,aws_instances.d)(this.aws,unknown2))this.instances.set(InstanceId,{imageId:ImageId,launchedAt:LaunchTime?.
getTime()})}launchedAt(instance){return this.instances.get(instanceIdOf(instance))?.launchedAt}async slot(specification,pointer,ownImage,identity){
const template=await this.version(specification,pointer);if(!template){const name=specification.LaunchTemplateName??specification.
LaunchTemplateId??"";throw new errors.HR(`Version ${(0,util_text.aY)(pointer)} of the launch template ${(0,util_text.aY)(
name)} does not exist.`,"Point the group at one that does.")}const key=ownImage?identity:template.LaunchTemplateId??"";const imageId=await this.
resolve(ownImage??template.LaunchTemplateData?.ImageId);return{key,instanceTypes:[],pointer,template,overridesImage:Boolean(
ownImage),imageId}}async resolve(image){if(!image?.startsWith(SSM_ALIAS))return image;const ami=await amiAt(this.aws,image.
slice(SSM_ALIAS.length));return"id"in ami?ami.id:void 0}version({LaunchTemplateId,LaunchTemplateName},pointer){const key=`${LaunchTemplateId??
LaunchTemplateName??""}@${pointer}`;const read2=async()=>{const template=LaunchTemplateId?{LaunchTemplateId}:{LaunchTemplateName};
try{return(await(await this.aws.ec2()).describeLaunchTemplateVersions({...template,Versions:[pointer]})).LaunchTemplateVersions?.[0]}catch(error){
this.versions.delete(key);if((0,aws_client.m_)(error,"InvalidLaunchTemplateId.VersionNotFound","InvalidLaunchTemplateId.\
NotFound","InvalidLaunchTemplateName.NotFoundException"))return void 0;throw error}};const version=this.versions.get(key)??
read2();if(!pointer.startsWith("$"))this.versions.set(key,version);return version}};const init={async resources({clients},{
detail}){if(!detail)return[];const aws=(0,session.J)(clients);const slots=await new Launches(aws).slotsOf(await readGroup(
aws,detail.asg));return[...(0,resources.d)({autoScalingGroups:[detail.asg]}),...slots.flatMap(({template})=>ofTemplate(template))]}};
function ofTemplate({LaunchTemplateId="",LaunchTemplateData:data}){const profile=data?.IamInstanceProfile?.Name??data?.IamInstanceProfile?.
Arn?.split("/").at(-1);const parameter=/^resolve:ssm:((?:arn:(?:[^:]*:){4})?[^:]+)/.exec(data?.ImageId??"")?.[1];return(0,
resources.d)({launchTemplates:[LaunchTemplateId],instanceProfiles:profile?[profile]:[],parameters:parameter?[parameter]:
[]})};const MOST_IDS=50;const protectable=({Instances=[]})=>Instances.filter(({LifecycleState})=>LifecycleState==="InSer\
vice"||LifecycleState==="Standby");const isRefused=error=>(0,aws_client.m_)(error,"ValidationError");function protect(run,asg2,read2){
return(0,aws_client.kZ)(async()=>{const group2=await read2();const exposed=protectable(group2).filter(({LifecycleState,ProtectedFromScaleIn})=>LifecycleState===
"InService"&&!ProtectedFromScaleIn).map(instanceIdOf);if(exposed.length===0)return[];await amendChanges(run,asg2,changes=>({
protected:(0,collections.Am)([...changes.protected??[],...exposed])}));await setProtection(run,asg2,exposed,true);return exposed},
isRefused)}async function unprotect(run,asg2,read2){const ours=new Set(changesCheckpoint(run,asg2).get()?.protected);if(ours.
size===0)return;await(0,aws_client.kZ)(async()=>{const present=protectable(await read2()).map(instanceIdOf);const left=present.
filter(id2=>ours.has(id2));await setProtection(run,asg2,left,false)},isRefused);await amendChanges(run,asg2,()=>({protected:void 0}));
run.progress.changed(`Took the scale-in protection off the instances of ${(0,util_text.aY)(asg2)}.`)}async function setProtection(run,asg2,ids2,ProtectedFromScaleIn){
const client=await(0,session.J)(run.clients).autoScaling();for(const InstanceIds of(0,collections.VN)(ids2,MOST_IDS))await client.
setInstanceProtection({AutoScalingGroupName:asg2,InstanceIds,ProtectedFromScaleIn})};async function lastLaunchFailure(aws,asg2,since){
const client=await aws.autoScaling();const{Activities=[]}=await client.describeScalingActivities({AutoScalingGroupName:asg2,
MaxRecords:10});const isRecent=time=>(time?.getTime()??0)>since-10*6e4;return Activities.find(({StatusCode,StartTime})=>(StatusCode===
"Failed"||StatusCode==="Cancelled")&&isRecent(StartTime))?.StatusMessage}class Registrations{aws;registered=new Set;constructor(aws){
this.aws=aws}async pending(group2){const pending=new Set;const ids2=activeInstances(group2).map(instanceIdOf).filter(id2=>!this.
registered.has(id2));const isAdding=ids2.length>0&&!isSuspended(group2,"AddToLoadBalancer");for(const TargetGroupArn of isAdding?
group2.TargetGroupARNs??[]:[]){const client=await this.aws.loadBalancing();const{TargetHealthDescriptions=[]}=await client.
describeTargetHealth({TargetGroupArn});const states=new Map(TargetHealthDescriptions.map(({Target,TargetHealth})=>[Target?.
Id,TargetHealth?.State]));for(const id2 of ids2)if((states.get(id2)??"initial")==="initial")pending.add(id2)}for(const id2 of ids2)
if(!pending.has(id2))this.registered.add(id2);return pending}}var external_node_crypto_=__webpack_require__(77598);;async function suspend(run,asg2,process2){
await amendChanges(run,asg2,({suspended})=>({suspended:(0,collections.Am)([...suspended,process2])}));const client=await(0,
session.J)(run.clients).autoScaling();await client.suspendProcesses({AutoScalingGroupName:asg2,ScalingProcesses:[process2]});
return readUntil(run,asg2,group2=>isSuspended(group2,process2))}async function resume(run,asg2,process2){if(!changesCheckpoint(
run,asg2).get()?.suspended.includes(process2))return false;const client=await(0,session.J)(run.clients).autoScaling();await client.
resumeProcesses({AutoScalingGroupName:asg2,ScalingProcesses:[process2]});await amendChanges(run,asg2,({suspended})=>({suspended:suspended.
filter(other=>other!==process2)}));return true}async function withLaunchesHeld(run,asg2,work){const isOurs=changesCheckpoint(
run,asg2).get()?.suspended.includes("Launch")??false;const seen=await readUntil(run,asg2,group2=>isOurs||!isSuspended(group2,
"Launch"),5e3);if(!isOurs&&isSuspended(seen,"Launch"))return work(seen);try{return await work(await suspend(run,asg2,"La\
unch"))}finally{await resume(run,asg2,"Launch")}};function lowerMaximum(run,asg2,own){return(0,aws_client.kZ)(()=>withLaunchesHeld(
run,asg2,async group2=>{const{extra=0,returned}=changesCheckpoint(run,asg2).get()??{};const desired=desiredOf(corrected(
group2,returned));const lowest=desired<=own?own:Math.max(desired,own+extra);const{MaxSize=0}=group2;if(MaxSize<=lowest)return MaxSize;
const client=await(0,session.J)(run.clients).autoScaling();await client.updateAutoScalingGroup({AutoScalingGroupName:asg2,
MaxSize:lowest});if(lowest===own)run.progress.changed(`Put the maximum of ${(0,util_text.aY)(asg2)} back to ${own}.`);return lowest}))}
;const ARRIVAL_MILLISECONDS=5e3;const RETURNS_REMEMBERED=50;const mayPass=error=>(0,aws_client.m_)(error,"ScalingActivit\
yInProgressFault","ResourceContentionFault","ValidationError");class Sizing{run;asg;checkpoint;terminated;last;constructor(run,asg2){
this.run=run;this.asg=asg2;this.checkpoint=changesCheckpoint(run,asg2);this.terminated={...this.checkpoint.get()?.returned}}async read(){
return this.remember(await readGroup((0,session.J)(this.run.clients),this.asg))}changes(group2){return settled(this.checkpoint.
get(),group2,this.terminated)}async raise(by,zone){await this.prepare();const isFirst=!this.checkpoint.get()?.protected;
if((await protect(this.run,this.asg,()=>this.read())).length>0&&isFirst)this.run.progress.changed(`Protected the instanc\
es of ${(0,util_text.aY)(this.asg)} from scale-in for the roll.`);const token=(0,external_node_crypto_.randomUUID)();let wentThrough;
const after=await(0,aws_client.kZ)(async()=>{const before=await(wentThrough?this.confirmByWriting(wentThrough):this.read());
if(wentThrough?.(before))return before;const raise=await this.intend(before,by,zone!==void 0);const hasGrown=group2=>desiredOf(
group2)>=raise.to;try{await(zone===void 0?this.resize(raise):this.launch(raise,zone,token))}catch(error){if((0,aws_client.
cp)(error))wentThrough=hasGrown;else if(!wentThrough&&!(error instanceof errors.HR))await this.amend({raising:void 0});throw error}
const shown2=await this.readUntil(hasGrown);if(hasGrown(shown2))return shown2;throw new errors.HR(`${(0,util_text.aY)(this.
asg)} was asked to grow to ${raise.to}, and wants ${desiredOf(shown2)}.`,"Find out what else resizes it, such as a scali\
ng policy, and run again.")});await this.checkpoint.set(this.changes(after))}async keep(capacity){const changes=this.changes(
await this.read());await this.checkpoint.set({...changes,extra:Math.max(0,changes.extra-capacity)})}async terminate(id2,givesBack){
await this.prepare();const group2=givesBack||!this.last?await this.read():this.last;const instance=activeInstances(group2).
find(({InstanceId})=>InstanceId===id2);if(!instance)return;const weight=weightOf(instance);const shrink=givesBack&&excessOf(
group2)<weight;let lost=this.checkpoint.get()?.returning?.id===id2?{decrement:true}:void 0;const{extra,max}=this.changes(
group2);if(shrink&&extra>0&&extra<weight)await this.raise(weight-extra);const isGone=now=>!isActive(now,id2);const look=attempt=>{
if(lost)return lost.decrement?this.confirmByWriting(isGone):this.readUntil(isGone,ARRIVAL_MILLISECONDS);return attempt>0?
this.read():this.last??group2};const decremented=await(0,aws_client.kZ)(async attempt=>{const now=await look(attempt);if(isGone(
now))return lost?.decrement??false;const changes=this.changes(now);const decrement=shrink&&desiredOf(now)-weight>=(now.MinSize??
0);const extraLeft=shrink&&!decrement?Math.max(0,changes.extra-weight):changes.extra;if(shrink||this.checkpoint.get()?.returning){
await this.checkpoint.set({...changes,extra:extraLeft,returning:decrement?{id:id2,weight}:void 0})}const client=await(0,
session.J)(this.run.clients).autoScaling();try{await client.terminateInstanceInAutoScalingGroup({InstanceId:id2,ShouldDecrementDesiredCapacity:decrement});
return decrement}catch(error){if((0,aws_client.cp)(error))lost={decrement};throw error}},mayPass);await this.noteTermination(
id2,decremented?weight:0);if(decremented&&max&&desiredOf(group2)>max.was+extra)await lowerMaximum(this.run,this.asg,max.
was)}async noteTermination(id2,weight){this.terminated[id2]=weight;const{returning,returned={},extra=0}=this.checkpoint.
get()??{};if(returning?.id!==id2)return;const recent=[...Object.entries(returned),[id2,weight]].slice(-RETURNS_REMEMBERED);
await this.amend({returning:void 0,extra:Math.max(0,extra-weight),returned:Object.fromEntries(recent)})}async intend(seen,by,aimed){
const changes=this.changes(seen);for(let group2=seen;;){const from=desiredOf(group2);const to=from+by;const{MaxSize=0}=group2;
const was=changes.max?.was??MaxSize;const raisedTo=Math.max(to,was+changes.extra+by);const needsRoom=raisedTo>MaxSize;const max=needsRoom?
{was,raisedTo}:changes.max;const instances=Object.fromEntries(activeInstances(group2).map(each=>[instanceIdOf(each),weightOf(
each)]));await this.checkpoint.set({...changes,max,base:{capacity:from-changes.extra,instances},raising:{from,to,aimed}});
group2=await this.read();if(desiredOf(group2)===from&&(group2.MaxSize??0)===MaxSize)return{from,to,max:needsRoom?raisedTo:
void 0}}}async resize({to,max}){if(max)return this.makeRoom({MaxSize:max,DesiredCapacity:to});const client=await(0,session.
J)(this.run.clients).autoScaling();await client.setDesiredCapacity({AutoScalingGroupName:this.asg,DesiredCapacity:to})}async launch({
from,to,max},zone,ClientToken){if(max)await this.makeRoom({MaxSize:max});const client=await(0,session.J)(this.run.clients).
autoScaling();const{Instances=[],Errors:[refusal2]=[]}=await client.launchInstances({AutoScalingGroupName:this.asg,RequestedCapacity:to-
from,AvailabilityZones:[zone],ClientToken});const launched=Instances.flatMap(({InstanceIds=[]})=>InstanceIds);const reached=from+
launched.length;const isShort=refusal2&&reached<to;if(isShort)await this.amend({raising:{from,to:reached,aimed:true}});await this.
countIn(launched,from);if(!isShort)return;throw new errors.HR(`${(0,util_text.aY)(this.asg)} could not launch in ${zone}\
, where some pods have to run: ${refusal2.ErrorMessage??refusal2.ErrorCode??""}`,"Run again when the zone has capacity.")}async countIn(launched,from){
if(launched.length===0)return;const to=from+launched.length;const isListed=({Instances=[]})=>Instances.some(instance=>launched.
includes(instanceIdOf(instance)));await(0,aws_client.kZ)(async()=>{const desired=desiredOf(await this.readUntil(group2=>desiredOf(
group2)>=to||isListed(group2)));if(desired>=from&&desired<to)await this.resize({from,to})})}async makeRoom(sizes){const client=await(0,
session.J)(this.run.clients).autoScaling();await client.updateAutoScalingGroup({AutoScalingGroupName:this.asg,...sizes});
this.run.progress.changed(`Raised the maximum of ${(0,util_text.aY)(this.asg)} to ${sizes.MaxSize} for the roll.`)}async prepare(){
await resume(this.run,this.asg,"Launch");const group2=this.last??await this.read();if(isSuspended(group2,"AZRebalance")||
(group2.AvailabilityZones?.length??0)<2)return;await this.amend({zoneSpread:this.checkpoint.get()?.zoneSpread??zoneSpread(
group2)});this.remember(await suspend(this.run,this.asg,"AZRebalance"));this.run.progress.changed(`Suspended AZ rebalanc\
ing of ${(0,util_text.aY)(this.asg)} for the roll.`)}async confirmByWriting(wentThrough){const group2=await this.readUntil(
wentThrough,ARRIVAL_MILLISECONDS);return wentThrough(group2)?group2:withLaunchesHeld(this.run,this.asg,now=>this.remember(
now))}async readUntil(shows,milliseconds){return this.remember(await readUntil(this.run,this.asg,group2=>shows(this.remember(
group2)),milliseconds))}remember(group2){return this.last=corrected(group2,this.terminated)}amend(change){return amendChanges(
this.run,this.asg,()=>change)}};const MOST_PER_LAUNCH=100;class AsgPool{run;asg;kind="replacing";sizing;launches;registrations;openedAt;protectedIds=new Set;unit;constructor(run,asg2){
this.run=run;this.asg=asg2;this.openedAt=run.clock.now();this.sizing=new Sizing(run,asg2);this.launches=new Launches((0,
session.J)(run.clients));this.registrations=new Registrations((0,session.J)(run.clients))}async view(){const group2=await this.
sizing.read();const instances=activeInstances(group2);const unit=this.unitOf(group2);const[slots,registering]=await Promise.
all([this.launches.slotsOf(group2),this.registrations.pending(group2),this.launches.learn(instances)]);const changes=this.
sizing.changes(group2);const hasSurged=changes.base!==void 0;const machines=[];for(const instance of instances){const id2=instanceIdOf(
instance);machines.push({id:id2,node:{providerIdSuffix:id2},zone:instance.AvailabilityZone,launchedAt:this.launches.launchedAt(
instance),outdated:(await this.launches.compare(instance,group2,slots)).isOutdated,needsProtection:hasSurged&&instance.LifecycleState===
"InService"&&!instance.ProtectedFromScaleIn&&!this.protectedIds.has(id2),waitingFor:lifecycleWait(instance)??(registering.
has(id2)?"its load balancer to register it":void 0)})}const excess=hasSurged?Math.floor(excessOf(group2)/unit)*unit:0;const desired=desiredOf(
group2)+excess;const missing2=Math.ceil(Math.max(0,desired-capacityOf(instances))/unit);const overMaximum=desired-(changes.
max?.was??Infinity);return{machines,terminating:terminatingInstances(group2).map(instance=>({node:{providerIdSuffix:instanceIdOf(
instance)}})),desired:instances.some(instance=>instance.WeightedCapacity)?instances.length+missing2:desired,surge:Math.ceil(
Math.max(changes.extra+excess,overMaximum)/unit),canTargetZone:canTargetZone(group2),zonesUnbalanced:areZonesUnbalanced(
changes,zoneSpread(group2)),launchFailure:missing2>0?await lastLaunchFailure((0,session.J)(this.run.clients),this.asg,this.
openedAt):void 0}}async scaleUp(machines,zone){const unit=this.unit??this.unitOf(await this.sizing.read());const most=zone===
void 0?machines:MOST_PER_LAUNCH;for(let left=machines;left>0;left-=most)await this.sizing.raise(Math.min(left,most)*unit,
zone)}async protect(){for(const id2 of await protect(this.run,this.asg,()=>this.sizing.read()))this.protectedIds.add(id2)}keep(machines){
return this.sizing.keep(machines*(this.unit??1))}terminate({id:id2},shrink){return this.sizing.terminate(id2,shrink)}unitOf(group2){
const weights2=activeInstances(group2).map(weightOf);return this.unit??=weights2.length>0?Math.min(...weights2):1}}function lifecycleWait({
LifecycleState}){if(LifecycleState==="InService")return void 0;return LifecycleState==="Pending:Wait"?"its lifecycle hoo\
k to be completed":"its instance to come into service"}var cluster=__webpack_require__(22913);var suggestions=__webpack_require__(
10379);var external_node_zlib_=__webpack_require__(38522);var declared_image=__webpack_require__(76565);;const BOOTSTRAP={
al2023:/NodeConfig/,al2:/bootstrap\.sh/,bottlerocket:/\[settings|settings\./};async function currentImage(aws,key,imageId="",userData=""){
const bytes=Buffer.from(userData,"base64");const isZipped=bytes[0]===31&&bytes[1]===139;return{key,ami:await amiInUse(aws,
imageId),userData:(isZipped?(0,external_node_zlib_.gunzipSync)(bytes):bytes).toString()}}function declaredPath({path,release:release2="\
latest"},version,arch){const values={version,release:release2,arch};return path.replace(/\{(version|release|arch)\}/g,(_,name)=>values[name]??
"")}function imageOfAmis(amis){return{name:(0,collections.Am)(amis.map(({ami})=>ami.name)).join(", "),ids:Object.fromEntries(
amis.map(({key,ami})=>[key,ami.id]))}}function followsTemplate(declared,current){if(declared?.kind==="follow"||current.length===
0)return true;const isOwnFamily=!declared||declared.kind==="family"&&declared.family===void 0;return isOwnFamily&&!current.
every(({ami})=>recogniseAmi(ami))}async function byVersion(versions,lookUp){const found=await Promise.all(versions.map(lookUp));
return(0,declared_image.CD)(versions,version=>found[versions.indexOf(version)])}async function lookUpAmis(aws,declared,current,version,runs){
const found=[];for(const slot of current){const ami=await amiFor(aws,declared??{kind:"family"},slot,version,runs);if("mi\
ssing"in ami)return ami;if(slot.ami.architecture&&ami.architecture!==slot.ami.architecture){return{missing:`${(0,util_text.
aY)(ami.id)} is for ${ami.architecture}, and the template that it would go in launches ${slot.ami.architecture}.`,fix:`N\
ame an image for ${slot.ami.architecture}. An SSM path may hold ${(0,util_text.aY)("{arch}")}.`}}const{version:builtFor=version}=recogniseAmi(
ami)??{};if(builtFor!==version)return{missing:`${(0,util_text.aY)(ami.name)} is an image for ${builtFor}, not for ${version}\
.`,fix:`Name an image for ${version}.`};found.push({key:slot.key,ami})}return{found:imageOfAmis(found)}}async function amiFor(aws,declared,{
ami,userData},version,runs){if(declared.kind==="ids"){const id2=declared.ids[version];const fix=`Give an AMI for ${version}\
 under ${(0,util_text.aY)("image.ids")}.`;if(id2===void 0)return runs===version?ami:{missing:`The file names no image fo\
r ${version}.`,fix};return await describeAmi(aws,id2)??{missing:`${(0,util_text.aY)(id2)} does not exist in this region,\
 or this account may not use it.`,fix}}if(declared.kind==="ssm"){if(runs===version&&declared.release===void 0)return ami;
return amiAt(aws,declaredPath(declared,version,ami.architecture))}if(declared.kind!=="family")return ami;const now=recogniseAmi(
ami);const family=declared.family??now?.family??"";const staysInFamily=family===now?.family;if(staysInFamily&&now.version===
version&&declared.release===void 0)return ami;if(now&&!staysInFamily&&BOOTSTRAP[family]?.test(userData)===false){return{
missing:`Its user data is written for ${now.family}, and would not boot ${family}.`,fix:family==="al2023"?MIGRATE_TO_AL2023:
`Give the template user data for ${family} first, or add a new group.`}}const variant=staysInFamily?now.variant:variantIn(
family,now?.variant);const parameter=parameterOf({family,architecture:ami.architecture||"x86_64",variant},version,declared.
release);return typeof parameter==="string"?amiAt(aws,parameter):parameter}function variantIn(family,variant=""){if(!/gpu|nvidia/.
test(variant))return"standard";return family==="al2"?"gpu":"nvidia"};async function readSubnets(aws,ids2){const SubnetIds=ids2.
map(id2=>id2.trim()).filter(Boolean);if(SubnetIds.length===0)return[];const ec2=await aws.ec2();const subnets=await(0,aws_client.
S4)(async NextToken=>{const page=await ec2.describeSubnets({SubnetIds,NextToken});return[page.Subnets,page.NextToken]});
return subnets.filter(subnet=>!subnet.Ipv6Native).map(({SubnetId="",AvailabilityZone="",AvailableIpAddressCount=0})=>({id:SubnetId,
zone:AvailabilityZone,freeAddresses:AvailableIpAddressCount}))};const LONGEST_BOOT_MILLISECONDS=20*6e4;const isManagedByEks=group2=>"\
eks:nodegroup-name"in tagsOf(group2);async function taggedGroups(aws,cluster2){const groups=await listClusterGroups(aws,
cluster2);return groups.filter(group2=>!isManagedByEks(group2)&&!group2.Status)}async function discoverAsgs({clients,declaration:declaration2}){
const groups=await taggedGroups((0,session.J)(clients),declaration2.cluster);return groups.map(group2=>({name:tagsOf(group2)[EKSCTL_NAME]??
group2.AutoScalingGroupName??"",options:{asg:group2.AutoScalingGroupName}})).sort((a,b)=>a.name.localeCompare(b.name))}async function findAsg({
clients,declaration:declaration2},{name,options:options2}){const aws=(0,session.J)(clients);const wanted=options2.asg??name;
const at={file:declaration2.file};const[named2]=await listGroups(aws,{AutoScalingGroupNames:[wanted]});if(named2&&isManagedByEks(
named2)){throw new errors.dz({message:`${(0,util_text.aY)(wanted)} belongs to an EKS managed node group, which only EKS \
may roll. Use ${(0,util_text.aY)("provider: eks-managed")}.`,at})}if(named2)return named2;const tagged=await taggedGroups(
aws,declaration2.cluster);const found=tagged.find(group2=>options2.asg===void 0&&tagsOf(group2)[EKSCTL_NAME]===name);if(found)
return found;const known=tagged.flatMap(group2=>group2.AutoScalingGroupName??[]);throw new errors.dz({message:`There is \
no Auto Scaling group named ${(0,util_text.aY)(wanted)}.${(0,suggestions.a)(wanted,known)}`,at})}async function observeAsg(context,group2,image,versions){
const aws=(0,session.J)(context.clients);const asg2=group2.AutoScalingGroupName??"";const launches=new Launches(aws);const instances=activeInstances(
group2);const[slots,subnets,isRefreshing]=await Promise.all([launches.slotsOf(group2),context.attempt({what:`the subnets\
 of ${asg2}`,essential:false},()=>readSubnets(aws,group2.VPCZoneIdentifier?.split(",")??[])),context.attempt({what:`the \
instance refreshes of ${asg2}`,essential:false},()=>hasRefreshUnderWay(aws,asg2)),launches.learn(instances)]);const nodesById=(0,
collections.wQ)(context.nodes,cluster.Ae);const machines=await Promise.all(instances.map(async instance=>({id:instanceIdOf(
instance),node:nodesById.get(instance.InstanceId),launchedAt:launches.launchedAt(instance),...await launches.compare(instance,
group2,slots)})));const current=await currentImages(aws,slots);const templateVersion=(0,model_version.BP)(machines.map(({
node,isOutdated})=>isOutdated?void 0:node?.version))??(0,model_version.BP)(current.map(({ami})=>recogniseAmi(ami)?.version));
const runs=templateVersion??(0,model_version.BP)(machines.map(({node})=>node?.version));const images=followsTemplate(image,
current)?{}:await byVersion(versions,version=>lookUpAmis(aws,image,current,version,runs));const boots=machines.map(({node,
launchedAt=NaN})=>(node?.readySince??NaN)-launchedAt).filter(time=>time>=0&&time<LONGEST_BOOT_MILLISECONDS);const boot=(0,
collections.JZ)(boots);const templateImage=current.length>0?imageOfAmis(current):void 0;const versioned=slots.filter(({overridesImage})=>!overridesImage);
const followers2=await readFollowers(context,versioned,{image:templateImage,images});const byOtherImage=(0,collections.$z)(
machines,each=>each.otherImage);const held=terminatingInstances(group2).filter(({LifecycleState})=>LifecycleState==="Ter\
minating:Wait");return{nodes:machines.flatMap(({node})=>node?.name??[]),size:instances.some(instance=>instance.WeightedCapacity)?
instances.length:desiredOf(group2),templateVersion,outdated:machines.filter(({isOutdated})=>isOutdated).map(({id:id2,node})=>node?.
name??id2),otherImages:[...byOtherImage].flatMap(([id2,own])=>id2?{ids:[id2],nodes:own.flatMap(({node})=>node?.name??[])}:
[]),changes:[],heldByHook:held.flatMap(({InstanceId})=>nodesById.get(InstanceId)?.name??[]),canTargetZone:canTargetZone(
group2),image:templateImage,images,owner:ownerByTags(tagsOf(group2),context.declaration),bootSeconds:boot===void 0?void 0:
boot/1e3,subnets,detail:{...settingsOf(group2,slots),strangers:machines.filter(({node,launchedAt=0})=>!node&&Date.now()-
launchedAt>LONGEST_BOOT_MILLISECONDS).map(({id:id2})=>id2),followers:followers2.filter(name=>name!==asg2),isRefreshing:isRefreshing??
false}}}const currentImages=(aws,slots)=>Promise.all(slots.map(({key,imageId,template})=>currentImage(aws,key,imageId,template.
LaunchTemplateData?.UserData)));async function hasRefreshUnderWay(aws,asg2){const client=await aws.autoScaling();const{InstanceRefreshes=[]}=await client.
describeInstanceRefreshes({AutoScalingGroupName:asg2,MaxRecords:1});return InstanceRefreshes.some(({Status=""})=>/^(Pending|InProgress|Baking|RollbackInProgress)$/.
test(Status))}function settingsOf(group2,slots){const{Instances=[],SuspendedProcesses=[]}=group2;const overrides=group2.
MixedInstancesPolicy?.LaunchTemplate?.Overrides??[];const templatesOf=some=>some.flatMap(({template})=>template.LaunchTemplateName??
[]);return{asg:group2.AutoScalingGroupName??"",desired:desiredOf(group2),max:group2.MaxSize??0,suspended:SuspendedProcesses.
flatMap(({ProcessName})=>ProcessName??[]),protectedInstances:Instances.flatMap(({InstanceId="",ProtectedFromScaleIn})=>ProtectedFromScaleIn?
[InstanceId]:[]),standby:Instances.flatMap(({InstanceId="",LifecycleState})=>LifecycleState?.endsWith("Standby")?[InstanceId]:
[]),hasUnequalWeights:new Set(overrides.map(({WeightedCapacity})=>WeightedCapacity)).size>1,hasWarmPool:group2.WarmPoolConfiguration!==
void 0,operator:group2.Operator?.Principal,floating:templatesOf(slots.filter(({pointer})=>pointer.startsWith("$"))),templates:templatesOf(
slots),launchConfiguration:group2.LaunchConfigurationName}}function temporarySettingsOf(detail){if(!detail)return[];const{
desired,max,suspended,protectedInstances}=detail;const ours=suspended.filter(process2=>process2==="AZRebalance"||process2===
"Launch");return[`a desired capacity of ${desired} and a maximum of ${max}`,...ours.length>0?[`${(0,util_text.Zv)(ours)}\
 suspended`]:[],...protectedInstances.length>0?[`${(0,util_text.U9)(protectedInstances.length,"instance")} protected fro\
m scale-in`]:[]]};const ASG_ACTIONS={plan:["autoscaling:DescribeAutoScalingGroups","autoscaling:DescribeInstanceRefreshe\
s","ec2:DescribeImages","ec2:DescribeInstances","ec2:DescribeLaunchTemplateVersions","ec2:DescribeSubnets","ssm:GetParam\
eter"],apply:["autoscaling:DescribeScalingActivities","autoscaling:DescribeWarmPool","autoscaling:LaunchInstances","auto\
scaling:ResumeProcesses","autoscaling:SetDesiredCapacity","autoscaling:SetInstanceProtection","autoscaling:SuspendProces\
ses","autoscaling:TerminateInstanceInAutoScalingGroup","autoscaling:UpdateAutoScalingGroup","ec2:CreateFleet","ec2:Termi\
nateInstances","elasticloadbalancing:DescribeTargetHealth"]};const TEMPLATE_ACTIONS=["ec2:CreateLaunchTemplateVersion","\
ec2:CreateTags","ec2:ModifyLaunchTemplate","ec2:RunInstances","iam:PassRole","ssm:GetParameters"];const ASG_PERMISSIONS={
plan:{kubernetes:[],cloud:{aws:ASG_ACTIONS.plan}},apply:{kubernetes:[],cloud:{aws:[...ASG_ACTIONS.apply,...TEMPLATE_ACTIONS]}}};
var reverts=__webpack_require__(31760);var model_allow=__webpack_require__(59566);var model_groups=__webpack_require__(19643);
;function imagePinOf({declaration:{owned,allow},declared},provider2,names){const isChosen=declared.image&&declared.image.
kind!=="follow"&&!owned?.atLatest;if(isChosen||declared.provider===provider2&&(0,model_allow.Jr)(allow,"owned-elsewhere",
declared.name))return void 0;const pins=owned?.images.filter(pin2=>pin2.provider===provider2)??[];return[...names,declared.
name].flatMap(model_groups.uc).flatMap(name=>pins.filter(({group:group2})=>group2===name))[0]}async function lookUpAmi(aws,id2){
const ami=await describeAmi(aws,id2);if(!ami)return{missing:`${(0,util_text.aY)(id2)} does not exist in this region, or \
this account may not use it.`};return{version:versionShownBy(ami)}}const unlessInUse=(isInUse,facts)=>isInUse?{version:facts.
version}:facts;;const asgPins={find(query){const{image:live,detail}=query.state;const pin2=imagePinOf(query,"asg",detail?
[detail.asg]:[]);if(!pin2||!live||(0,collections.Am)(Object.values(live.ids)).length!==1)return void 0;const image={name:pin2.
value,ids:Object.fromEntries(Object.keys(live.ids).map(key=>[key,pin2.value]))};return{image:{pin:pin2,image,valueFor:({
ids:ids2})=>Object.values(ids2)[0]}}},lookUp:async({clients},{pin:pin2,image},state)=>unlessInUse((0,model_image.G4)(image,
state.image),await lookUpAmi((0,session.J)(clients),pin2.value))};async function awaitPinnedAmi(run,asg2,pin2,timeout){const aws=(0,
session.J)(run.clients);await(0,phase_context.a0)(run,{timeout,nextStep:"Have Terraform apply it, and run again."},async()=>{
const slots=await new Launches(aws).slotsOf(await readGroup(aws,asg2));const hasMoved=slots.every(({imageId})=>imageId===
pin2.value);return hasMoved?void 0:`Terraform to apply ${(0,util_text.aY)(pin2.value)} from ${(0,reverts.hT)(pin2)}`})};
async function restoreAsg(run,asg2){const checkpoint=changesCheckpoint(run,asg2);const written=checkpoint.get();if(!written)
return[];await resume(run,asg2,"Launch");const read2=async()=>corrected(await readGroup((0,session.J)(run.clients),asg2),
written.returned);const group2=await read2();const changes=settled(checkpoint.get(),group2);await checkpoint.set(changes);
const leftovers=[];if(changes.extra>0)leftovers.push(`${(0,util_text.aY)(asg2)} still has ${(0,util_text.U9)(changes.extra,
"extra machine")}.`);const max=changes.max&&{own:changes.max.was,now:await lowerMaximum(run,asg2,changes.max.was)};if(max&&
max.now>max.own){leftovers.push(`The maximum of ${(0,util_text.aY)(asg2)} is ${max.now}, not ${max.own}: lowering it now\
 would terminate undrained nodes.`)}else await amendChanges(run,asg2,()=>({max:void 0}));if(changes.protected&&excessOf(
group2)>=Math.min(...activeInstances(group2).map(weightOf)))leftovers.push(`${(0,util_text.aY)(asg2)} has more instances\
 than it wants, so they stay protected from scale-in.`);else await unprotect(run,asg2,read2);if(changes.suspended.includes(
"AZRebalance")&&(changes.extra>0||areZonesUnbalanced(changes,zoneSpread(group2)))){leftovers.push(`AZ rebalancing of ${(0,
util_text.aY)(asg2)} stays suspended: it could terminate an undrained node now.`)}else if(await resume(run,asg2,"AZRebal\
ance")){run.progress.changed(`Resumed AZ rebalancing of ${(0,util_text.aY)(asg2)}.`)}if(leftovers.length===0)await checkpoint.
clear();return leftovers};const SIGNATURE="Skewless: ";const versionNumberOf=({VersionNumber=0})=>VersionNumber;const isOurVersion=({
VersionDescription=""})=>VersionDescription.startsWith(SIGNATURE);async function versionsFrom(aws,LaunchTemplateId,first){
const ec2=await aws.ec2();const MinVersion=String(Math.max(1,first));const versions=await(0,aws_client.S4)(async NextToken=>{
const page=await ec2.describeLaunchTemplateVersions({LaunchTemplateId,MinVersion,NextToken});return[page.LaunchTemplateVersions,
page.NextToken]});return versions.sort((a,b)=>versionNumberOf(a)-versionNumberOf(b))}async function ensureVersion(aws,source,{
imageId,occasion,reusable}){const data=await withImage(aws,source.LaunchTemplateData??{},imageId);const VersionDescription=SIGNATURE+
(occasion??data.ImageId??"");const equal=reusable.find(version=>(occasion===void 0||version.VersionDescription===VersionDescription)&&
(0,external_node_util_.isDeepStrictEqual)(version.LaunchTemplateData??{},data));if(equal)return versionNumberOf(equal);const ec2=await aws.
ec2();const{ImageId,BlockDeviceMappings}=data;const{LaunchTemplateVersion:created={}}=await ec2.createLaunchTemplateVersion(
{LaunchTemplateId:source.LaunchTemplateId,SourceVersion:String(versionNumberOf(source)),VersionDescription,ClientToken:(0,
external_node_crypto_.randomUUID)(),LaunchTemplateData:ImageId?{ImageId,BlockDeviceMappings}:data});return versionNumberOf(
created)}async function withImage(aws,data,ImageId=data.ImageId){if(ImageId===void 0||ImageId===data.ImageId)return data;
if(!data.BlockDeviceMappings?.some(({Ebs})=>Ebs?.SnapshotId))return{...data,ImageId};const[old,wanted]=await Promise.all(
[data.ImageId,ImageId].map(async id2=>id2?.startsWith("ami-")?readImage(aws,id2):void 0));const ofOldImage=old?.BlockDeviceMappings?.
map(({Ebs})=>Ebs?.SnapshotId)??[];const BlockDeviceMappings=data.BlockDeviceMappings.map(disk=>{const{SnapshotId,...Ebs}=disk.
Ebs??{};const goes=SnapshotId&&(disk.DeviceName===wanted?.RootDeviceName||ofOldImage.includes(SnapshotId));return goes?{
...disk,Ebs}:disk});return{...data,ImageId,BlockDeviceMappings}};const VERSIONS_LOOKED_BACK=20;const SHOWS_UP={timeout:120,
nextStep:"Check whether something else changes the group or its template, and run again."};async function moveImage(run,asg2,image){
const aws=(0,session.J)(run.clients);const stale=async group2=>(await new Launches(aws).slotsOf(group2)).filter(slot=>slot.
imageId!==wantedFor(slot,image));const numbers=new Map;const hasMoved=await(0,aws_client.kZ)(async attempt=>{const group2=await readGroup(
aws,asg2);const slots=await stale(group2);if(slots.length===0)return attempt>0;for(const slot of slots.filter(({overridesImage})=>!overridesImage)){
const key=`${slot.key}@${slot.pointer}`;numbers.set(key,numbers.get(key)??[slot,await ensureVersionFor(run,slot,wantedFor(
slot,image))])}await repoint(run,group2,slots,new Map(numbers.values()),image);return true});if(!hasMoved)return;const versions=[
...numbers.values()].map(([{template},number])=>`version ${number} of ${(0,util_text.aY)(template.LaunchTemplateName??"")}`);
run.progress.changed(`${(0,util_text.aY)(asg2)} now launches ${(0,util_text.aY)(image.name)}${versions.length>0?`, by ${versions.
join(" and ")}`:""}.`);await(0,phase_context.a0)(run,SHOWS_UP,async()=>(await stale(await readGroup(aws,asg2))).length>0?
`${(0,util_text.aY)(asg2)} to show its new template`:void 0)}function wantedFor({key,template},image){const id2=image.ids[key];
if(id2)return id2;throw new errors.HR(`The group has gained the template ${(0,util_text.aY)(template.LaunchTemplateName??
key)} since its images were chosen.`,"Take it out until the rollout has ended, or change the declaration so that the ima\
ges are chosen again.")}async function ensureVersionFor({clients},{template,pointer},imageId){const aws=(0,session.J)(clients);
const first=versionNumberOf(template)-VERSIONS_LOOKED_BACK;const recent=await versionsFrom(aws,template.LaunchTemplateId,
first);return ensureVersion(aws,template,{imageId,reusable:pointer==="$Latest"?recent.slice(-1):recent})}async function repoint({
clients},group2,slots,numbers,image){const aws=(0,session.J)(clients);for(const[{pointer,template},number]of numbers){if(pointer!==
"$Default")continue;const ec2=await aws.ec2();await ec2.modifyLaunchTemplate({LaunchTemplateId:template.LaunchTemplateId,
DefaultVersion:String(number)})}if(slots.every(({pointer,overridesImage})=>pointer.startsWith("$")&&!overridesImage))return;
const moved=({LaunchTemplateId,LaunchTemplateName,Version}={})=>{const isThis=([{template,pointer}])=>pointer===Version&&
(template.LaunchTemplateId===LaunchTemplateId||template.LaunchTemplateName===LaunchTemplateName);const number=Version?.startsWith(
"$")?void 0:[...numbers].find(isThis)?.[1];return{...LaunchTemplateId?{LaunchTemplateId}:{LaunchTemplateName},Version:number?.
toString()??Version}};const{AutoScalingGroupName,LaunchTemplate,MixedInstancesPolicy:policy}=group2;const Overrides=policy?.
LaunchTemplate?.Overrides?.map(override=>({...override,LaunchTemplateSpecification:override.LaunchTemplateSpecification&&
moved(override.LaunchTemplateSpecification),ImageId:override.ImageId&&image.ids[`type:${override.InstanceType??""}`]}));
const source=policy?{MixedInstancesPolicy:{...policy,LaunchTemplate:{LaunchTemplateSpecification:moved(policy.LaunchTemplate?.
LaunchTemplateSpecification),Overrides}}}:{LaunchTemplate:moved(LaunchTemplate)};await(await aws.autoScaling()).updateAutoScalingGroup(
{AutoScalingGroupName,...source})};const EMPTIES={timeout:15*60,nextStep:"Look at the warm pool in the EC2 console, and \
run again."};async function refreshWarmPool(run,asg2){const aws=(0,session.J)(run.clients);const group2=await readGroup(
aws,asg2);if(!group2.WarmPoolConfiguration)return;const terminated=new Set;await(0,phase_context.a0)(run,EMPTIES,async()=>{
const outdated=await outdatedInPool(aws,group2);const due=outdated.filter(id2=>!terminated.has(id2));if(due.length>0)await terminateWarm(
run,asg2,due);for(const id2 of due)terminated.add(id2);return outdated.length>0?`the warm pool of ${(0,util_text.aY)(asg2)}\
 to drop its outdated instances`:void 0})}async function outdatedInPool(aws,group2){const client=await aws.autoScaling();
const pool=await(0,aws_client.S4)(async NextToken=>{const page=await client.describeWarmPool({AutoScalingGroupName:group2.
AutoScalingGroupName,NextToken});return[page.Instances,page.NextToken]});const waiting=pool.filter(({LifecycleState=""})=>!LifecycleState.
includes("Terminat"));const launches=new Launches(aws);const[slots]=await Promise.all([launches.slotsOf(group2),launches.
learn(waiting)]);const outdated=[];for(const instance of waiting)if((await launches.compare(instance,group2,slots)).isOutdated)
outdated.push(instanceIdOf(instance));return outdated}function terminateWarm(run,asg2,ids2){return withLaunchesHeld(run,
asg2,async group2=>{const started=activeInstances(group2).map(instanceIdOf);const InstanceIds=ids2.filter(id2=>!started.
includes(id2));if(InstanceIds.length===0)return;const ec2=await(0,session.J)(run.clients).ec2();await ec2.terminateInstances(
{InstanceIds});run.progress.changed(`Terminated ${(0,util_text.U9)(InstanceIds.length,"outdated instance")} in the warm \
pool of ${(0,util_text.aY)(asg2)}.`)})};const asgOf=({name,declared,state})=>state.detail?.asg??declared.options.asg??name;
const provider={...roles.eE,kind:"driven",inPlace:false,options:schemas.rej({asg:fields.yD.optional().describe("The Auto\
 Scaling group. Default: the group's name.")}),honours:{rollout:roles.uf,images:["follow","family","ssm","ids"]},releaseOf,
permissions:ASG_PERMISSIONS,init,maxLag:3,groupLabels:[EKSCTL_NAME],reversible:true,laterNodes:"Nodes that join between \
runs get them at the next apply. To have them from the start, set them in the user data too.",pins:asgPins,discover:discoverAsgs,
observe:async(context,declared,versions)=>observeAsg(context,await findAsg(context,declared),declared.image,versions),check:checkAsg,
temporarySettings:({detail})=>temporarySettingsOf(detail),hold:roles.KN,storeMetadata:roles.KN,async retarget(run,step){
const{image}=step.phase;const{pin:pin2}=step.state;if(image&&pin2)await awaitPinnedAmi(run,asgOf(step),pin2,step.declared.
rollout.timeout);else if(image)await moveImage(run,asgOf(step),image);else await ownerMovesTemplate(run,step);await refreshWarmPool(
run,asgOf(step))},machinePool:(run,group2)=>Promise.resolve(new AsgPool(run,asgOf(group2))),restore:(run,group2)=>restoreAsg(
run,asgOf(group2))};async function ownerMovesTemplate(run,step){const{state,phase,declared}=step;if((state.templateVersion??
phase.version)===phase.version)return;const aws=(0,session.J)(run.clients);const nextStep=`Have its owner give it an ima\
ge for ${phase.version}, and run again.`;await(0,phase_context.a0)(run,{timeout:declared.rollout.readyTimeout,nextStep},
async()=>{const group2=await readGroup(aws,asgOf(step));const images=await currentImages(aws,await new Launches(aws).slotsOf(
group2));const version=(0,model_version.BP)(images.map(({ami})=>recogniseAmi(ami)?.version));const hasChanged=images.length===
0?group2.LaunchConfigurationName!==state.detail?.launchConfiguration:images.some(({key,ami})=>ami.id!==state.image?.ids[key]);
const hasMoved=version?version===phase.version:hasChanged;return hasMoved?void 0:`the owner of the template of ${(0,util_text.
aY)(asgOf(step))} to move it to ${phase.version}`})}const asg={controlPlanes:{},nodeGroups:{asg:provider},addons:{}};var owners=__webpack_require__(
18175);var contract_init=__webpack_require__(83857);var dotted_path=__webpack_require__(58642);var clients_kube=__webpack_require__(
14811);var objects_metadata=__webpack_require__(13392);var discovery=__webpack_require__(24580);var kube_error=__webpack_require__(
6692);;const CORE_GROUP="cluster.x-k8s.io";const CONTROL_PLANE_GROUP="controlplane.cluster.x-k8s.io";const CLUSTER_LABEL="\
cluster.x-k8s.io/cluster-name";const PAUSED_ANNOTATION="cluster.x-k8s.io/paused";const API_VERSIONS=["v1beta2","v1beta1"];
const CHECK_ADDRESS="Check `context`, `managementContext`, `controlPlane.namespace` and `controlPlane.name`.";const collectionPath=(handle,plural,group2=CORE_GROUP)=>(0,
clients_kube.b)`/apis/${group2}/${handle.api}/namespaces/${handle.namespace}/${plural}`;async function openCluster(kube,{
namespace,name}){const served=await(0,discovery.R)(kube,CORE_GROUP);const api=API_VERSIONS.find(known=>served?.includes(
known));if(!api){throw new errors.dz(`The management cluster serves neither v1beta1 nor v1beta2 of Cluster API. Name the\
 right one under ${(0,util_text.aY)("managementContext")}.`)}const path=collectionPath({api,namespace},"clusters")+(0,clients_kube.
b)`/${name}`;const cluster2=await kube.find(path);if(cluster2)return{kube,api,namespace,name,path,cluster:cluster2};throw new errors.
dz(`The management cluster has no Cluster API cluster ${(0,util_text.aY)(`${namespace}/${name}`)}. ${CHECK_ADDRESS}`)}function listOwn(handle,plural,selector){
const labelSelector=`${CLUSTER_LABEL}=${handle.name}${selector?`,${selector}`:""}`;return handle.kube.listIfServed(collectionPath(
handle,plural),{labelSelector})}const conditionsOf=status=>[...status?.v1beta2?.conditions??[],...status?.conditions??[]];
async function unlessRefused(what,write2){try{return await write2}catch(error){const isRefusal=kube_error.a3.is(error,400,
422)||kube_error.a3.is(error,403)&&/webhook/.test(error.message);if(!isRefusal)throw error;throw new errors.HR(`The mana\
gement cluster refused the change to ${what}: ${error.message}`,"Correct what it objects to, and run again.")}};const TELLING=Object.
entries({Deleting:"False",DrainingSucceeded:"True",VolumeDetachSucceeded:"True",BootstrapConfigReady:"True",BootstrapReady:"\
True",InfrastructureReady:"True",NodeHealthy:"True",ScalingUp:"False",ScalingDown:"False",MachinesCreated:"True",MachineSetReady:"\
True",EtcdClusterHealthy:"True",ControlPlaneComponentsHealthy:"True",Available:"True",Ready:"True"});const LONGEST=1e3;function inOneLine(message){
const line=message.trim().replace(/^\* |\.$/g,"").replace(/(:?)\.? *\n\s*(?:\* )?/g,(_,colon)=>colon?": ":"; ");return line.
length>LONGEST?`${line.slice(0,LONGEST)}…`:line}function troubleOf(status){const conditions=conditionsOf(status);const messages=TELLING.
flatMap(([type,well])=>conditions.filter(condition=>condition.type===type&&condition.status!==well)).map(({message:message2})=>message2);
const message=[status?.failureMessage,...messages].find(Boolean);return message&&inOneLine(message)};const DEPLOYMENT_LABEL="\
cluster.x-k8s.io/deployment-name";const TOPOLOGY_NAME_LABEL="topology.cluster.x-k8s.io/deployment-name";const titleOf=({
kind,name})=>`${kind} ${(0,util_text.aY)(name)}`;const nodesOfOwner=({machines})=>machines.flatMap(({node})=>node??[]);async function readControlPlane(handle){
const{kind="none",name=""}=handle.cluster.spec.controlPlaneRef??{};if(kind!=="KubeadmControlPlane"){throw new errors.dz(
`The control plane of ${(0,util_text.aY)(handle.name)} is ${(0,util_text.aY)(kind)}, and Skewless drives only a KubeadmC\
ontrolPlane. Set ${(0,util_text.aY)("controlPlane.provider")} to ${(0,util_text.aY)("external")}, and list the MachineDe\
ployments under ${(0,util_text.aY)("nodeGroups")}.`)}const path=collectionPath(handle,"kubeadmcontrolplanes",CONTROL_PLANE_GROUP)+
(0,clients_kube.b)`/${name}`;const raw=await handle.kube.get(path);const machines=await listOwn(handle,"machines","clust\
er.x-k8s.io/control-plane");const{version,machineTemplate}=raw.spec;const{infrastructureRef}="spec"in machineTemplate?machineTemplate.
spec:machineTemplate;return{...ownerFieldsOf(handle,kind,raw),path,version,template:infrastructureRef,joinsByKubeadm:true,
machines:machines.map(machine=>toMachine(machine,version))}}const listDeployments=handle=>listOwn(handle,"machinedeploym\
ents");const groupNameOf=({metadata:metadata2})=>metadata2.labels?.[TOPOLOGY_NAME_LABEL]??metadata2.labels?.["topology.c\
luster.x-k8s.io/pool-name"]??metadata2.name;async function readDeployment(handle,name){const all=await listDeployments(handle);
const raw=all.find(each=>groupNameOf(each)===name)??all.find(({metadata:metadata2})=>metadata2.name===name);if(raw)return toDeployment(
handle,raw);const pools=await listOwn(handle,"machinepools");throw new errors.dz(pools.some(pool=>groupNameOf(pool)===name)?
`${(0,util_text.aY)(name)} is a MachinePool, which Skewless does not roll. Give it ${(0,util_text.aY)("provider: externa\
l")} and a ${(0,util_text.aY)("selector")}.`:`The cluster ${(0,util_text.aY)(handle.name)} has no MachineDeployment ${(0,
util_text.aY)(name)}.${(0,suggestions.a)(name,all.map(groupNameOf))}`)}async function toDeployment(handle,raw){const{name,
labels:labels2}=raw.metadata;const wanted=raw.spec.template.spec;const selector=`${DEPLOYMENT_LABEL}=${name}`;const machines=await listOwn(
handle,"machines",selector);const sets=await listOwn(handle,"machinesets",selector);const oldSets=sets.filter(({spec})=>templateNamesOf(
spec.template.spec)!==templateNamesOf(wanted));const isInOldSet=({metadata:metadata2})=>oldSets.some(set=>metadata2.ownerReferences?.
some(({uid})=>uid===set.metadata.uid));return{...ownerFieldsOf(handle,"MachineDeployment",raw),topologyName:handle.cluster.
spec.topology&&labels2?.[TOPOLOGY_NAME_LABEL],path:collectionPath(handle,"machinedeployments")+(0,clients_kube.b)`/${name}`,
version:wanted.version??"",template:wanted.infrastructureRef,joinsByKubeadm:wanted.bootstrap?.configRef?.kind==="Kubeadm\
ConfigTemplate",machines:machines.map(machine=>toMachine(machine,wanted.version,isInOldSet(machine)))}}const templateNamesOf=({
infrastructureRef,bootstrap})=>`${infrastructureRef.name}/${bootstrap?.configRef?.name??""}`;function ownerFieldsOf({cluster:cluster2},kind,raw){
const{metadata:metadata2,spec,status={}}=raw;const isPaused2=object2=>object2.spec.paused===true||PAUSED_ANNOTATION in(object2.
metadata.annotations??{});const ownPause=isPaused2(raw)?titleOf({kind,name:metadata2.name}):void 0;return{kind,name:metadata2.
name,rolloutAfter:(0,objects_metadata.n)(spec.rollout?.after??spec.rolloutAfter),replicas:spec.replicas??1,pausedBy:isPaused2(
cluster2)?`Cluster ${(0,util_text.aY)(cluster2.metadata.name)}`:ownPause,onDelete:(spec.rollout?.strategy??spec.strategy)?.
type==="OnDelete",observed:status.observedGeneration===metadata2.generation,counts:{all:status.replicas??0,upToDate:status.
upToDateReplicas??status.updatedReplicas??0,ready:status.readyReplicas??0},trouble:troubleOf(status),manager:(0,owners.d)(
metadata2)}}function toMachine({metadata:metadata2,spec,status},version,isInOldSet=false){const isBehind2=conditionsOf(status).
some(condition=>condition.type==="UpToDate"&&condition.status==="False");return{name:metadata2.name,node:status?.nodeRef?.
name,version:spec.version,kubeletVersion:status?.nodeInfo?.kubeletVersion,createdAt:(0,objects_metadata.n)(metadata2.creationTimestamp)??
0,deleting:Boolean(metadata2.deletionTimestamp),outdated:isInOldSet||isBehind2||spec.version!==version,trouble:troubleOf(
status)}}function patchFor(api,{kind},change){const{version,template,rolloutAfter}=change;const reference2=template===void 0?
void 0:{infrastructureRef:{name:template}};const forcing=rolloutAfter===void 0?{}:api==="v1beta1"?{rolloutAfter}:{rollout:{
after:rolloutAfter}};if(kind==="MachineDeployment")return{spec:{...forcing,template:{spec:{version,...reference2}}}};const machineTemplate=reference2&&
(api==="v1beta1"?reference2:{spec:reference2});return{spec:{...forcing,version,machineTemplate}}}var hash=__webpack_require__(
89708);;const IMAGE_FIELDS={AWSMachineTemplate:"ami.id",DockerMachineTemplate:"customImage",GCPMachineTemplate:"image",HCloudMachineTemplate:"\
imageName",VSphereMachineTemplate:"template"};async function servingVersion(kube,{kind,apiGroup=""}){const{versions}=await kube.
get((0,clients_kube.b)`/apis/${apiGroup}`);for(const{version}of versions){const served=await kube.find((0,clients_kube.b)`/apis/${apiGroup}/${version}`);
if(served?.resources.some(resource=>resource.kind===kind))return`${apiGroup}/${version}`}throw new errors.HR(`The manage\
ment cluster serves no ${(0,util_text.aY)(kind)}.`,"Install its infrastructure provider.")}async function collectionOf({
kube,namespace},reference2){const[group2="",version=""]=(reference2.apiVersion??await servingVersion(kube,reference2)).split(
"/");return(0,clients_kube.b)`/apis/${group2}/${version}/namespaces/${namespace}/${reference2.kind.toLowerCase()}s`}async function findTemplate(handle,reference2){
return handle.kube.find(await collectionOf(handle,reference2)+(0,clients_kube.b)`/${reference2.name}`)}async function readTemplate(handle,reference2){
const template=await findTemplate(handle,reference2);if(template)return template;throw new errors.HR(`The ${reference2.kind}\
 ${(0,util_text.aY)(reference2.name)} does not exist, so no machine can be made from it.`,"Restore it, or point at a tem\
plate that exists.")}function copyWithImage({apiVersion,kind,metadata:metadata2,spec},field,image){const changed={...spec,
template:{...spec.template,spec:(0,dotted_path.ij)(spec.template.spec,field,image)}};const digest=(0,hash.B)(JSON.stringify(
[metadata2.name,changed]),8);const stem=metadata2.name.replace(/-sl[0-9a-f]{8}$/,"").slice(0,52).replace(/[-.]+$/,"");const labels2=Object.
entries(metadata2.labels??{}).filter(([key])=>key.startsWith("cluster.x-k8s.io/"));const ownerReferences=metadata2.ownerReferences?.
filter(owner=>owner.kind==="Cluster");return{apiVersion,kind,metadata:{name:`${stem}-sl${digest}`,labels:Object.fromEntries(
labels2),ownerReferences},spec:changed}}async function cloneTemplate(handle,reference2,field,image){const copy=copyWithImage(
await readTemplate(handle,reference2),field,image);const created=handle.kube.createIfAbsent(await collectionOf(handle,reference2),
copy);await unlessRefused(`${copy.kind} ${(0,util_text.aY)(copy.metadata.name)}`,created);return copy.metadata.name};const DEFER="\
topology.cluster.x-k8s.io/defer-upgrade";const HOLD_SEQUENCE="topology.cluster.x-k8s.io/hold-upgrade-sequence";const OURS="\
skewless";const topologyOf=({cluster:cluster2},part)=>part.kind==="KubeadmControlPlane"||part.topologyName?cluster2.spec.
topology:void 0;const workersOf=topology=>topology.workers?.machineDeployments??[];function entryOf(topology,{kind,topologyName}){
if(kind==="KubeadmControlPlane")return topology.controlPlane??{};return workersOf(topology).find(({name})=>name===topologyName)??
{}}function variableOf(topology,part,name){const variables=[...entryOf(topology,part).variables?.overrides??[],...topology.
variables??[]];const value=variables.find(variable=>variable.name===name)?.value;return typeof value==="string"?value:void 0}
function withOverride(entry2,name,value){const others=entry2.variables?.overrides?.filter(variable=>variable.name!==name)??
[];return{...entry2,variables:{overrides:[...others,{name,value}]}}}const isHeldByUs=(topology,part)=>entryOf(topology,part).
metadata?.annotations?.[DEFER]===OURS;const usersHoldOn=(topology,{topologyName})=>usersHoldAmong(workersOf(topology),topologyName);
function usersHoldAmong(entries,name){const own=entries.find(entry2=>entry2.name===name)??{};const has=(entry2,key)=>key in
(entry2.metadata?.annotations??{});if(has(own,DEFER)&&own.metadata?.annotations?.[DEFER]!==OURS)return`${(0,util_text.aY)(
DEFER)} on ${(0,util_text.aY)(own.name??"")}`;const first=entries.slice(0,entries.indexOf(own)+1).find(entry2=>has(entry2,
HOLD_SEQUENCE));return first&&`${(0,util_text.aY)(HOLD_SEQUENCE)} on ${(0,util_text.aY)(first.name??"")}`}function withHold(entry2){
return{...entry2,metadata:{...entry2.metadata,annotations:{[DEFER]:OURS,...entry2.metadata?.annotations}}}}function withoutHold(entry2){
const{metadata:{annotations:{[DEFER]:hold2,...annotations}={},...others}={},...bare}=entry2;if(hold2!==OURS)return entry2;
const metadata2=Object.keys(annotations).length>0?{...others,annotations}:others;return Object.keys(metadata2).length>0?
{...bare,metadata:metadata2}:bare}async function editTopology(handle,part,edit2,version){let changed=false;const write2=handle.
kube.update(handle.path,({spec:{topology}})=>{if(!topology)return void 0;const before=entryOf(topology,part);const after=edit2(
before);const isEdited=JSON.stringify(after)!==JSON.stringify(before);changed=isEdited||(version??topology.version)!==topology.
version;const entries=part.kind==="KubeadmControlPlane"?{controlPlane:after}:{workers:{machineDeployments:workersOf(topology).
map(entry2=>entry2===before?after:entry2)}};return changed?{spec:{topology:{version,...isEdited&&entries}}}:void 0});await unlessRefused(
`Cluster ${(0,util_text.aY)(handle.name)}`,write2);return changed}const formerTemplate=(run,{kind,name})=>run.checkpoint(
`cluster-api/${kind}/${name}/template`,schemas.Ikc({template:schemas.YjP(),image:schemas.YjP().optional()}));function topologyTrouble({
status}){const condition=conditionsOf(status).find(each=>each.type==="TopologyReconciled"&&each.status==="False");return condition?.
message?` (${inOneLine(condition.message)})`:""};const fieldOf=(owner,{imageField})=>imageField??IMAGE_FIELDS[owner.template.
kind];async function images_currentImage(handle,owner,settings){const topology=topologyOf(handle,owner);if(topology)return variableOf(
topology,owner,settings.imageVariable);if(settings.image?.kind==="template")return owner.template.name;const field=fieldOf(
owner,settings);return field&&(0,dotted_path.$6)((await readTemplate(handle,owner.template)).spec.template.spec,field)}async function observeImages(handle,owner,settings,versions){
const kind=settings.image?.kind;if(kind==="follow")return{images:{}};const current=await images_currentImage(handle,owner,
settings);const isDeclared=kind!==void 0&&declared_image.Yo.includes(kind);const obstacle=isDeclared?obstacleTo(handle,owner,
settings):void 0;const absent=kind==="template"&&!obstacle?await absentTemplates(handle,owner,settings,versions):[];const given=owner.
kind==="KubeadmControlPlane"?handle.cluster.spec.topology?.version:void 0;const images=(0,declared_image.CD)(versions,version=>{
const wanted=(0,declared_image.wB)(settings,version);const moves=version!==(0,model_version.Hs)(given??owner.version);if(obstacle&&
(moves||wanted!==void 0))return obstacle;if(wanted!==void 0&&absent.includes(wanted)){const missing2=`There is no ${owner.
template.kind} ${(0,util_text.aY)(wanted)} in ${(0,util_text.aY)(handle.namespace)}.`;return{missing:missing2,fix:"Creat\
e it first, or correct the name."}}const isForgotten=moves&&wanted===current&&(0,declared_image.c$)(settings.image);if(wanted!==
void 0&&!isForgotten)return(0,declared_image.wj)(wanted);if(!moves||!isDeclared&&current===void 0)return void 0;return{missing:`${titleOf(
owner)} has ${current?`the image ${(0,util_text.aY)(current)}`:"its image"} for ${owner.version}, and no other is declar\
ed for ${version}. New machines would run the old kubelet.`,fix:`Declare an ${(0,util_text.aY)("image")} for ${version}.\
 If the machines install Kubernetes as they boot, set ${(0,util_text.aY)("image: follow")}.`}});return{image:current===void 0?
void 0:(0,declared_image.Bd)(current),images}}function obstacleTo(handle,owner,settings){if(topologyOf(handle,owner)){if(settings.
imageVariable)return void 0;return{missing:`The ClusterClass makes the machine templates of ${titleOf(owner)}, so its im\
age can be set only through a variable.`,fix:`Name the variable under ${(0,util_text.aY)("imageVariable")}, or remove ${(0,
util_text.aY)("image")} if the class picks the image by version.`}}if(settings.image?.kind==="template"||fieldOf(owner,settings))
return void 0;return{missing:`Skewless does not know where a ${(0,util_text.aY)(owner.template.kind)} keeps its image.`,
fix:`Give the path below ${(0,util_text.aY)("spec.template.spec")} as ${(0,util_text.aY)("imageField")}, or name a whole\
 machine template with ${(0,util_text.aY)("image.template")}.`}}async function absentTemplates(handle,owner,request2,versions){
const names=topologyOf(handle,owner)?[]:versions.flatMap(version=>(0,declared_image.wB)(request2,version)??[]);const found=await Promise.
all(names.map(name=>findTemplate(handle,{...owner.template,name})));return names.filter((_,at)=>!found[at])};const UNPAUSE=`\
Find out who paused it and why. Then remove its ${(0,util_text.aY)("spec.paused")} or its annotation ${(0,util_text.aY)(
"cluster.x-k8s.io/paused")}.`;function requireUnpaused({pausedBy}){if(pausedBy)throw new errors.HR(`${pausedBy} is pause\
d, so Cluster API changes none of its machines.`,UNPAUSE)}const forcedIn=({forced})=>({node,createdAt:createdAt2})=>forced.
some(old=>old.name===node&&createdAt2<=old.createdAt);async function forcedControlPlane(run,{machines},isForced){if(!isForced)
return()=>false;const checkpoint=run.checkpoint("cluster-api/forced-control-plane",phase_context.Xk);const names=checkpoint.
get()??machines.map(({name})=>name);await checkpoint.set(names);return({name})=>names.includes(name)}function forcingTime(owner,isForced,now){
const staying=owner.machines.filter(machine=>isForced(machine)&&!machine.outdated&&!machine.deleting);if(staying.length===
0)return void 0;const newest=Math.max(...staying.map(({createdAt:createdAt2})=>createdAt2));const time=newest+1e3;const{
rolloutAfter=0}=owner;if(newest<rolloutAfter&&rolloutAfter<=Math.max(time,now))return void 0;return new Date(time).toISOString().
replace(".000Z","Z")}function pendingOf(owner,version,isForced=()=>false){const title=titleOf(owner);if((0,model_version.
Hs)(owner.version)!==version)return`${title} to be given version ${version}`;if(!owner.observed)return`Cluster API to no\
tice the change to ${title}`;const{machines,replicas,counts}=owner;const old=machines.filter(machine=>machine.outdated||
machine.deleting||isForced(machine));const joined=machines.filter(({node})=>node!==void 0);const isWhole=[machines.length,
joined.length,...Object.values(counts)].every(number=>number===replicas);if(old.length>0)return`${title} to replace its \
outdated machines${reasonOf(owner)}`;if(!isWhole)return`${title} to have ${(0,util_text.U9)(replicas,"machine")}, up to \
date and ready${reasonOf(owner)}`;const astray=machines.find(({kubeletVersion=version})=>(0,model_version.Hs)(kubeletVersion)!==
version);return astray&&`Machine ${(0,util_text.aY)(astray.name)} to run ${version} (its image gave it ${astray.kubeletVersion??
""})`}function reasonOf({machines,trouble}){const troubled=machines.filter(machine=>machine.trouble);const first=troubled.
find(({deleting})=>deleting)??troubled[0];const reason=first?`Machine ${(0,util_text.aY)(first.name)}: ${first.trouble??
""}`:trouble;return reason?` (${reason})`:""};async function requestChange(run,handle,owner,change){requireUnpaused(owner);
const{version,settings,isForced}=change;const before=await images_currentImage(handle,owner,settings);const image=change.
image===before?void 0:change.image;const topology=topologyOf(handle,owner);if(topology)await changeTopology(run,handle,owner,
{...change,image},before);else await changeOwner(run,handle,owner,{...change,image});const rollsAnyway=image!==void 0||version!==
owner.version||awaitsTemplate(run,handle,owner,settings);const rolloutAfter=rollsAnyway?void 0:forcingTime(owner,isForced,
run.clock.now());if(rolloutAfter)await force(run,handle,owner,rolloutAfter)}async function changeOwner(run,handle,owner,{
version,image,settings}){if(version===owner.version&&image===void 0)return;const field=settings.image?.kind==="template"?
void 0:fieldOf(owner,settings);const template=image&&field?await cloneTemplate(handle,owner.template,field,image):image;
await patchOwner(handle,owner,{version,template});run.progress.changed(`Set ${titleOf(owner)} to ${version}${template?` \
and the template ${(0,util_text.aY)(template)}`:""}.`)}async function changeTopology(run,handle,owner,change,before){const{
version,image,settings}=change;const{imageVariable}=settings;const former=formerTemplate(run,owner);if(image&&former.get()?.
template!==owner.template.name)await former.set({template:owner.template.name,image:before});const isControlPlane=owner.
kind==="KubeadmControlPlane";const changed=await editTopology(handle,owner,entry2=>withoutHold(image&&imageVariable?withOverride(
entry2,imageVariable,image):entry2),isControlPlane?version:void 0);const part=isControlPlane?"the control plane":(0,util_text.
aY)(owner.topologyName??"");if(changed)run.progress.changed(`Had the topology take ${part} to ${version}${image?` and ${(0,
util_text.aY)(image)}`:""}.`)}async function patchOwner(handle,owner,change){await unlessRefused(titleOf(owner),handle.kube.
patch(owner.path,patchFor(handle.api,owner,change)))}async function force(run,handle,owner,after){const throughTopology=()=>editTopology(
handle,owner,entry2=>({...entry2,rollout:{...entry2.rollout,after}})).catch(error=>{if(error instanceof errors.HR&&error.
message.includes("unknown field"))return false;throw error});if(!topologyOf(handle,owner)||!await throughTopology())await patchOwner(
handle,owner,{rolloutAfter:after});run.progress.changed(`Had ${titleOf(owner)} replace the machines made before ${after}\
.`)}function awaitsTemplate(run,handle,owner,{imageVariable}){const topology=topologyOf(handle,owner);const former=formerTemplate(
run,owner).get();if(!topology||!imageVariable||former?.template!==owner.template.name)return false;return former.image!==
variableOf(topology,owner,imageVariable)}function pendingChange(run,handle,owner,version,{settings,isForced}){requireUnpaused(
owner);const given=topologyOf(handle,owner)?.version??owner.version;const reason=topologyTrouble(handle.cluster);if(given!==
owner.version)return`the topology controller to give ${titleOf(owner)} version ${given}${reason}`;if(awaitsTemplate(run,
handle,owner,settings))return`the ClusterClass to make a new machine template for ${titleOf(owner)} from ${(0,util_text.
aY)(settings.imageVariable??"")}${reason}`;return pendingOf(owner,version,isForced)};const objectNameField=(0,fields.F$)(
"the name of a Kubernetes object",/^[a-z0-9][a-z0-9.-]{0,252}$/);const imageKeys={imageField:(0,fields.F$)("a dotted pat\
h, such as image.id",/^\w+(\.\w+)*$/).optional().describe("Where an unknown kind of machine template keeps its image, be\
low `spec.template.spec`."),imageVariable:(0,fields.F$)("the name of a ClusterClass variable",/^[\w-]{1,256}$/).optional().
describe("In a topology, the ClusterClass variable that holds the image.")};const controlPlaneOptions=schemas.Ikc({namespace:objectNameField.
optional().describe("The namespace of the Cluster object. Default: from the nodes."),name:objectNameField.optional().describe(
"The name of the Cluster object. Default: from the nodes, or `cluster`."),image:declared_image.JF,...imageKeys});const groupOptions=schemas.
Ikc({machineDeployment:objectNameField.optional().describe("The MachineDeployment, or its name in the topology. Default:\
 the group's name."),...imageKeys});const sharedOptions=({controlPlane:controlPlane2})=>isDeclaredWith("cluster-api",controlPlane2)?
controlPlane2.options:{};function addressOf(declaration2,nodes){const noted=key=>nodes.map(node=>node.annotations[`clust\
er.x-k8s.io/${key}`]).find(Boolean);const{namespace,name}=sharedOptions(declaration2);return{namespace:namespace??noted(
"cluster-namespace")??"default",name:name??noted("cluster-name")??declaration2.cluster}};function fullVersionAt({patches},minor,inUse){
const declared=patches[minor];const running=inUse.filter(version=>(0,model_version.Hs)(version)===minor);if(declared===void 0)
return running[0];return running.find(version=>(0,model_version.ot)(version)?.full===declared)??`v${declared}`}function requireFullVersion(declaration2,minor,inUse){
const version=fullVersionAt(declaration2,minor,inUse);if(version)return version;const{message,fix}=missingPatch(minor);throw new errors.
HR(message,fix)};const pausedFindings=(subject2,pausedBy)=>pausedBy?[refusal(subject2,`${pausedBy} is paused, so Cluster\
 API would change none of its machines.`,UNPAUSE)]:[];function missingControlPlaneImage(planned,images){const lookups=controlPlaneSteps(
planned).flatMap(({version})=>images[version]??[]);const lacking=lookups.find(lookup=>"missing"in lookup);if(!lacking)return[];
return[{code:"image-missing",severity:"blocker",subject:"control-plane",message:lacking.missing,fix:lacking.fix}]}function foreignMachines({
declaration:declaration2,snapshot},nodes){if(nodes.length===0||snapshot.nodes.some(node=>nodes.includes(node.name)))return[];
const message=`The management cluster gives this cluster the nodes ${(0,util_text.Zv)(nodes)}, and it has none of them.`;
return[(0,finding.MN)(declaration2.cluster,message,CHECK_ADDRESS)]}function foreignWorkers(planned,{name,declared:{provider:provider2}}){
const groups=planned.groups.filter(({declared})=>declared.provider===provider2);if(planned.declaration.controlPlane.provider===
provider2||groups[0]?.name!==name)return[];return foreignMachines(planned,groups.flatMap(({state})=>state.nodes))}function otherDeclaration({
declaration:declaration2},digest){if(declaration2.digest===digest)return[];return[{code:"not-checked",severity:"warning",
subject:"control-plane",message:"The snapshot was taken for another config, so this one's patch versions, images and mac\
hine settings were not compared with the cluster's.",fix:"Take the snapshot with this config, or plan against the live c\
luster."}]}function checkControlPlane(planned,state){const{detail}=state;const phases=controlPlaneSteps(planned);if(!detail)
return[];const doubts=[...foreignMachines(planned,state.nodes),...otherDeclaration(planned,detail.digest),...idleSharedKey(
planned,detail)];if(phases.length===0)return doubts;const versions=phases.map(({version})=>fullVersionAt(planned.declaration,
version,[detail.version]));return[...doubts,...pausedFindings(planned.declaration.cluster,detail.pausedBy),...phases.flatMap(
({version},at)=>versions[at]?[]:[missingPatch(version)]),...missingControlPlaneImage(planned,detail.images),...detail.isTopology?
lowerPatch(detail.version,versions[0]):[],...versions.some(version=>version!==detail.version)?followers(planned,detail,phases.
length):[]]}function idleImageKey(subject2,options2,inTopology){const[idle,other]=inTopology?["imageField","imageVariabl\
e"]:["imageVariable","imageField"];if(options2?.[idle]===void 0)return[];const message=`It is ${inTopology?"part of a":"\
not part of a"} topology, so ${(0,util_text.aY)(idle)} can have no effect.`;return[refusal(subject2,message,`Remove ${(0,
util_text.aY)(idle)}. Here ${(0,util_text.aY)(other)} says where the image goes.`)]}const isOwnGroup=isGroupOf("cluster-\
api");function idleSharedKey({declaration:declaration2,groups},{isTopology}){const isInherited=groups.filter(isOwnGroup).
some(({state})=>!state.detail?.topologyVersion);return isTopology&&isInherited?[]:idleImageKey("control-plane",sharedOptions(
declaration2),isTopology)}function lowerPatch(current,next=current){if((0,model_version.Hs)(next)!==(0,model_version.Hs)(
current)||(0,util_text.RC)(next,current)>=0)return[];if(current.startsWith(`${next}-`))return[];return[refusal("control-\
plane",`A topology cannot go back from ${current} to ${next}.`,`Declare ${current} or later.`)]}function followers({groups},{
pools,workers},steps){const managed=groups.filter(isOwnGroup).map(({state})=>state.detail?.objectName);const unlisted2=workers.
filter(({objectName})=>!managed.includes(objectName));const unmanaged=(subject2,message,fix)=>({code:"unmanaged-nodes",severity:"\
warning",subject:subject2,message,fix});const follows="The topology upgrades it by itself, as soon as the control plane \
has moved.";return[...pools.filter(({usersHold})=>usersHold&&steps>1).map(({name})=>holdsTopologyBack(name)),...pools.map(
({name,inTopology,usersHold})=>unmanaged(name,`It is a MachinePool, whose machines the infrastructure provider replaces,\
 so Skewless does not roll it. ${inTopology&&!usersHold?follows:"It stays on its version."}`,`To have Skewless check it \
and wait for it, list it with ${(0,util_text.aY)("provider: external")} and a ${(0,util_text.aY)("selector")}.${inTopology?
"":" Move it yourself after each control plane step."}`)),...unlisted2.flatMap(({name,usersHold})=>{if(usersHold)return steps>
1?[holdsTopologyBack(name)]:[];return[unmanaged(name,`It is not under ${(0,util_text.aY)("nodeGroups")}. ${follows}`,"Li\
st it, to have it checked and held.")]})]}const holdsTopologyBack=name=>refusal(name,"It is held back, and a topology ta\
kes no new version until every MachineDeployment and MachinePool has reached the last one.","Let it follow the control p\
lane, or move the control plane no more than one step ahead of it.");function checkGroup(planned,group2){const{name,target,
state}=group2;const{detail}=state;if(!detail)return[];const phases=phasesOf(planned,group2);const steps=controlPlaneSteps(
planned).filter(({from,version})=>from!==version);const isInTheWay=detail.topologyVersion!==void 0&&steps.some(({from})=>(0,
model_version.q_)(from,target)>0);const isLeftBehind=detail.joinsByKubeadm&&steps.some(({version})=>(0,model_version.q_)(
version,target)>0);return[...foreignWorkers(planned,group2),...idleImageKey(name,group2.declared.options,detail.topologyVersion!==
void 0),...isInTheWay?[holdsTopologyBack(name)]:[],...isLeftBehind?[cannotGrow(name,target)]:[],...phases.length>0?obstaclesToRoll(
planned,name,detail):[],...phases.flatMap(phase=>behindControlPlane(planned,phase,detail))]}const cannotGrow=(subject2,version)=>({
code:"group-setting",severity:"warning",subject:subject2,message:`It stays on ${version}, and kubeadm joins only machine\
s of the control plane's minor. So it can neither grow nor replace a failed machine.`,fix:"Let it follow the control pla\
ne soon."});function obstaclesToRoll(planned,name,detail){const{pausedBy,onDelete,usersHold,version,topologyVersion}=detail;
const findings=pausedFindings(pausedBy?.startsWith("Cluster")?planned.declaration.cluster:name,pausedBy);if(onDelete){const message=`\
Its strategy is ${(0,util_text.aY)("OnDelete")}, so Cluster API would replace none of its machines.`;findings.push(refusal(
name,message,`Give it the strategy ${(0,util_text.aY)("RollingUpdate")}.`))}const versions=phasesOf(planned,{name}).map(
phase=>fullVersionAt(planned.declaration,phase.version,[version]));if(usersHold&&[topologyVersion,...versions].some(other=>other!==
version)){const message=`The annotation ${usersHold} keeps it on ${version}, and Skewless leaves other people's holds al\
one.`;findings.push(refusal(name,message,`Remove the annotation, or hold the group back with its own ${(0,util_text.aY)(
"version")}.`))}return findings}function behindControlPlane(planned,phase,detail){const{declaration:declaration2,snapshot,
phases}=planned;const last=phases.slice(0,phases.indexOf(phase)).findLast(({kind})=>kind==="control-plane");const controlPlane2=last?.
version??snapshot.controlPlane.version;if((0,model_version.q_)(controlPlane2,phase.version)>0&&(detail.joinsByKubeadm||detail.
topologyVersion)){const message=`Cluster API makes no new ${phase.version} machine under a control plane on ${controlPlane2}\
, so the group cannot be rolled.`;return[refusal(phase.group,message,"Let it follow the control plane, or leave its mach\
ines as they are.")]}const inUse=[detail.version,detail.topologyVersion??controlPlaneVersionIn(planned)];return fullVersionAt(
declaration2,phase.version,inUse)?[]:[missingPatch(phase.version)]}function controlPlaneVersionIn({snapshot:{controlPlane:controlPlane2}}){
return(isObservedBy("cluster-api",controlPlane2)?controlPlane2.detail?.version:void 0)??""}var policy_rules=__webpack_require__(
69371);;const onManagement=(group2,resources2,...verbs)=>(0,policy_rules.aO)(group2,resources2,verbs,{namespace:roles.Bl,
management:true});const READ_MACHINES=[...onManagement(CORE_GROUP,["clusters"],"get"),...onManagement(CORE_GROUP,["machi\
nedeployments","machinesets","machinepools","machines"],"list"),...onManagement(CONTROL_PLANE_GROUP,["kubeadmcontrolplan\
es"],"get")];const PATCH_CONTROL_PLANE=onManagement(CONTROL_PLANE_GROUP,["kubeadmcontrolplanes"],"patch");const PATCH_DEPLOYMENTS=onManagement(
CORE_GROUP,["machinedeployments"],"patch");const templates=verb=>onManagement("infrastructure.cluster.x-k8s.io",["*"],verb);
const permissionsWith=patch=>({plan:{kubernetes:[...READ_MACHINES,...templates("get")],cloud:{}},apply:{kubernetes:[...patch,
...onManagement(CORE_GROUP,["clusters"],"patch"),...templates("create")],cloud:{}},namespaceOf:(declaration2,nodes)=>addressOf(
declaration2,nodes).namespace});;const SECONDS_PER_MACHINE=6*60;const MACHINE_CONTROL_PLANE={forceable:true,onlyWaits:false,
reversible:false,estimateSeconds:({nodes})=>SECONDS_PER_MACHINE*Math.max(1,nodes.length)};const MACHINE_GROUP={...roles.
eE,kind:"delegated",honours:{rollout:roles.M4,images:declared_image.Yo},annotationDomains:["cluster.x-k8s.io"],maxLag:1,
reversible:false,laterNodes:"Machines that join between runs get them only at the next apply, because putting them in a \
template would replace every machine.",storeMetadata:roles.KN};function serversOf(owner,asked,fallback){const running=owner.
machines.flatMap(({version:version2})=>(0,model_version.Hs)(version2)??[]);const version=(0,model_version.os)(running)??
fallback;const coming=[owner.version,asked].flatMap(each=>(0,model_version.Hs)(each)??[]);return{version,servers:(0,collections.
Am)([version,...running,...coming]).sort(model_version.q_)}}function requireNotPast(asked,step){if((0,model_version.q_)(
(0,model_version.Hs)(asked)??step,step)>0)throw new errors.HR(`Someone has already set the control plane to ${asked}.`,"\
Plan again.")}function requireImage(lookup){if(lookup&&"missing"in lookup)throw new errors.HR(lookup.missing,lookup.fix);
return lookup?.found.name}function awaitControlPlane(run,timeout,pending){const nextStep=`Clear what holds it up, or rai\
se ${(0,util_text.aY)("controlPlane.timeout")}, and run again.`;return(0,phase_context.a0)(run,{timeout,nextStep},pending)}
const groupStateOf=owner=>({nodes:nodesOfOwner(owner),size:owner.replicas,templateVersion:(0,model_version.Hs)(owner.version),
outdated:owner.machines.filter(({outdated})=>outdated).map(({node,name})=>node??name)});const isDropped=({nodeGroups},name)=>nodeGroups?.
every(listed=>listed.name!==name)??false;;const OWNED_LABEL="topology.cluster.x-k8s.io/owned";function control_plane_settingsOf(declaration2){
const{image,imageField,imageVariable}=sharedOptions(declaration2);return{...(0,declared_image.Qw)(declaration2,{image}),
imageField,imageVariable}}async function observe({declaration:declaration2,clients,nodes,apiVersion}){const handle=await openCluster(
clients.management,addressOf(declaration2,nodes));const owner=await readControlPlane(handle);const{topology}=handle.cluster.
spec;const asked=topology?.version??owner.version;const servers=serversOf(owner,asked,apiVersion);const path=(0,model_version.
V6)(servers.version,declaration2.version);const[{image,images},pools,workers]=await Promise.all([observeImages(handle,owner,
control_plane_settingsOf(declaration2),path),listOwn(handle,"machinepools"),topologyWorkers(handle)]);const changes=[];if((0,
model_version.Hs)(asked)===declaration2.version){const version=fullVersionAt(declaration2,declaration2.version,[asked])??
asked;if(version!==asked)changes.push(`the version from ${asked} to ${version}`);changes.push(...(0,declared_image.i7)(image,
images[declaration2.version]))}const detail={digest:declaration2.digest,version:asked,isTopology:topology!==void 0,pausedBy:owner.
pausedBy,images,pools:pools.map(pool=>({name:groupNameOf(pool),inTopology:isOwned(pool),usersHold:usersHoldAmong(topology?.
workers?.machinePools??[],groupNameOf(pool))})),workers:workers.map(worker=>({name:groupNameOf(worker),objectName:worker.
metadata.name,usersHold:topology&&usersHoldOn(topology,{kind:"MachineDeployment",topologyName:groupNameOf(worker)})}))};
const manager=topology?(0,owners.d)(handle.cluster.metadata):owner.manager;return{...servers,changes,nodes:nodesOfOwner(
owner),owner:manager,detail}}const isOwned=({metadata:metadata2})=>OWNED_LABEL in(metadata2.labels??{});const topologyWorkers=async handle=>handle.
cluster.spec.topology?(await listDeployments(handle)).filter(isOwned):[];async function unfinishedWorkerIn(handle,next){
const{topology}=handle.cluster.spec;if(!topology||topology.version===next)return void 0;for(const raw of await topologyWorkers(
handle)){const worker=await toDeployment(handle,raw);if([worker,...worker.machines].every(({version})=>version===topology.
version))continue;requireUnpaused(worker);return`${titleOf(worker)} to reach ${topology.version}, before the topology ca\
n move on`}return void 0}const TOO_EARLY=/(?:version cannot be changed|version update cannot happen at this time).*/s;async function requestUnlessEarly(run,handle,change){
try{await requestChange(run,handle,await readControlPlane(handle),change);return void 0}catch(error){const reason=TOO_EARLY.
exec((0,errors.bD)(error))?.[0];if(reason===void 0)throw error;return`the topology to finish its last upgrade (${inOneLine(
reason)})`}}async function upgrade(run,{timeout},{version:minor,forced}){const{declaration:declaration2,snapshot,clients}=run;
const open=()=>openCluster(clients.management,addressOf(declaration2,snapshot.nodes));const settings=control_plane_settingsOf(
declaration2);const handle=await open();const owner=await readControlPlane(handle);const asked=handle.cluster.spec.topology?.
version??owner.version;requireNotPast(asked,minor);const version=requireFullVersion(declaration2,minor,[asked]);const image=requireImage(
(await observeImages(handle,owner,settings,[minor])).images[minor]);const isForced=await forcedControlPlane(run,owner,forced);
await awaitControlPlane(run,timeout,async()=>{const now=await open();return await unfinishedWorkerIn(now,version)??requestUnlessEarly(
run,now,{version,image,settings,isForced})});await awaitControlPlane(run,timeout,async()=>{const now=await open();return pendingChange(
run,now,await readControlPlane(now),minor,{settings,isForced})});run.progress.changed(`Every Machine of ${titleOf(owner)}\
 runs ${version}.`)}const controlPlane={...MACHINE_CONTROL_PLANE,options:controlPlaneOptions,defaults:(0,roles.hM)("clus\
ter-api"),permissions:permissionsWith(PATCH_CONTROL_PLANE),init:contract_init.GN,groupProviders:["cluster-api"],upgradesBundledAddons:true,
stepNotes:()=>[`Cluster API then upgrades kube-proxy. It leaves CoreDNS as it is, until the KubeadmControlPlane gets ano\
ther ${(0,util_text.aY)("dns.imageTag")}.`],observe,check:checkControlPlane,upgrade,restore:roles.dv};;function group_settingsOf(declaration2,declared){
const shared=sharedOptions(declaration2);const{imageField=shared.imageField,imageVariable=shared.imageVariable}=declared.
options;return{...(0,declared_image.Qw)(declaration2,declared),imageField,imageVariable}}async function read(context,{name,
options:options2}){const handle=await openCluster(context.clients.management,addressOf(context.declaration,context.nodes));
const owner=await readDeployment(handle,options2.machineDeployment??name);return{handle,owner,topology:topologyOf(handle,
owner)}}const readFor=(run,{declared})=>read({...run,nodes:run.snapshot.nodes},declared);async function discover({declaration:declaration2,
clients,nodes}){const deployments=await listDeployments(await openCluster(clients.management,addressOf(declaration2,nodes)));
const names=deployments.map(groupNameOf).sort();return names.map(name=>({name,options:{machineDeployment:name}}))}async function group_observe(context,declared,versions){
const{declaration:declaration2}=context;const{handle,owner,topology}=await read(context,declared);const settings=group_settingsOf(
declaration2,declared);const{image,images}=await observeImages(handle,owner,settings,versions);const{name:objectName,version,
pausedBy,onDelete,joinsByKubeadm}=owner;const target=declared.version??declaration2.version;const changes=[];if((0,model_version.
Hs)(version)===target){const wanted=fullVersionAt(declaration2,target,[topology?.version??"",version])??version;if(wanted!==
version)changes.push(`the version from ${version} to ${wanted}`);changes.push(...(0,declared_image.s8)(image,images[target]))}
const usersHold=topology&&usersHoldOn(topology,owner);return{...groupStateOf(owner),changes,image,images,owner:topology?
(0,owners.d)(handle.cluster.metadata):owner.manager,detail:{objectName,version,topologyVersion:topology?.version,pausedBy,
usersHold,onDelete,joinsByKubeadm}}}async function hold(run,group2){const{handle,owner,topology}=await readFor(run,group2);
if(!topology||!await editTopology(handle,owner,withHold))return;run.progress.changed(`Held ${(0,util_text.aY)(group2.name)}\
 on ${owner.version}, with ${(0,util_text.aY)(DEFER)}.`)}async function request(run,step){const{handle,owner,topology}=await readFor(
run,step);const{version:minor,image}=step.phase;const version=topology?.version??requireFullVersion(run.declaration,minor,
[owner.version,controlPlaneVersionIn(run)]);if((0,model_version.Hs)(version)!==minor)throw new errors.HR(`The topology i\
s on ${version}, so it cannot give ${titleOf(owner)} ${minor}.`,"Plan again.");const usersHold=topology&&version!==owner.
version&&usersHoldOn(topology,owner);if(usersHold){const cause=`The annotation ${usersHold} keeps ${(0,util_text.aY)(step.
name)} on ${owner.version}.`;throw new errors.HR(cause,"Remove it when the group may move, and run again.")}await requestChange(
run,handle,owner,{version,image:image?.name,...changeSettingsOf(run,step)})}const changeSettingsOf=(run,step)=>({settings:group_settingsOf(
run.declaration,step.declared),isForced:forcedIn(step)});async function advance(run,step){const{handle,owner}=await readFor(
run,step);const waitingFor=pendingChange(run,handle,owner,step.phase.version,changeSettingsOf(run,step));return{nodes:nodesOfOwner(
owner),waitingFor}}async function restore(run,group2){const{handle,owner,topology}=await readFor(run,group2);if(!topology||
!isHeldByUs(topology,owner))return[];if(fullVersionAt(run.declaration,group2.target,[topology.version,owner.version])!==
owner.version){const held=`${(0,util_text.aY)(group2.name)} stays held on ${owner.version}, with ${(0,util_text.aY)(DEFER)}`;
if(!isDropped(run.declaration,group2.name))return[`${held}, until its own phase.`];return[`${held}, and is no longer und\
er ${(0,util_text.aY)("nodeGroups")}. List it again, or remove that annotation from its entry in the Cluster's topology:\
 it then follows the control plane at once, unchecked.`]}if(owner.version===topology.version)await editTopology(handle,owner,
withoutHold);return[]}const group={...MACHINE_GROUP,options:groupOptions,permissions:permissionsWith(PATCH_DEPLOYMENTS),
groupLabels:[TOPOLOGY_NAME_LABEL,DEPLOYMENT_LABEL],discover,observe:group_observe,check:checkGroup,hold,restore,request,
advance};var manifests=__webpack_require__(27440);var tree=__webpack_require__(13638);;const TOPOLOGY_VERSION=["spec","t\
opology","version"];const VERSION=["spec","version"];const versionReader={title:"Cluster API",kind:"Cluster",marker:/cluster\.x-k8s\.io/,
precedence:40,read:version_file_read};function version_file_read(documents,cluster2){const all=(0,manifests.iZ)(documents,
"cluster.x-k8s.io","Cluster");const clusters=(0,manifests.g3)(all,cluster2,manifests.Vb);const chosen=new Set(clusters);
const ofOthers=(...path)=>new Set(all.flatMap(each=>chosen.has(each)?[]:(0,tree.$6)(each,...path)??[]));const otherControlPlanes=ofOthers(
"spec","controlPlaneRef","name");const otherClusters=ofOthers("metadata","name");const controlPlanes=(0,manifests.iZ)(documents,
"controlplane.cluster.x-k8s.io").filter(each=>(0,manifests.I)(each).endsWith("ControlPlane")&&!otherControlPlanes.has((0,
manifests.Vb)(each)??""));const workers=(0,manifests.iZ)(documents,"cluster.x-k8s.io","MachineDeployment","MachinePool").
filter(each=>!otherClusters.has((0,tree.$6)(each,"spec","clusterName")??""));const[first]=[...controlPlanes,...clusters,
...workers];if(!first)return void 0;return{format:"cluster-api",versions:[...clusters.flatMap(each=>(0,tree.JW)(each,...TOPOLOGY_VERSION)),
...controlPlanes.flatMap(each=>(0,tree.JW)(each,...VERSION))],missing:missing(first),groups:workers.flatMap(each=>(0,tree.
JW)(each,"spec","template",...VERSION).map(version=>({name:(0,manifests.Vb)(each)??"",version})))}}function missing(object2){
if((0,manifests.I)(object2).endsWith("ControlPlane"))return(0,manifests.aV)(object2,"Cluster API",VERSION);const message="\
This Cluster API file has neither a control plane nor a Cluster with `spec.topology.version`. Point `version.from` at th\
e file that has.";return{message,at:object2.at}};const clusterApi={controlPlanes:{"cluster-api":controlPlane},nodeGroups:{
"cluster-api":group},addons:{},versionReader};var kubeadm=__webpack_require__(50729);var kube_nodes=__webpack_require__(
58947);var objects=__webpack_require__(74565);;const COMPONENTS=["etcd","kube-apiserver","kube-controller-manager","kube\
-scheduler"];const isComponent=({mirror,namespace,labels:labels2})=>mirror&&namespace==="kube-system"&&COMPONENTS.includes(
labels2.component??"");const isApiServer=({mirror,namespace,labels:labels2})=>mirror&&namespace==="kube-system"&&[labels2.
component,labels2["k8s-app"]].includes("kube-apiserver");function serverVersion({images}){const tags=images.filter(image=>!image.
includes("healthcheck")).map(image=>/:([^:/@]+)(@|$)/.exec(image));return tags.map(tag=>(0,model_version.Hs)(tag?.[1]?.replaceAll(
"_","+"))).find(Boolean)}function hostsOf(nodes,pods){const servers=new Map(pods.filter(isApiServer).map(pod=>[pod.node,
pod]));const components=pods.filter(isComponent);return nodes.filter(node=>node.controlPlane||servers.has(node.name)).sort(
(a,b)=>a.name<b.name?-1:1).map(node=>{const pod=servers.get(node.name);const staticPods=components.filter(each=>each.node===
node.name);return{node,pod,server:pod&&serverVersion(pod),staticPods}})}async function readHosts(kube){const[nodes,pods]=await Promise.
all([(0,kube_nodes.iR)(kube),kube.collect("/api/v1/namespaces/kube-system/pods",objects.h9)]);return hostsOf(nodes,pods.
items)}const hasStaticPods=hosts=>hosts.some(host=>host.server);const versionOn=({server,node})=>server??node.version;function serversOn(hosts,answered){
const servers=(0,collections.Am)([answered,...hosts.flatMap(host=>versionOn(host)??[])]).sort(model_version.q_);return{version:(0,
model_version.os)(servers)??answered,servers,nodes:hosts.map(({node})=>node.name)}}function lackOf(host,needsPod,version){
const{node,pod}=host;const name=(0,util_text.aY)(node.name);if(!node.ready)return`${name} to be Ready`;if(needsPod&&!pod)
return`the static pod of kube-apiserver on ${name} to appear`;if(pod&&!(0,cluster.PA)(pod))return`the API server on ${name}\
 to be Ready${pod.trouble?` (${pod.trouble})`:""}`;const running=versionOn(host);if(version===void 0||running===version)
return void 0;return`the API server on ${name} to run ${version} (it runs ${running??"an unknown version"})`}async function lackOfAnswer(kube,version){
const{gitVersion}=await kube.get("/version");return(0,model_version.Hs)(gitVersion)===version?void 0:`the API to answer \
as ${version} (it says ${(0,util_text.aY)(gitVersion)})`}var addon_health=__webpack_require__(86604);;const NAMESPACE="k\
ube-system";const bundledAmong=workloads=>workloads.filter(({namespace,name})=>namespace===NAMESPACE&&["coredns","kube-p\
roxy"].includes(name));function noteOnBundledAddons(tool,workloads){const names=bundledAmong(workloads).map(({name})=>name);
if(names.length===0)return[];return[`${tool} also upgrades ${(0,util_text.Zv)(names.sort())}, and Skewless waits for tha\
t before it drains a node.`]}async function awaitBundledAddons(run){const{clients,declaration:declaration2,snapshot}=run;
const before=bundledAmong(snapshot.workloads).filter(each=>!(0,model_allow.Ix)(declaration2.allow,(0,cluster.OL)(each),each));
if(before.length===0)return;const wait={timeout:declaration2.groupDefaults.rollout.readyTimeout,nextStep:`Find out why i\
ts pods do not start, and run again. To go on without it, allow ${(0,util_text.aY)(`cluster-unhealthy:${NAMESPACE}/NAME`)}\
.`};await(0,phase_context.a0)(run,wait,async()=>{const[workloads,nodes]=await Promise.all([(0,addon_health.ow)(clients.kube,
NAMESPACE),(0,kube_nodes.iR)(clients.kube)]);const nodesDown=nodes.filter(({ready})=>!ready).length;const unready=bundledAmong(
workloads).find(now=>{const was=before.find(({name})=>name===now.name);return was&&!isSettled(now,was,nodesDown)});return unready&&
(0,addon_health.gj)(clients.kube,unready)})}function isSettled({kind,rolledOut,replicas,readyReplicas},before,nodesDown){
if(kind==="DaemonSet"&&nodesDown>0)return readyReplicas>=replicas-nodesDown;const lackedAlready=before.rolledOut?before.
replicas-before.readyReplicas:0;return rolledOut&&readyReplicas>=replicas-lackedAlready};const APPLIED_ANNOTATION="skewl\
ess.io/applied";function desiredAt(request2,version){const{patches,revision}=request2;return{patch:patches[version],image:(0,
model_image.QR)((0,declared_image.hQ)(request2,version))?.name,revision}}const patchOn=node=>(0,model_version.ot)(node.kubeletVersion)?.
full;const recordSchema=schemas.Ikc({formatVersion:schemas.euz(1),image:schemas.YjP().optional(),revision:schemas.YjP().
optional()});function recordIn(annotation="{}"){try{const{image,revision}=recordSchema.parse(JSON.parse(annotation));return{
image,revision}}catch{return{}}}function changesFor(node,wanted){const has={patch:patchOn(node),...recordIn(node.annotations[APPLIED_ANNOTATION])};
const nouns={patch:"patch version",image:"image",revision:"revision"};return["patch","image","revision"].flatMap(key=>{const value=wanted[key];
return value===void 0||value===has[key]?[]:[`the ${nouns[key]} to ${(0,util_text.aY)(value)}`]})}async function recordApplied(kube,node,{
image,revision}){const record=image??revision?JSON.stringify({formatVersion:1,image,revision}):null;await kube.patch((0,
kube_nodes.Ie)(node),{metadata:{annotations:{[APPLIED_ANNOTATION]:record}}})};const patchToInstall=({patch,node,version})=>patch??
(node.version===version?patchOn(node):void 0);function requirePatch(job){const patch=patchToInstall(job);if(patch!==void 0)
return patch;const{message,fix}=missingPatch(job.version);throw new errors.HR(`${(0,util_text.aY)(job.node.name)} cannot\
 be upgraded. ${message}`,fix)}function missingPatches({declaration:declaration2,snapshot},phases,names){const nodes=snapshot.
nodes.filter(({name})=>names.includes(name));return phases.filter(({version})=>!declaration2.patches[version]&&nodes.some(
node=>node.version!==version)).map(({version})=>missingPatch(version))}const begunKey=node=>`in-place/${node}`;const begunCheckpoint=(run,node)=>run.
checkpoint(begunKey(node),schemas.euz(true));const isBegun=(journal,node)=>(0,model_journal.gX)(journal,begunKey(node),schemas.
euz(true))??false;async function changeHost(run,job,readyTimeout,change){const{kube}=run.clients;const{name}=job.node;const expected=job.
patch??job.version;await begunCheckpoint(run,name).set(true);await change();const nextStep=`Check that the upgrade resta\
rts the kubelet on ${expected}, and run again.`;await(0,phase_context.a0)(run,{timeout:readyTimeout,nextStep},async()=>{
const raw=await kube.find((0,kube_nodes.Ie)(name));if(!raw)return`${(0,util_text.aY)(name)} to join the cluster again`;const node=(0,
objects.ye)(raw);if((job.patch?patchOn(node):node.version)!==expected)return`the kubelet of ${(0,util_text.aY)(name)} to\
 run ${expected} (it reports ${(0,util_text.aY)(node.kubeletVersion)})`;return node.ready?void 0:`${(0,util_text.aY)(name)}\
 to be Ready`});await recordApplied(kube,name,job)}var plan=__webpack_require__(82948);;const QUIET={least:20,unconfirmed:90,
most:120};const LONGEST_LEFTOVER=5*60;const NEXT_STEP="Look at that host and its kubelet log, and run again.";const uidsOf=hosts=>hosts.
flatMap(({staticPods})=>staticPods.map(({uid})=>uid));class HostWaits{run;hosts;readyTimeout;constructor(run,hosts){this.
run=run;this.hosts=hosts;this.readyTimeout=run.declaration.groupDefaults.rollout.readyTimeout}areUp(awaited,version){const wait={
timeout:this.readyTimeout,nextStep:NEXT_STEP};return(0,phase_context.a0)(this.run,wait,async()=>(await this.look(awaited,
version)).lack)}othersAreUp(host){return this.areUp(this.hosts.filter(other=>other!==host))}hasRestarted(host,outdated,restartedAt){
return this.stayUp([host],this.readyTimeout,(uids,upAt)=>{const away=this.hosts.length<3?(upAt-restartedAt)/1e3:0;const least=uids.
some(uid=>outdated.includes(uid))?QUIET.unconfirmed:QUIET.least;return Math.min(QUIET.most,Math.max(least,2*away))})}async haveCalmedDown(begun){
try{await this.stayUp(begun,Math.min(this.readyTimeout,LONGEST_LEFTOVER),()=>QUIET.least)}catch(error){if(this.run.signal.
aborted||!(error instanceof errors.HR))throw error;this.run.progress.log(`${error.message} Going on, as its command may \
mend that.`)}}async stayUp(awaited,timeout,secondsFor){if(uidsOf(awaited).length===0)return;const{clock}=this.run;const names=(0,
util_text.Zv)(awaited.map(({node})=>node.name));let quiet;let lookedAt=clock.now();await(0,phase_context.a0)(this.run,{timeout:timeout+
QUIET.most,nextStep:NEXT_STEP},async()=>{const slept=clock.now()-lookedAt;const{lack,uids}=await this.look(awaited);lookedAt=
clock.now();if(lack){quiet=void 0;return lack}if(quiet?.pods===uids.join())quiet.milliseconds+=slept;else quiet={pods:uids.
join(),since:lookedAt,milliseconds:0};const seconds=secondsFor(uids,quiet.since);return quiet.milliseconds<seconds*1e3?`\
the static pods on ${names} to stay Ready for ${(0,util_text.p0)(seconds)}`:void 0})}async look(awaited,version){const all=await readHosts(
this.run.clients.kube);const pairs=awaited.map(before=>({before,now:all.find(({node})=>node.name===before.node.name)}));
const lacks=pairs.map(({before,now})=>now?lackOf(now,hasStaticPods(this.hosts),version)??lackOfStaticPods(now,before):`${(0,
util_text.aY)(before.node.name)} to join the cluster again`);return{lack:lacks.find(Boolean),uids:uidsOf(pairs.flatMap(({
now})=>now??[]))}}}function lackOfStaticPods(now,before){const lacking=[...before.staticPods,...now.staticPods].map(({name})=>({
name,pod:now.staticPods.find(pod=>pod.name===name)})).find(({pod})=>!pod||!(0,cluster.PA)(pod));return lacking&&`${(0,util_text.
aY)(lacking.name)} to be Ready${lacking.pod?.trouble?` (${lacking.pod.trouble})`:""}`};const CONTROL_PLANE_PERMISSIONS={
plan:{kubernetes:[],cloud:{}},apply:{kubernetes:[...policy_rules.m0,...policy_rules.Jg],cloud:{}}};;const SECONDS_PER_HOST=5*
60;const IN_PLACE_CONTROL_PLANE={permissions:CONTROL_PLANE_PERMISSIONS,inPlace:true,forceable:true,onlyWaits:false,reversible:false,
estimateSeconds:({nodes})=>Math.max(1,nodes.length)*SECONDS_PER_HOST,restore:roles.dv};function observeHosts({declaration:declaration2,
nodes,pods,apiVersion,journal},{options:{revision}}){const hosts=hostsOf(nodes,pods);const state=serversOn(hosts,apiVersion);
const isSettled2=state.version===declaration2.version&&!journal?.rollout?.open.includes((0,plan.KN)(state.version));const changes=hosts.
flatMap(({node})=>isSettled2&&node.version!==state.version?[`the kubelets to ${state.version}`]:changesFor(node,{revision,
patch:isSettled2?declaration2.patches[state.version]:void 0}));return{...state,changes:(0,collections.Am)(changes).sort()}}
function checkHosts(planned){const{snapshot}=planned;const hosts=hostsOf(snapshot.nodes,snapshot.pods);const subject2="c\
ontrol-plane";if(controlPlaneSteps(planned).length===0||hasStaticPods(hosts))return[];if(hosts.length===0){const message2="\
No node has the label `node-role.kubernetes.io/control-plane`, so its hosts are not known.";const fix2="Label them. If t\
hey are not nodes, upgrade them another way, with `provider: external`.";return[refusal(subject2,message2,fix2)]}const message="\
No static pod shows what each API server runs. Each host's kubelet version, and then the API's own answer, are taken as \
the evidence.";const fix="Have the upgrade restart the API server before the kubelet, and fail when it does not come bac\
k.";return[{code:"not-checked",severity:"warning",subject:subject2,message,fix}]}async function upgradeHosts(run,declared,phase,{
hosts,hostTimeout,upgradeApiServer,upgradeHost,awaitsRestarts}){const{version}=phase;const{readyTimeout}=run.declaration.
groupDefaults.rollout;const wanted={patch:run.declaration.patches[version],revision:declared.options.revision};const deadline=run.
clock.now()+declared.timeout*1e3;const needsPods=hasStaticPods(hosts);const jobFor=({node})=>{const timeout=Math.min(hostTimeout,
(deadline-run.clock.now())/1e3);if(timeout>0)return{...wanted,node,version,first:node===hosts[0]?.node,timeout};const cause=`\
The control plane took more than ${(0,util_text.p0)(declared.timeout)}, and ${(0,util_text.aY)(node.name)} is yet to go.`;
throw new errors.HR(cause,"Run again to carry on, or raise `controlPlane.timeout`.")};const waits=new HostWaits(run,hosts);
const serverRecord=name=>run.checkpoint(`${needsPods?"in-place":"roll"}/api-server/${name}`,schemas.YjP());const goal=JSON.
stringify({version,...wanted});const finished=run.checkpoint(`roll/${phase.id}/hosts`,phase_context.Xk);const isBegun2=({
node})=>begunCheckpoint(run,node.name).get()!==void 0;const isDue=host=>isBegun2(host)||isBehind(host,version,wanted)||phase.
forced&&!finished.get()?.includes(host.node.name);const due=hosts.filter(isDue);await waits.haveCalmedDown(hosts.filter(
isBegun2));for(const host of due){const{name}=host.node;if(!upgradeApiServer||serverRecord(name).get()===goal)continue;await waits.
othersAreUp(host);await begunCheckpoint(run,name).set(true);run.progress.waiting(`the API server on ${(0,util_text.aY)(name)}\
 to be upgraded`);await upgradeApiServer(jobFor(host));if(needsPods)await waits.areUp([host],version);await serverRecord(
name).set(goal);run.progress.changed(`Upgraded the API server on ${(0,util_text.aY)(name)} to ${wanted.patch??version}.`)}
for(const host of due){const{name,cordoned}=host.node;const outdatedPods=run.checkpoint(`in-place/static-pods/${name}`,phase_context.
Xk);if(!cordoned)await awaitBundledAddons(run);await waits.othersAreUp(host);const job=jobFor(host);await run.upgradeInPlace(
name,async()=>{const present=(await readHosts(run.clients.kube)).filter(({node})=>node.name===name);if(present.some(({node})=>node.
version!==version))await outdatedPods.set(uidsOf(present));let restartedAt=0;await changeHost(run,job,readyTimeout,async()=>{
await upgradeHost(job);restartedAt=run.clock.now()});if(!awaitsRestarts)await waits.hasRestarted(host,outdatedPods.get()??
[],restartedAt);await waits.areUp([host],version)});await finished.set([...finished.get()??[],name]);await outdatedPods.
clear();await serverRecord(name).clear();await begunCheckpoint(run,name).clear()}await waits.areUp(hosts,version);await awaitBundledAddons(
run);const nextStep="Look for an API server that runs on no control-plane node, upgrade it, and run again.";await(0,phase_context.
a0)(run,{timeout:readyTimeout,nextStep},()=>lackOfAnswer(run.clients.kube,version));run.progress.changed(`Every API serv\
er runs ${version}.`)}function isBehind({node,server},version,wanted){return(server??version)!==version||node.version!==
version||changesFor(node,wanted).length>0};const SCRIPT_URL=finding.aq.replace(/docs$/,"examples/kubeadm/upgrade.sh");const MACHINE_ANNOTATION="\
cluster.x-k8s.io/machine";const KUBEADM={config:`# kubeadm built this cluster. Its hosts are upgraded in place, by a scr\
ipt that needs the
# full version: to upgrade, write one such as 1.34.3 above. ${finding.aq}/providers/command.md
controlPlane:
  provider: command
  apiServerCommand: [./upgrade.sh, api-server, '{node}', '{patch}']
  command: [./upgrade.sh, kubelet, '{node}', '{patch}']`,note:`kubeadm built this cluster, so its provider is \`command\`.\
 Before the first upgrade, put \`upgrade.sh\` beside the config, and make it executable. ${SCRIPT_URL} is one for Debian\
 and Ubuntu.`};const init_init={...contract_init.GN,notes:["To apply, the runner needs whatever your commands use, such \
as SSH access to the hosts."],recognize:(nodes,pods)=>(0,kubeadm.b)(pods)&&!nodes.some(({annotations})=>MACHINE_ANNOTATION in
annotations)?KUBEADM:void 0};;const FACTS=["cluster","group","role","first","node","address","version","patch","image","\
revision"];const PLACEHOLDER=/(?<!\$)\{(\w+)\}/g;const ONE_WORD=/^[\w@:=./,+{}-]*$/;const isFact=name=>FACTS.some(fact=>fact===
name);const placeholdersIn=argument=>[...argument.matchAll(PLACEHOLDER)].map(([,name=""])=>name);const mentions=(argv,fact)=>(argv??
[]).some(argument=>placeholdersIn(argument).includes(fact));const filled=(argv,facts)=>argv.map(argument=>argument.replace(
PLACEHOLDER,(text,name)=>isFact(name)?facts[name]:text));function faultIn(argument,isProgram){const names=placeholdersIn(
argument);const fact=names.find(isFact);if(fact&&isProgram)return`The program itself cannot depend on ${(0,util_text.aY)(
`{${fact}}`)}. Pass it as an argument.`;if(ONE_WORD.test(argument)){const unknown2=names.find(name=>!isFact(name));return unknown2&&
`There is no ${(0,util_text.aY)(`{${unknown2}}`)}. There are ${(0,util_text.Zv)([...FACTS],Infinity)}.`}const variable=`\
"$SKEWLESS_${fact?.toUpperCase()??""}"`;return fact&&`${(0,util_text.aY)(`{${fact}}`)} must not be part of a script. Mak\
e it an argument, or read ${(0,util_text.aY)(variable)}.`}const commandField=fields.jf.superRefine((argv,context)=>{for(const[
at,argument]of argv.entries()){const message=faultIn(argument,at===0);if(message)context.addIssue({code:"custom",path:[at],
message})}});const HOST_KEYS={revision:fields.yD.optional().describe("Any text. When it changes, every host is upgraded \
again."),hostTimeout:fields._8.optional().describe("The longest that one run on one host may take. Default: 1h.")};const DEFAULT_HOST_TIMEOUT=60*
60;const options_controlPlaneOptions=schemas.Ikc({command:commandField.describe("Upgrades one drained host. Arguments ma\
y hold {node}, {version}, {patch} and more."),apiServerCommand:commandField.optional().describe("Upgrades one host's API\
 server. It runs on every host before `command` does."),...HOST_KEYS});const options_groupOptions=schemas.Ikc({command:commandField.
optional().describe("Upgrades one drained host. Default: the control plane's `command`."),...HOST_KEYS});var external_node_net_=__webpack_require__(
77030);var external_node_path_=__webpack_require__(76760);;async function runCommand(run,argv,job){const{declaration:declaration2,
clients,signal,progress}=run;const{name}=job.node;const facts={cluster:declaration2.cluster,group:job.group??"",role:job.
group===void 0?"control-plane":"worker",first:String(job.first),node:name,address:await ipAddressOf(run,name,mentions(argv,
"address")),version:job.version,patch:mentions(argv,"patch")?requirePatch(job):patchToInstall(job)??"",image:job.image??
"",revision:job.revision??""};const env=Object.fromEntries(Object.entries(facts).map(([key,value])=>[`SKEWLESS_${key.toUpperCase()}`,
value]));const onLine=line=>{progress.log(`${name}: ${line}`)};const{status}=await clients.programs.run({argv:filled(argv,
facts),cwd:(0,external_node_path_.dirname)(declaration2.file),env,timeout:job.timeout,signal,onLine}).catch(namingHost(name));
if(status===0)return;throw new errors.HR(`${(0,util_text.aY)(argv[0]??"")} exited with ${status} on ${(0,util_text.aY)(name)}\
.`,"See its output in the log. The next run begins that host again.")}function namingHost(name){return error=>{const isPlain=error instanceof
errors.HR&&error.constructor===errors.HR;throw isPlain?new errors.HR(`On ${(0,util_text.aY)(name)}: ${error.message}`,error.
nextStep):error}}async function ipAddressOf({clients},name,isNeeded){const{status}=await clients.kube.get((0,kube_nodes.
Ie)(name));const found=status?.addresses?.find(({type,address})=>type==="InternalIP"&&(0,external_node_net_.isIP)(address));
if(found??!isNeeded)return found?.address??"";throw new errors.HR(`${(0,util_text.aY)(name)} reports no internal IP addr\
ess for \`{address}\`.`,"Use `{node}` instead.")};const noteOnEtcd=pods=>pods.filter(cluster.bF).length>1?["Your command\
 should restart a host's API server before kubeadm restarts its etcd, as the example does. Otherwise the nodes that use \
that server can go NotReady."]:[];const control_plane_controlPlane={...IN_PLACE_CONTROL_PLANE,init:init_init,options:options_controlPlaneOptions,
defaults:{...(0,roles.hM)("command"),formats:[]},groupProviders:["command"],upgradesBundledAddons:false,stepNotes:({pods,
workloads})=>(0,kubeadm.b)(pods)?[...noteOnBundledAddons("kubeadm",workloads),...noteOnEtcd(pods)]:[],observe:(context,declared)=>Promise.
resolve(observeHosts(context,declared)),check(planned,{nodes},{options:{command:command2,apiServerCommand}}){const needsPatch=mentions(
command2,"patch")||mentions(apiServerCommand,"patch");return[...checkHosts(planned),...needsPatch?missingPatches(planned,
controlPlaneSteps(planned),nodes):[],...apiServerCommand?[]:kubeletsRunAhead(planned,nodes)]},async upgrade(run,declared,phase){
const{command:command2,apiServerCommand,hostTimeout=DEFAULT_HOST_TIMEOUT}=declared.options;await upgradeHosts(run,declared,
phase,{hosts:await readHosts(run.clients.kube),hostTimeout,upgradeApiServer:apiServerCommand&&(job=>runCommand(run,apiServerCommand,
job)),upgradeHost:job=>runCommand(run,command2,job)})}};function kubeletsRunAhead(planned,hosts){if(hosts.length<2||controlPlaneSteps(
planned).every(({from,version})=>from===version))return[];return[{code:"kubelet-newer",severity:"warning",subject:"contr\
ol-plane",message:`One command moves both the API server and the kubelet of each of ${(0,util_text.U9)(hosts.length,"hos\
t")}, so the first host's kubelet is newer than the other API servers until they have moved.`,fix:"Move the API servers \
in `apiServerCommand`, and the kubelets in `command`. Nothing is needed if each of these kubelets talks to the API serve\
r on its own host."}]}var selectors=__webpack_require__(3441);var node_kinds=__webpack_require__(99114);;const NEED_NEW_MACHINES=[
"strategy","maxSurge","drainAhead","soak","onFailure"];const IN_PLACE_SETTINGS=roles.uf.filter(key=>!NEED_NEW_MACHINES.includes(
key));const IN_PLACE_GROUP={...roles.eE,kind:"driven",inPlace:true,permissions:roles.r$,maxLag:1,groupLabels:[],reversible:false,
laterNodes:"Hosts that join later get them from the next apply, not when they join.",discover:discoverWorkers,observe:observeWorkers,
retarget:roles.KN,hold:roles.KN,storeMetadata:roles.KN,restore:roles.dv};function inheritedOptions({controlPlane:controlPlane2},{
provider:provider2,options:options2}){const shared=isDeclaredWith(provider2,controlPlane2)?controlPlane2.options:void 0;
return{...shared,...options2,revision:options2.revision}}function discoverWorkers({declaration:declaration2,nodes}){const{
revision}=schemas.Ikc({revision:schemas.YjP().optional()}).parse(declaration2.controlPlane.options);return Promise.resolve(
nodes.some(node_kinds.I)?[{name:"workers",options:{revision}}]:[])}const membersOf=({selector},nodes)=>nodes.filter(node=>selector?
!node.controlPlane&&(0,selectors.ko)(selector,node.labels):(0,node_kinds.I)(node));const hostRequestOf=(declaration2,declared)=>({
...(0,declared_image.Qw)(declaration2,declared),...declared.provider!=="command"&&{image:void 0},revision:declared.options.
revision});const lacksOf=(node,request2)=>node.version?changesFor(node,desiredAt(request2,node.version)):[];function observeWorkers({
declaration:declaration2,nodes,journal},declared,versions){const members=membersOf(declared,nodes);const request2=hostRequestOf(
declaration2,declared);const target=declared.version??declaration2.version;const{patch,...beyondVersion}=desiredAt(request2,
target);const lacks=members.map(node=>changesFor(node,{...beyondVersion,patch:node.version===target?patch:void 0}));const outdated=members.
filter(node=>lacksOf(node,request2).length>0||isBegun(journal,node.name));return Promise.resolve({nodes:members.map(node=>node.
name),size:members.length,outdated:outdated.map(node=>node.name),changes:lacks[0]?.filter(change=>lacks.every(others=>others.
includes(change)))??[],images:(0,declared_image.CD)(versions,version=>(0,declared_image.hQ)(request2,version))})}function checkMembers(planned,group2){
const{name:subject2,state,declared}=group2;if(state.nodes.length===0&&declared.selector){const message="Its `selector` m\
atches no worker, so nothing is upgraded for it.";return[{code:"unmanaged-nodes",severity:"warning",subject:subject2,message,
fix:"Check it against the nodes' labels."}]}const own=new Set(state.nodes);return planned.groups.flatMap(other=>{const shared=other.
name===subject2?[]:other.state.nodes.filter(name=>own.has(name));if(shared.length===0)return[];const message=`It shares ${(0,
util_text.Zv)(shared)} with the group ${(0,util_text.aY)(other.name)}.`;const fix="Give it a `selector` that matches its\
 own hosts only.";return[refusal(subject2,message,fix)]})}function inPlacePool(run,{name:group2,declared},timeout,upgradeHost){
const request2=hostRequestOf(run.declaration,declared);return{kind:"in-place",async view(){const live=await(0,kube_nodes.
iR)(run.clients.kube);const machines=membersOf(declared,live).map(node=>({id:node.name,node:{name:node.name},zone:node.zone,
outdated:lacksOf(node,request2).length>0||begunCheckpoint(run,node.name).get()!==void 0}));return{machines,desired:machines.
length,surge:0,canTargetZone:false,zonesUnbalanced:false}},async upgrade(node,version){const job={...desiredAt(request2,
version),node,version,group:group2,first:false,timeout};await changeHost(run,job,declared.rollout.readyTimeout,()=>upgradeHost(
job));await begunCheckpoint(run,node.name).clear()}}};const NO_COMMAND={message:"It has no `command`, and the control pl\
ane has none to lend it.",fix:"Give the group a `command` that upgrades one host."};const group_group={...IN_PLACE_GROUP,
options:options_groupOptions,honours:{rollout:IN_PLACE_SETTINGS,images:["follow","ids","url"]},check(planned,group2){const{
command:command2}=inheritedOptions(planned.declaration,group2.declared);if(!command2)return[refusal(group2.name,NO_COMMAND.
message,NO_COMMAND.fix)];return[...checkMembers(planned,group2),...mentions(command2,"patch")?missingPatches(planned,phasesOf(
planned,group2),group2.state.nodes):[]]},machinePool(run,group2){const{command:command2,hostTimeout=DEFAULT_HOST_TIMEOUT}=inheritedOptions(
run.declaration,group2.declared);if(!command2)throw new errors.HR(NO_COMMAND.message,NO_COMMAND.fix);return Promise.resolve(
inPlacePool(run,group2,hostTimeout,job=>runCommand(run,command2,job)))}};;const kubeadm_VERSION=["kubernetesVersion"];const kubeadmReader={
title:"kubeadm",kind:"ClusterConfiguration",marker:null,precedence:50,read:kubeadm_read};function kubeadm_read(documents,cluster2){
const all=(0,manifests.iZ)(documents,"kubeadm.k8s.io","ClusterConfiguration");const configurations=(0,manifests.g3)(all,
cluster2,each=>(0,tree.$6)(each,"clusterName"));const upgrades=(0,manifests.iZ)(documents,"kubeadm.k8s.io","UpgradeConfi\
guration");const[first]=[...configurations,...(0,manifests.iZ)(documents,"kubeadm.k8s.io")];if(!first)return void 0;return{
format:"kubeadm",versions:[...configurations.flatMap(each=>(0,tree.JW)(each,...kubeadm_VERSION)),...upgrades.flatMap(each=>(0,
tree.JW)(each,"apply",...kubeadm_VERSION))],missing:(0,manifests.aV)(first,"kubeadm",kubeadm_VERSION)}};const command={controlPlanes:{
command:control_plane_controlPlane},nodeGroups:{command:group_group},addons:{},versionReader:kubeadmReader};var installed=__webpack_require__(
5194);var addons_version=__webpack_require__(98260);var addon=__webpack_require__(71637);var addon_checks=__webpack_require__(
3571);;function checkAddon({addon:addon2,detail,moves,snapshot}){const{name,workload,unfinished}=addon2;if(!detail)return workload?
[(0,addon_checks.Ak)(snapshot)?selfManaged(name):offersUnread(name)]:[];if(moves.length===0)return[];return[...ownedElsewhere(
name,detail),...unfinished?[]:degraded(name,detail)]}const selfManaged=name=>(0,addon_checks.aG)(`${(0,util_text.aY)(name)}\
 is declared with \`provider: eks\`, but EKS does not manage it.`,"Make it a managed add-on with `aws eks create-addon`,\
 or use `provider: helm` or `provider: external`.");const offersUnread=name=>(0,addon_checks.lb)(`EKS was not asked whic\
h versions of ${(0,util_text.aY)(name)} it offers, so its steps may differ.`);function ownedElsewhere(name,{owner}){if(!owner)
return[];return[{code:"owned-elsewhere",severity:"warning",message:`${owner} manages ${(0,util_text.aY)(name)}, and may \
put its version back.`,fix:`Change its version in ${owner} and ${addon_checks.GI}, or leave the version out of ${owner}.`}]}
function degraded(name,{status,issues}){if(["ACTIVE","UPDATING"].includes(status))return[];return[{code:"cluster-unhealt\
hy",severity:"warning",message:`EKS reports ${(0,util_text.aY)(name)} as ${(0,util_text.aY)(status)}, and its update wai\
ts for it to be healthy.`,fix:"Mend what EKS reports first, unless the update is the cure.",evidence:issues}]}var model_addon=__webpack_require__(
43685);var concurrency=__webpack_require__(90825);;async function startedBy(request2,{what,nextStep="Clear the cause, an\
d run again."}){try{return(await request2).update?.id}catch(error){if((0,aws_client.m_)(error,"ResourceInUseException"))
return void 0;if(!(0,aws_client.m_)(error,"InvalidParameterException","InvalidRequestException","InvalidStateException"))
throw error;throw new errors.HR(`EKS refuses to ${what}: ${(0,errors.bD)(error)}`,nextStep)}}async function readUpdate(aws,scope,updateId){
const eks2=await aws.eks();try{return(await eks2.describeUpdate({...scope,updateId})).update??{}}catch(error){if((0,aws_client.
m_)(error,"ResourceNotFoundException"))return{id:updateId,status:"InProgress"};throw error}}async function readUpdates(aws,scope){
const eks2=await aws.eks();const ids2=await(0,aws_client.S4)(async nextToken=>{const page=await eks2.listUpdates({...scope,
nextToken});return[page.updateIds,page.nextToken]});const read2=await(0,concurrency.HN)(ids2,5,updateId=>eks2.describeUpdate(
{...scope,updateId}));return read2.flatMap(({update:update2})=>update2??[])}async function runningUpdate(aws,scope){return(await readUpdates(
aws,scope)).find(({status})=>status==="InProgress")}const versionIn=({params})=>(0,model_version.Hs)(params?.find(({type})=>type===
"Version")?.value);const movesTo=update2=>update2?.type?.startsWith("Version")?versionIn(update2):void 0;function errorsOf({
errors:errors2=[]}){const told=errors2.map(({errorCode="Error",errorMessage="",resourceIds=[]})=>[`${errorCode}: ${errorMessage}`,
resourceIds.length>0?`(${resourceIds.map(util_text.aY).join(", ")})`:[]].flat().join(" "));return told.join("; ")||"EKS \
gives no reason."}const issuesOf=({health})=>(health?.issues??[]).map(issue=>[issue.code,issue.message].filter(Boolean).
join(": "));;const addonDetailSchema=schemas.Ikc({status:schemas.YjP(),issues:schemas.YOg(schemas.YjP()),owner:schemas.YjP().
optional(),offers:model_addon.r5});async function observeManagedAddons(context){const{declaration:declaration2,clients,apiVersion,
platform}=context;const{cluster:cluster2,version,controlPlane:controlPlane2,addons=[],versionSource}=declaration2;const essential=addons.
some(({provider:provider2})=>provider2==="eks");const isAsked=essential||controlPlane2.provider==="eks"||versionSource.format===
"terraform";if(platform.name!=="eks"||!isAsked)return[];const path=(0,model_version.V6)((0,model_version["in"])(apiVersion,
-1),(0,model_version.AE)(apiVersion,version));const fix="Allow `eks:ListAddons`, `eks:DescribeAddon` and `eks:DescribeAd\
donVersions`.";const read2=()=>readManagedAddons((0,session.J)(clients),cluster2,path);return await context.attempt({what:(0,
addon_checks.mS)("EKS"),fix,essential},read2)??[]}async function readManagedAddons(aws,clusterName,path){const eks2=await aws.
eks();const names=await(0,aws_client.S4)(async nextToken=>{const page=await eks2.listAddons({clusterName,nextToken});return[
page.addons,page.nextToken]});return(0,concurrency.HN)(names.sort(),4,async name=>{const[addon2,offers]=await Promise.all(
[describeAddon(aws,clusterName,name),readOffers(aws,name,path)]);const owner=isInStack(addon2.tags??{})?"CloudFormation":
void 0;return{name,version:(0,addons_version.lF)(addon2.addonVersion)?addon2.addonVersion:void 0,namespace:addon2.namespaceConfig?.
namespace,detail:{status:addon2.status??"ACTIVE",issues:issuesOf(addon2),owner,offers}}})}async function describeAddon(aws,clusterName,addonName){
return(await(await aws.eks()).describeAddon({clusterName,addonName})).addon??{}}async function readOffers(aws,addonName,path){
const eks2=await aws.eks();const offers={};for(const kubernetesVersion of path){const addons=await(0,aws_client.S4)(async nextToken=>{
const page=await eks2.describeAddonVersions({addonName,kubernetesVersion,nextToken});return[page.addons,page.nextToken]});
for(const{addonVersion,compatibilities}of addons.flatMap(({addonVersions})=>addonVersions??[])){const compatibility=compatibilities?.
find(({clusterVersion})=>clusterVersion===kubernetesVersion);if(!compatibility||!(0,addons_version.lF)(addonVersion))continue;
const offer=offers[kubernetesVersion]??={versions:[]};offer.versions.push(addonVersion);if(compatibility.defaultVersion)
offer.default=addonVersion}}return offers}async function readManagedHealth(run,move){const{name}=move.step;const addon2=await describeAddon(
(0,session.J)(run.clients),run.declaration.cluster,name);const version=addon2.addonVersion;if(addon2.status==="ACTIVE")return{
version,waitingFor:(await(0,addon_health.L8)(run,move)).waitingFor};return{version,waitingFor:`EKS to report ${(0,util_text.
aY)(name)} as active (${[addon2.status,...issuesOf(addon2)].join("; ")})`}}var init_cluster=__webpack_require__(16253);var options=__webpack_require__(
62474);;const controlPlaneInit={...contract_init.GN,discoveredAddons:["eks"],async findManagedCluster({declaration:declaration2},state){
const{cluster:cluster2}=declaration2;const found=await(0,init_cluster.K)(cluster2,(0,options.du)(declaration2).region).catch(
()=>void 0);if(!found||state?.detail?.isReached!==false)return found;throw new errors.dz(`The kubeconfig points at anoth\
er cluster than the EKS cluster ${(0,util_text.aY)(cluster2)}. Name the right one with \`--context\`, or run ${(0,util_text.
aY)(`aws eks update-kubeconfig --name ${cluster2}`)}.`)}};const addonInit={...contract_init.AF,async resources({declaration:declaration2,
clients},{name,managed}){const role=managed&&(await describeAddon((0,session.J)(clients),declaration2.cluster,name)).serviceAccountRoleArn;
return(0,resources.d)({addons:[name],roles:role?[role]:[]})}};;const EKS_READS=["eks:DescribeCluster","eks:DescribeClust\
erVersions","eks:DescribeUpdate","eks:ListUpdates","ec2:DescribeSubnets"];const permissions_CONTROL_PLANE_PERMISSIONS={plan:{
kubernetes:[],cloud:{aws:EKS_READS}},apply:{kubernetes:[],cloud:{aws:["eks:UpdateClusterVersion"]}}};const ADDON_ACTIONS=[
"eks:ListAddons","eks:DescribeAddon","eks:DescribeAddonVersions"];const ADDON_PERMISSIONS={plan:{kubernetes:[],cloud:{aws:ADDON_ACTIONS}},
apply:{kubernetes:[],cloud:{aws:["eks:UpdateAddon","eks:ListUpdates","eks:DescribeUpdate","iam:PassRole"]}}};;const addon_options=addon.
pe.extend({overwrite:fields.tS.optional().describe("Let EKS undo the changes that were made to the add-on inside the clu\
ster.")});const eksAddon={...addon.sb,options:addon_options,permissions:ADDON_PERMISSIONS,init:addonInit,estimateSeconds:120,
service:{title:"EKS",detail:addonDetailSchema,offersOf:({offers})=>offers,providerOfDiscovered:({versionSource})=>versionSource.
format==="terraform"?"external":"eks",readHealth:readManagedHealth},suits({managed,workload}){if(managed)return managed.
provider==="eks";return!(0,installed.y6)(workload)&&(workload?.images??[]).some(image=>image.includes("-eksbuild."))},observe:observeManagedAddons,
check:checkAddon,async move(run,move){const{name,to}=move.step;const wait={timeout:move.declared.timeout,nextStep:`See ${(0,
util_text.aY)(name)} in the EKS console, then run again.`};const scope={name:run.declaration.cluster,addonName:name};let updateId;
await(0,phase_context.a0)(run,wait,async()=>{const update2=updateId?await readUpdate((0,session.J)(run.clients),scope,updateId):
await beginUpdate(run,move);if(update2==="busy")return`EKS to finish another update before that of ${(0,util_text.aY)(name)}`;
updateId=update2?.id;if(update2?.status==="InProgress")return`the EKS update ${(0,util_text.aY)(updateId??"")} of ${(0,util_text.
aY)(name)} to ${to}`;if(update2&&update2.status!=="Successful")throw addonFailure(update2,move);return void 0});await(0,
phase_context.a0)(run,wait,async()=>{const{version="",waitingFor}=await readManagedHealth(run,move);return(0,addons_version.
Zy)(version,to)<0?`EKS to report ${(0,util_text.aY)(name)} at ${to}`:waitingFor})}};async function beginUpdate(run,{step,
declared}){const aws=(0,session.J)(run.clients);const{name:addonName,to:addonVersion}=step;const clusterName=run.declaration.
cluster;const running=await runningUpdate(aws,{name:clusterName,addonName});if(running)return running.params?.some(({value})=>value===
addonVersion)?running:"busy";const addon2=await describeAddon(aws,clusterName,addonName);const ahead=(0,addons_version.Zy)(
addon2.addonVersion??"",addonVersion);if(ahead>0||ahead===0&&addon2.status!=="UPDATE_FAILED")return void 0;const eks2=await aws.
eks();const request2=eks2.updateAddon({clusterName,addonName,addonVersion,resolveConflicts:declared.options.overwrite?"O\
VERWRITE":"PRESERVE",configurationValues:addon2.configurationValues,serviceAccountRoleArn:addon2.serviceAccountRoleArn,clientRequestToken:(0,
external_node_crypto_.randomUUID)()});const what=`update ${(0,util_text.aY)(addonName)} to ${addonVersion}`;const id2=await startedBy(
request2,{what,nextStep:"Correct the add-on’s version or its configuration, then run again."});if(!id2)return"busy";run.
progress.changed(`Asked EKS to ${what}.`);return{id:id2,status:"InProgress"}}function addonFailure(update2,{step}){return new errors.
HR(`EKS could not update ${(0,util_text.aY)(step.name)} to ${step.to} (update ${(0,util_text.aY)(update2.id??"")}). ${errorsOf(
update2)}`,update2.errors?.some(({errorCode})=>errorCode==="ConfigurationConflict")?"Move your changes into the add-on’s\
 configuration values, or give them up with `overwrite: true`.":"Mend what EKS reports, then run again.")}var connection=__webpack_require__(
16294);var evidence=__webpack_require__(47807);var model_subnets=__webpack_require__(83649);;const TAKEN_BY_AN_UPDATE=5;
function lackOfAddresses(planned){const{controlPlane:controlPlane2,journal}=planned.snapshot;const{subnets=[],servers}=controlPlane2;
const starts=controlPlaneSteps(planned).some(({version})=>!servers.includes(version));if(!starts||!subnets.length||subnets.
some(subnet=>subnet.freeAddresses>=TAKEN_BY_AN_UPDATE))return[];const hopeless=(0,model_subnets.wB)(subnets)<TAKEN_BY_AN_UPDATE;
return[{code:"subnet-addresses",severity:hopeless&&servers.length===1&&!journal?.rollout?"blocker":"warning",subject:"co\
ntrol-plane",message:`An update needs up to ${(0,model_subnets.XD)(TAKEN_BY_AN_UPDATE)}, and the cluster's subnets have ${(0,
model_subnets.wB)(subnets)} between them.`,fix:"Free some addresses, or give the cluster larger subnets in the same zone\
s.",evidence:(0,model_subnets.ex)(subnets)}]}var insights=__webpack_require__(60011);var util_duration=__webpack_require__(
40152);;const WINDOW_MS=7*util_duration.s;const SUBJECT="control-plane";async function readRollbackConditions({clients,declaration:{
cluster:name},attempt},cluster2,current,versions=[]){const aws=(0,session.J)(clients);const[upgradedAt,insights2]=await Promise.
all([attempt({what:"whether EKS still offers a rollback",essential:false},()=>lastUpgrade(aws,name,current)),attempt({what:"\
EKS rollback insights",essential:false},()=>(0,evidence.Q9)(aws,name,"ROLLBACK_READINESS"))]);const before=versions.find(
({clusterVersion})=>(0,model_version.Hs)(clusterVersion)===(0,model_version["in"])(current,-1));return{upgradedAt,versionStatus:before?.
versionStatus,extendedSupport:(0,evidence.fr)(cluster2),insights:insights2}}async function lastUpgrade(aws,name,current){
const last=(await readUpdates(aws,{name})).filter(update2=>update2.status==="Successful"&&movesTo(update2)).sort((a,b)=>Number(
a.createdAt)-Number(b.createdAt)).at(-1);return last?.type==="VersionUpdate"&&movesTo(last)===current?Number(last.createdAt):
null}const isCuredByPlan=({name})=>/kubelet/i.test(name);const blocksRollback=({status})=>["ERROR","UNKNOWN"].includes(status);
function checkRollback(planned,conditions){const step=controlPlaneSteps(planned).find(({from,version})=>(0,model_version.
q_)(from,version)===1);if(!step)return[];if(!conditions){const message=`EKS was not asked whether it would take the cont\
rol plane back to ${step.version}.`;const fix="Plan against the live cluster, or take a snapshot with this config.";return[
{code:"not-checked",severity:"warning",subject:"the EKS rollback",message,fix}]}return[...closedWindow(planned,step,conditions),
...unsupportedVersion(planned,step,conditions),...(conditions.insights??[]).map(insight=>isCuredByPlan(insight)?{...(0,insights.
U)(insight,"note"),fix:"Nothing to do: the nodes go back first."}:(0,insights.U)(insight,blocksRollback(insight)?"blocke\
r":"warning"))]}function closedWindow({snapshot,phases},step,{upgradedAt}){if(upgradedAt===void 0)return[];const{from,version}=step;
const instead=`Keep the control plane on ${from}. To take only the nodes back, give their groups ${(0,util_text.aY)(`ver\
sion: "${version}"`)}.`;if(upgradedAt===null)return[refusal(SUBJECT,`EKS can only undo an upgrade, and the cluster did n\
ot get to ${from} by one.`,instead)];const left=(upgradedAt+WINDOW_MS-snapshot.takenAt)/1e3;const rule=`EKS takes a cont\
rol plane back only within 7 days of its upgrade`;if(left<=0)return[refusal(SUBJECT,`${rule}, and the one to ${from} was\
 on ${(0,util_text.vd)(upgradedAt)}.`,instead)];const before=(0,collections.cz)(phases.slice(0,phases.indexOf(step)).map(
({estimateSeconds})=>estimateSeconds));if(before<left)return[];const message=`${rule}. That leaves ${(0,util_text.p0)(left)}\
, and the nodes, which go first, take about ${(0,util_text.p0)(before)}.`;const fix=`Let more nodes be replaced at once,\
 with ${(0,util_text.aY)("rollout")} and ${(0,util_text.aY)("parallelGroups")}, and start soon.`;return[{...refusal(SUBJECT,
message,fix),severity:"warning"}]}function unsupportedVersion({declaration:declaration2},{from,version},{versionStatus,extendedSupport}){
if(versionStatus==="UNSUPPORTED")return[refusal(SUBJECT,`EKS no longer supports ${version}, so it takes no cluster back \
to it.`,`Declare ${from} or later.`)];if(versionStatus!=="EXTENDED_SUPPORT"||extendedSupport)return[];const command2=`aw\
s eks update-cluster-config --name ${declaration2.cluster} --upgrade-policy supportType=EXTENDED`;return[refusal(SUBJECT,
`${version} is in extended support, which the cluster's upgrade policy ${(0,util_text.aY)("STANDARD")} rules out.`,`Run ${(0,
util_text.aY)(command2)} first. Extended support costs more.`)]};const eksControlPlane={options:schemas.rej({}),defaults:{
formats:["eksctl"],nodeGroups:"asg",addons:format=>format==="terraform"?"external":"eks"},permissions:permissions_CONTROL_PLANE_PERMISSIONS,
init:controlPlaneInit,groupProviders:["asg","eks-managed","karpenter"],upgradesBundledAddons:false,forceable:false,onlyWaits:false,
reversible:true,observe:observeEks,check:checkEks,estimateSeconds:()=>10*60,upgrade:(run,{timeout},phase)=>control_plane_upgrade(
run,phase,timeout),restore:roles.dv};async function observeEks(context){const{clients,declaration:declaration2,apiVersion}=context;
const aws=(0,session.J)(clients);const cluster2=await(0,connection.$)(aws,declaration2.cluster);const[update2,versions,subnets,
isReached]=await Promise.all([cluster2.status==="ACTIVE"&&(0,model_version.Hs)(cluster2.version)===apiVersion?void 0:runningUpdate(
aws,{name:declaration2.cluster}),context.attempt({what:"the versions that EKS offers",essential:false},()=>(0,evidence.Sk)(
aws)),context.attempt({what:"the control plane's subnets",essential:false},()=>readSubnets(aws,cluster2.resourcesVpcConfig?.
subnetIds??[])),leadsTo(clients.kube.connection,cluster2)]);const moving=movesTo(update2);const stated=(0,model_version.
Hs)(cluster2.version)??apiVersion;const from=moving===stated&&update2?.type==="VersionUpdate"?(0,model_version["in"])(moving,
-1):stated;const servers=(0,collections.Am)([from,isReached&&!moving?apiVersion:from,moving??from]);const version=(0,model_version.
os)(servers)??from;const goesBack=(0,model_version.q_)(version,declaration2.version)>0;const rollback=goesBack?await readRollbackConditions(
context,cluster2,version,versions):void 0;return{version,servers,offered:versions?.flatMap(({clusterVersion})=>(0,model_version.
Hs)(clusterVersion)??[]),changes:[],nodes:[],subnets,owner:declaration2.versionSource.format==="terraform"?"Terraform":void 0,
detail:{isReached,rollback}}}async function leadsTo(connection2,{endpoint="",certificateAuthority}){if(URL.canParse(endpoint)&&
new URL(endpoint).host===new URL(connection2.server).host)return true;const{ca}=await connection2.options();const own=Buffer.
from(certificateAuthority?.data??"","base64").toString().trim();return own!==""&&String(ca??"").includes(own)}function checkEks(planned,{
detail}){const{declaration:declaration2}=planned;const isOnEks2=detail!==void 0||declaration2.controlPlane.provider==="e\
ks";if(detail?.isReached!==false)return[...lackOfAddresses(planned),...isOnEks2?checkRollback(planned,detail?.rollback):
[]];const message=`The kubeconfig points at another cluster than the EKS cluster ${(0,util_text.aY)(declaration2.cluster)}\
.`;const fix=`Name the right context under ${(0,util_text.aY)("context")}, or run with no kubeconfig: the AWS credential\
s are enough.`;return[(0,finding.MN)(declaration2.cluster,message,fix)]}async function control_plane_upgrade(run,phase,timeout){
const{version,id:id2}=phase;const aws=(0,session.J)(run.clients);const{cluster:name}=run.declaration;const checkpoint=run.
checkpoint(`roll/${id2}/update`,schemas.YjP());const wait={timeout,nextStep:"An EKS update cannot be stopped. Run again,\
 and the run adopts it."};let updateId=checkpoint.get();await(0,phase_context.a0)(run,wait,async()=>{if(updateId)return void 0;
const running=await runningUpdate(aws,{name});if(running&&movesTo(running)!==version)return`EKS to finish its ${running.
type??"update"} ${(0,util_text.aY)(running.id??"")}`;if(running)run.progress.changed(`Adopted the EKS update ${(0,util_text.
aY)(running.id??"")} to ${version}, which was already running.`);else if((0,model_version.Hs)((await(0,connection.$)(aws,
name)).version)===version)return void 0;updateId=running?.id??await startUpdate(run,phase);return updateId?void 0:"EKS t\
o accept another update of the cluster"});if(updateId)await checkpoint.set(updateId);await(0,phase_context.a0)(run,wait,
async()=>{const update2=updateId?await readUpdate(aws,{name},updateId):{status:"Successful"};if(update2.status==="InProg\
ress")return`the EKS update ${(0,util_text.aY)(updateId??"")} of the control plane to ${version}`;if(update2.status==="S\
uccessful")return apiServersBehind(run,version);await checkpoint.clear();throw new errors.HR(`The EKS update to ${version}\
 ended as ${update2.status??"unknown"}. ${errorsOf(update2)}`,"The cluster keeps its version. Clear the cause, and run a\
gain.")})}async function startUpdate(run,phase){const{version}=phase;const overridden=await insightsToOverride(run,phase);
const force2=overridden.length>0||void 0;const eks2=await(0,session.J)(run.clients).eks();const request2={name:run.declaration.
cluster,version,force:force2,clientRequestToken:(0,external_node_crypto_.randomUUID)()};const id2=await startedBy(eks2.updateClusterVersion(
request2),{what:`move to ${version}`,nextStep:`Clear the cause, and run again. If it is an insight, ${(0,util_text.aY)("\
aws eks start-insights-refresh")} has EKS look again, and ${(0,util_text.aY)("allow: [eks-insight:NAME]")} overrides it.`});
const despite=force2?`, overriding ${(0,util_text.Zv)(overridden)}`:"";if(id2)run.progress.changed(`Started the EKS upda\
te ${(0,util_text.aY)(id2)} to ${version}${despite}.`);return id2}async function insightsToOverride({clients,declaration:{
cluster:cluster2,allow}},{from,version}){if(!allow.some(entry2=>(0,model_allow.Y)(entry2).codes.includes("eks-insight")))
return[];const goesBack=(0,model_version.q_)(from,version)>0;const blocksUpgrade=insight=>insight.status==="ERROR"&&(insight.
version??version)===version;const insights2=await(0,evidence.Q9)((0,session.J)(clients),cluster2,goesBack?"ROLLBACK_READ\
INESS":"UPGRADE_READINESS").catch(()=>[]);const blocking=insights2.filter(goesBack?blocksRollback:blocksUpgrade);const isAccepted=({
name})=>(0,model_allow.Jr)(allow,"eks-insight",name);const isClear=blocking.every(insight=>isAccepted(insight)||goesBack&&
isCuredByPlan(insight));return isClear?blocking.filter(isAccepted).map(({name})=>name):[]}async function apiServersBehind({
clients,declaration:declaration2},version){const cluster2=await(0,connection.$)((0,session.J)(clients),declaration2.cluster);
if((0,model_version.Hs)(cluster2.version)!==version)return`EKS to report ${version}`;return lackOfAnswer(clients.kube,version)}
;const eksctl_VERSION=["metadata","version"];const eksctlReader={title:"eksctl",kind:"ClusterConfig",marker:/eksctl\.io/,
precedence:10,read:eksctl_read};function eksctl_read(documents,cluster2){const configs=(0,manifests.g3)((0,manifests.iZ)(
documents,"eksctl.io","ClusterConfig"),cluster2,manifests.Vb);const[first]=configs;if(!first)return void 0;const[region="",
...otherRegions]=new Set(configs.map(config2=>(0,tree.$6)(config2,"metadata","region")));return{format:"eksctl",platform:"\
eks",versions:configs.flatMap(config2=>(0,tree.JW)(config2,...eksctl_VERSION)),missing:(0,manifests.aV)(first,"eksctl",eksctl_VERSION),
warnings:(0,manifests.sW)((0,manifests.Vb)(first),cluster2,(0,tree.pA)(first,["metadata","name"]).at),clouds:otherRegions.
length===0&&options.Zg.test(region)?{aws:{region}}:{}}};const eks={controlPlanes:{eks:eksControlPlane},nodeGroups:{},addons:{
eks:eksAddon},versionReader:eksctlReader};;const GROUP="anywhere.eks.amazonaws.com";const SYSTEM_NAMESPACE="eksa-system";
const pathOfKind=(namespace,kind)=>(0,clients_kube.b)`/apis/${GROUP}/v1alpha1/namespaces/${namespace}/${kind.toLowerCase()}s`;
const pathOf=(namespace,{kind,name})=>pathOfKind(namespace,kind)+(0,clients_kube.b)`/${name}`;const referenceTo=({kind,metadata:{
name}})=>({kind,name});const TEMPLATE_KIND="TinkerbellTemplateConfig";const isTinkerbell=({spec})=>spec.datacenterRef.kind===
"TinkerbellDatacenterConfig";function entriesOf({spec}){const{controlPlaneConfiguration,externalEtcdConfiguration,workerNodeGroupConfigurations=[]}=spec;
return[controlPlaneConfiguration,...[externalEtcdConfiguration??[]].flat(),...workerNodeGroupConfigurations]}const findConfig=({
configs},reference2)=>configs.find(({kind,metadata:metadata2})=>kind===reference2?.kind&&metadata2.name===reference2.name);
async function readObjects(kube,{namespace,name}){const clusters=await kube.listIfServed(pathOfKind(namespace,"Cluster"));
const cluster2=clusters.find(({metadata:metadata2})=>metadata2.name===name);if(!cluster2){throw new errors.dz(`The manag\
ement cluster has no EKS Anywhere cluster ${(0,util_text.aY)(`${namespace}/${name}`)}. ${CHECK_ADDRESS}`)}const references=[
cluster2.spec.datacenterRef,...entriesOf(cluster2).flatMap(each=>each.machineGroupRef??[])];const kinds=(0,collections.Am)(
[...references.map(({kind})=>kind),...isTinkerbell(cluster2)?[TEMPLATE_KIND]:[]]);const configs=(await Promise.all(kinds.
map(kind=>kube.list(pathOfKind(namespace,kind))))).flat();const objects2={cluster:cluster2,configs,neighbours:clusters.filter(
other=>other!==cluster2)};const absent=references.find(reference2=>!findConfig(objects2,reference2));if(!absent)return objects2;
throw new errors.HR(`The cluster uses the ${absent.kind} ${(0,util_text.aY)(absent.name)}, which does not exist.`,"Resto\
re it.")}function configsInUse(objects2){const machines=entriesOf(objects2.cluster).flatMap(entry2=>findConfig(objects2,
entry2.machineGroupRef)??[]);const others=[objects2.cluster.spec.datacenterRef,...machines.map(({spec})=>spec.templateRef)];
return(0,collections.Am)([...machines,...others.flatMap(reference2=>findConfig(objects2,reference2)??[])])}async function isReconciled(kube,objects2){
const{metadata:metadata2,spec,status={}}=objects2.cluster;if(status.reconciledGeneration!==metadata2.generation)return false;
const others=await Promise.all([...spec.identityProviderRefs??[],...[spec.gitOpsRef??[]].flat()].map(reference2=>kube.find(
pathOf(metadata2.namespace??"default",reference2))));const generations=[...configsInUse(objects2),...others].map(config2=>config2?.
metadata.generation??0);return(status.childrenReconciledGeneration??0)>=(0,collections.cz)(generations)};const CONTROL_PLANE="\
(control plane)";const ETCD="(etcd)";const COPY_OF="skewless.io/copy-of";const CONFIG_IMAGE_FIELDS={TinkerbellMachineConfig:"\
osImageURL",VSphereMachineConfig:"template",CloudStackMachineConfig:"template.name",NutanixMachineConfig:"image.name"};const SETTINGS=[
"taints","labels","kubeletConfiguration","apiServerExtraArgs","certSans","auditPolicyContent"];const MACHINE_SETTINGS=["\
hardwareSelector","hardwareAffinity","hostOSConfiguration"];const DEFAULTED_MACHINE_SETTINGS=["numCPUs","memoryMiB","dis\
kGiB"];const machine_spec_groupNameOf=({name="md-0"})=>name;const groupsOf=({spec})=>(spec.workerNodeGroupConfigurations??
[]).map(machine_spec_groupNameOf);const partsOf=cluster2=>[CONTROL_PLANE,...cluster2.spec.externalEtcdConfiguration?[ETCD]:
[],...groupsOf(cluster2)];function machine_spec_entryOf({spec},part){if(part===CONTROL_PLANE)return spec.controlPlaneConfiguration;
if(part===ETCD)return spec.externalEtcdConfiguration;return spec.workerNodeGroupConfigurations?.find(entry2=>machine_spec_groupNameOf(
entry2)===part)}const originalNameOf=({metadata:metadata2})=>metadata2.annotations?.[COPY_OF]??metadata2.name;const pick=(from,keys)=>Object.
fromEntries(keys.map(key=>[key,from[key]]));function machineSpecOf(objects2,part){const{cluster:cluster2}=objects2;const entry2=machine_spec_entryOf(
cluster2,part);if(!entry2)return void 0;const machineSpec={version:entry2.kubernetesVersion??cluster2.spec.kubernetesVersion,
settings:pick(entry2,SETTINGS)};const config2=findConfig(objects2,entry2.machineGroupRef);if(!config2)return machineSpec;
const field=CONFIG_IMAGE_FIELDS[config2.kind];const template=findConfig(objects2,config2.spec.templateRef);const shared=findConfig(
objects2,cluster2.spec.datacenterRef);return{...machineSpec,image:field&&((0,dotted_path.$6)(config2.spec,field)??(0,dotted_path.
$6)(shared?.spec,"osImageURL")),machine:{kind:config2.kind,name:originalNameOf(config2),spec:field?(0,dotted_path.ij)(config2.
spec,field,void 0):config2.spec},template:template&&{kind:template.kind,name:originalNameOf(template),spec:template.spec}}}
function withFileChanges(live,inFile){if(!inFile)return live;const settings=Object.fromEntries(SETTINGS.map(key=>[key,(isSame(
live.settings[key],inFile.settings[key])?live:inFile).settings[key]]));if(!live.machine||!inFile.machine)return{...live,
settings};const{spec}=inFile.machine;const{spec:liveSpec}=live.machine;const stated=[...MACHINE_SETTINGS,...DEFAULTED_MACHINE_SETTINGS.
filter(key=>key in spec)];const changed=pick(spec,stated.filter(key=>!isSame(spec[key],liveSpec[key])));const machine=inFile.
machine.name===live.machine.name?{...live.machine,spec:{...liveSpec,...changed}}:inFile.machine;const template=inFile.template??
(spec.templateRef?.name?live.template:void 0);return{...live,settings,machine,template}}function machine_spec_withImage(machineSpec,image){
const{template}=machineSpec;if(image===void 0)return machineSpec;const rewrite=(key,value)=>key==="IMG_URL"?image:value;
const spec=template&&JSON.parse(JSON.stringify(template.spec,rewrite));return{...machineSpec,image,template:template&&spec&&
{...template,spec}}}const haveOneWorkflow=(a,b)=>isSame(machine_spec_withImage(a,"").template,machine_spec_withImage(b,"").
template);function differences(live,wanted){const differing=(keys,a={},b={})=>keys.filter(key=>!isSame(a[key],b[key])).map(
util_text.aY);return[...differing(SETTINGS,live.settings,wanted.settings),...live.machine?.name===wanted.machine?.name?differing(
[...MACHINE_SETTINGS,...DEFAULTED_MACHINE_SETTINGS],live.machine?.spec,wanted.machine?.spec):[`the machine config to ${(0,
util_text.aY)(wanted.machine?.name??"")}`],...isSame(live.template,wanted.template)?[]:["the template config"]]}const isSame=(a,b)=>(0,
external_node_util_.isDeepStrictEqual)(normalised(a),normalised(b));function normalised(value){if(typeof value==="number"||
typeof value==="boolean")return String(value);if(Array.isArray(value))return value.length>0?Array.from(value,normalised):
void 0;if(!(0,collections.u4)(value))return value??void 0;const entries=Object.entries(value).map(([key,inner])=>[key,normalised(
inner)]);const kept=entries.filter(([key,inner])=>inner!==void 0&&!(key==="value"&&inner===""));return kept.length>0?Object.
fromEntries(kept):void 0};const spec_file_text=schemas.KCZ([schemas.YjP(),schemas.aig(),schemas.zMY()]).transform(String);
const labels=schemas.g1P(schemas.YjP(),spec_file_text).optional();const reference=schemas.Ikc({kind:schemas.YjP(),name:spec_file_text});
const metadata=schemas.Ikc({name:spec_file_text,namespace:spec_file_text.optional()});const entry=schemas._H3({name:spec_file_text.
optional(),kubernetesVersion:spec_file_text.optional(),machineGroupRef:reference.optional(),labels,apiServerExtraArgs:labels,
taints:schemas.YOg(schemas.Ikc({key:spec_file_text,value:spec_file_text.optional(),effect:schemas.YjP()})).optional(),upgradeRolloutStrategy:schemas.
Ikc({type:schemas.YjP().optional(),rollingUpdate:schemas.Ikc({maxSurge:schemas.Whr().default(1)}).optional()}).optional()});
const spec_file_cluster=schemas.Ikc({kind:schemas.YjP(),metadata,spec:schemas.Ikc({kubernetesVersion:spec_file_text,eksaVersion:spec_file_text.
optional(),datacenterRef:reference.default({kind:"",name:""}),controlPlaneConfiguration:entry.default({}),externalEtcdConfiguration:entry.
optional(),workerNodeGroupConfigurations:schemas.YOg(entry).optional()})});const config=schemas.Ikc({kind:schemas.YjP(),
metadata,spec:schemas._H3({hardwareSelector:labels,templateRef:reference.partial().optional()}).default({})});const withoutNulls=object2=>JSON.
parse(JSON.stringify(object2,(_key,value)=>value??void 0));function objectsInSpecFile({sourceObjects=[],versionSource},name){
const parse2=(schema,isWanted)=>sourceObjects.flatMap(object2=>{const kind=schemas.Ikc({kind:schemas.YjP()}).safeParse(object2).
data?.kind??"";if(!isWanted(kind))return[];const{data,error}=schema.safeParse(withoutNulls(object2));if(!error)return[data];
const faults=error.issues.map(({path,message})=>`${(0,util_text.aY)(path.join("."))}: ${message}`);throw new errors.dz({
message:`Its ${kind} is not valid. ${faults.join("; ")}.`,at:{file:versionSource.file}})});const clusters=parse2(spec_file_cluster,
kind=>kind==="Cluster");const own=clusters.length===1?clusters[0]:clusters.find(each=>each.metadata.name===name);return own&&
{cluster:own,configs:parse2(config,kind=>/(Datacenter|Machine|Template)Config$/.test(kind))}};const eks_anywhere_options_controlPlaneOptions=schemas.
Ikc({namespace:objectNameField.optional().describe("The namespace of the Cluster object. Default: the spec file's, or el\
se `default`."),name:objectNameField.optional().describe("The name of the Cluster object. Default: the spec file's, or e\
lse `cluster`."),image:declared_image.JF});const eks_anywhere_options_groupOptions=schemas.Ikc({workerNodeGroup:objectNameField.
optional().describe("Its name in the Cluster object. Default: the group's name.")});const options_sharedOptions=({controlPlane:controlPlane2})=>isDeclaredWith(
"eks-anywhere",controlPlane2)?controlPlane2.options:{};const specFileOf=declaration2=>objectsInSpecFile(declaration2,options_sharedOptions(
declaration2).name??declaration2.cluster);function options_addressOf(declaration2){const{namespace,name}=options_sharedOptions(
declaration2);const inFile=specFileOf(declaration2)?.cluster.metadata;return{namespace:namespace??inFile?.namespace??"de\
fault",name:name??inFile?.name??declaration2.cluster}};const BARE_METAL="TinkerbellMachineConfig";const titleOfPart=part=>part===
CONTROL_PLANE?"the control plane":(0,util_text.aY)(part);function machineSpecInFile(declaration2,part,live){const inFile=specFileOf(
declaration2);return inFile&&machineSpecOf({cluster:inFile.cluster,configs:[...inFile.configs,...live?.configs??[]]},part)}
function declaredMachineSpec(declaration2,part,objects2,live,image=live.image){const declared=withFileChanges(live,machineSpecInFile(
declaration2,part,objects2));const inFile=machineSpecInFile(declaration2,part);if(inFile?.template&&inFile.image===image)
return{...declared,image};const keepsTemplate=image===live.image&&haveOneWorkflow(live,declared);return keepsTemplate?{...declared,
template:live.template}:machine_spec_withImage(declared,image)}const namesVersion=(url,version)=>url.replace(/[-._]/g,"").
includes(version.replaceAll(".",""));function lookUpImage(query,version){const{declaration:declaration2,part,live,request:request2}=query;
const declared=(0,declared_image.wB)(request2,version);const misfit=declared===void 0?void 0:misfitOf(declared,part,live);
if(misfit)return misfit;const inFile=request2.image?.kind==="follow"?void 0:machineSpecInFile(declaration2,part);const fromFile=(0,
model_version.Hs)(inFile?.version)===version?inFile?.image:void 0;const moves=(0,model_version.Hs)(live.version)!==version;
const image=declared??fromFile??(moves?live.image:void 0);if(image===void 0)return void 0;if(image===inFile?.image&&image!==
live.image&&live.template&&isSame(inFile.template,live.template)){return{missing:`The spec file changes the ${(0,util_text.
aY)("osImageURL")} of ${titleOfPart(part)}, but the disk is written from the ${(0,util_text.aY)("IMG_URL")} of ${(0,util_text.
aY)(live.template.name)}, which stays as it is.`,fix:`Change the ${(0,util_text.aY)("IMG_URL")} too.`}}const fix=`Declar\
e an ${(0,util_text.aY)("image")} for ${version}${inFile?", or put one in the spec file":""}. In a declared name, ${(0,util_text.
aY)("{version}")} stands for the minor.`;if(live.machine?.kind===BARE_METAL){const missing3=`EKS Anywhere refuses an ${(0,
util_text.aY)("osImageURL")} that does not name the version, and ${titleOfPart(part)} would have ${(0,util_text.aY)(image)}\
 at ${version}.`;return namesVersion(image,version)?(0,declared_image.wj)(image):{missing:missing3,fix}}const isDeliberate=declared!==
void 0&&!(0,declared_image.c$)(request2.image);if(!moves||image!==live.image||isDeliberate)return(0,declared_image.wj)(image);
const missing2=`The image ${(0,util_text.aY)(image)} of ${titleOfPart(part)} is for ${live.version}, and no other is dec\
lared for ${version}.`;return{missing:missing2,fix}}function misfitOf(image,part,{machine}){if(!machine||!CONFIG_IMAGE_FIELDS[machine.
kind]){const missing2=`Skewless cannot set the image of ${titleOfPart(part)}, whose machines have ${machine?`a ${machine.
kind}`:"no config"}.`;return{missing:missing2,fix:`Remove ${(0,util_text.aY)("image")}.`}}const wantsUrl=machine.kind===
BARE_METAL;if(wantsUrl===/^https?:\/\//.test(image))return void 0;return{missing:`The image of a ${machine.kind} is ${wantsUrl?
"a URL":"a name"}, and ${(0,util_text.aY)(image)} is not.`,fix:`Use ${(0,util_text.aY)(wantsUrl?"image.url":"image.templ\
ate")}.`}};function mergePatch(before,after){if(!(0,collections.u4)(before)||!(0,collections.u4)(after))return JSON.stringify(
before??null)===JSON.stringify(after??null)?void 0:after??null;const changes=Object.keys({...before,...after}).map(key=>[
key,mergePatch(before[key],after[key])]).filter(([,change])=>change!==void 0);return changes.length>0?Object.fromEntries(
changes):void 0}const contentOf=object2=>object2&&{metadata:{annotations:object2.metadata.annotations??{}},spec:object2.
spec};function writesBetween(before,after){const configs=after.configs.map(config2=>({before:findConfig(before,referenceTo(
config2)),after:config2}));const turnOf=write2=>{if(!write2.before||write2.after?.kind===TEMPLATE_KIND)return 0;return(0,
dotted_path.$6)(write2.after?.spec,"osImageURL")?1:2};const removed=before.configs.filter(config2=>!findConfig(after,referenceTo(
config2)));return[...configs.sort((a,b)=>turnOf(a)-turnOf(b)),{before:before.cluster,after:after.cluster},...removed.map(
config2=>({before:config2}))].filter(write2=>mergePatch(contentOf(write2.before),contentOf(write2.after))!==void 0)}async function perform(kube,namespace,{
before,after}){const object2=after??before;if(!object2)return;const reference2={kind:object2.kind,name:object2.metadata.
name};const send=()=>{if(!after)return kube.delete(pathOf(namespace,reference2));if(!before)return kube.create(pathOfKind(
namespace,after.kind),{apiVersion:`${GROUP}/v1alpha1`,...after});const patch=mergePatch(contentOf(before),contentOf(after));
const{resourceVersion}=before.metadata;return kube.patch(pathOf(namespace,reference2),{...patch,metadata:{...patch.metadata,
resourceVersion}})};await unlessRefused(`${reference2.kind} ${(0,util_text.aY)(reference2.name)}`,send())}function writesFor(before,change){
const after=structuredClone({cluster:before.cluster,configs:before.configs});change(after);return writesBetween(before,after)}
;const PAUSED=`${GROUP}/paused`;const PAUSED_BY_US="skewless.io/paused";const MOST_CONFLICTS=10;const PAUSED_BY_OTHERS={
message:"The cluster is paused, so EKS Anywhere changes none of its machines.",fix:`Find out who paused it and why. Then\
 remove its annotation ${(0,util_text.aY)(PAUSED)}.`};const isPaused=({metadata:metadata2})=>metadata2.annotations?.[PAUSED]===
"true";const isOurPause=({metadata:metadata2})=>metadata2.annotations?.[PAUSED_BY_US]==="true";const isPausedByOthers=cluster2=>isPaused(
cluster2)&&!isOurPause(cluster2);const readDeclared=({clients,declaration:declaration2})=>readObjects(clients.management,
options_addressOf(declaration2));const inTurn=(0,concurrency.WD)();async function setPause({clients,declaration:declaration2},wanted){
const{namespace,name}=options_addressOf(declaration2);const value=wanted?"true":null;await clients.management.update(pathOf(
namespace,{kind:"Cluster",name}),cluster2=>{const isDue=wanted?!isPaused(cluster2):isOurPause(cluster2);return isDue?{metadata:{
annotations:{[PAUSED]:value,[PAUSED_BY_US]:value}}}:void 0})}const pauseIf=(run,holds)=>inTurn(async()=>{if(await holds(
await readDeclared(run)))await setPause(run,true)});const unpause=run=>inTurn(()=>setPause(run,false));function write(run,change){
const{namespace}=options_addressOf(run.declaration);return(0,retry.L)(async conflicts=>{const writes=writesFor(await readDeclared(
run),change);for(const each of writes)await perform(run.clients.management,namespace,each);return writes.length>0||conflicts>
0},{when:error=>kube_error.a3.is(error,409),pauses:[0,0],attempts:MOST_CONFLICTS+1})}const edit=(run,change)=>inTurn(()=>write(
run,change));const editPaused=(run,...steps)=>inTurn(async()=>{try{const objects2=await readDeclared(run);if(steps.every(
step=>writesFor(objects2,step).length===0))return;await setPause(run,true);for(const step of steps)await write(run,step)}finally{
await setPause(run,false)}});;const OWNER_LABEL="v1alpha1.tinkerbell.org/ownerName";async function readSpares(kube){const path=`\
/apis/tinkerbell.org/v1alpha1/namespaces/${SYSTEM_NAMESPACE}/hardware`;const spare=({metadata:metadata2})=>({name:metadata2.
name,labels:metadata2.labels??{}});return(await kube.collect(path,spare,{labelSelector:`!${OWNER_LABEL}`})).items}function selectorsOf(machineConfig){
const{hardwareSelector={},hardwareAffinity}=machineConfig??{};const terms=hardwareAffinity?.required?.map(term=>term.labelSelector?.
matchLabels??{});return terms?.length?terms:[hardwareSelector]}const isInPlace=entry2=>entry2?.upgradeRolloutStrategy?.type===
"InPlace";function surgeOf(entry2,{machines,replicas}){if(isInPlace(entry2))return 0;const surge=Math.min(entry2?.upgradeRolloutStrategy?.
rollingUpdate?.maxSurge??1,replicas);return Math.max(0,surge-Math.max(0,machines.length-replicas))}const textOf=selector=>Object.
entries(selector).map(label=>label.join("=")).sort().join(",");function lackOfHardware(demands,spares){const claims=demands.
filter(({machines})=>machines>0).flatMap(demand=>demand.selectors.map(selector=>({...demand,selector})));return[...(0,collections.
$z)(claims,({selector})=>textOf(selector))].flatMap(([selector,sharing])=>{const[first]=sharing;const needed=(0,collections.
cz)(sharing.map(({machines})=>machines));const free=spares.filter(({labels:labels2})=>(0,selectors.cP)(labels2,first.selector)).
map(({name})=>name);if(free.length>=needed)return[];const parts=(0,collections.Am)(sharing.map(({part})=>titleOfPart(part))).
join(" and ");return[{code:"spare-hardware",severity:"blocker",subject:first.part===CONTROL_PLANE?"control-plane":first.
part,message:`Rolling ${parts} needs ${(0,util_text.U9)(needed,"spare machine")} with ${(0,util_text.aY)(selector)}, and\
 there ${free.length===1?"is":"are"} ${free.length||"none"}.`,fix:`Add ${(0,util_text.U9)(needed-free.length,"Hardware o\
bject")} with those labels to ${(0,util_text.aY)(SYSTEM_NAMESPACE)}. Or set ${(0,util_text.aY)("maxSurge: 0")} in the ${(0,
util_text.aY)("upgradeRolloutStrategy")} of the live Cluster, so that a machine leaves before its replacement comes.`,evidence:[
...sharing.map(({part,machines,reason})=>`${machines} for ${titleOfPart(part)}, to change ${reason}`),...free.map(name=>`${(0,
util_text.aY)(name)} is spare`)]}]})};const PINNED="skewless.io/pinned-groups";const URL_MOVED="skewless.io/os-image-url\
-moved";const URL_FIELD="osImageURL";const pinnedGroups=({metadata:metadata2})=>metadata2.annotations?.[PINNED]?.split("\
,")??[];function annotate({metadata:metadata2},key,value){const others=Object.entries(metadata2.annotations??{}).filter(
([other])=>other!==key);metadata2.annotations=Object.fromEntries(value?[...others,[key,value]]:others)}function pin({cluster:cluster2},groups){
for(const group2 of groups){const entry2=machine_spec_entryOf(cluster2,group2);if(!entry2||entry2.kubernetesVersion)continue;
entry2.kubernetesVersion=cluster2.spec.kubernetesVersion;annotate(cluster2,PINNED,(0,collections.Am)([...pinnedGroups(cluster2),
group2]).join(","))}}function unpin({cluster:cluster2},group2){const entry2=machine_spec_entryOf(cluster2,group2);if(!pinnedGroups(
cluster2).includes(group2))return;if((entry2?.kubernetesVersion??cluster2.spec.kubernetesVersion)!==cluster2.spec.kubernetesVersion)
return;delete entry2?.kubernetesVersion;const others=pinnedGroups(cluster2).filter(other=>other!==group2);annotate(cluster2,
PINNED,others.join(","))}function setMachineSpec(objects2,part,machineSpec){const{cluster:cluster2}=objects2;const entry2=machine_spec_entryOf(
cluster2,part);if(!entry2)return;if(part===CONTROL_PLANE){if(machineSpec.version!==cluster2.spec.kubernetesVersion)pin(objects2,
groupsOf(cluster2));cluster2.spec.kubernetesVersion=machineSpec.version}else if(machineSpec.version!==(entry2.kubernetesVersion??
cluster2.spec.kubernetesVersion)){entry2.kubernetesVersion=machineSpec.version}Object.assign(entry2,machineSpec.settings);
const live=machineSpecOf(objects2,part);if(isSame(configContentOf(live),configContentOf(machineSpec)))return;const etcd=part===
CONTROL_PLANE&&machineSpec.image!==live?.image&&machineSpecOf(objects2,ETCD);spreadImage(objects2);const inUse=configsInUse(
objects2);pointAtConfigs(objects2,part,machineSpec,inUse);if(etcd)pointAtConfigs(objects2,ETCD,{...etcd,image:machineSpec.
image},inUse)}const configContentOf=machineSpec=>({image:machineSpec?.image,machine:machineSpec?.machine,template:machineSpec?.
template});function tidy(objects2){spreadImage(objects2);for(const part of[...partsOf(objects2.cluster),...partsOf(objects2.
cluster)]){const machineSpec=machineSpecOf(objects2,part);if(machineSpec)pointAtConfigs(objects2,part,machineSpec,usedBesides(
objects2,part))}gatherImage(objects2);const used=configsInUse(objects2);objects2.configs=objects2.configs.filter(config2=>used.
includes(config2)||!isOurCopy(objects2,config2))}const copyPrefix=({cluster:cluster2})=>`skewless.${cluster2.metadata.name}\
.`;const isOurCopy=(objects2,config2)=>originalNameOf(config2)!==config2.metadata.name&&config2.metadata.name.startsWith(
copyPrefix(objects2));const machineConfigOf=(objects2,part)=>findConfig(objects2,machine_spec_entryOf(objects2.cluster,part)?.
machineGroupRef);function usedBesides(objects2,part){const machines=partsOf(objects2.cluster).filter(other=>other!==part).
flatMap(other=>machineConfigOf(objects2,other)??[]);return[...machines,...machines.flatMap(({spec})=>findConfig(objects2,
spec.templateRef)??[])]}function pointAtConfigs(objects2,part,{machine,template,image},kept){const entry2=machine_spec_entryOf(
objects2.cluster,part);if(!machine||!entry2)return;const field=CONFIG_IMAGE_FIELDS[machine.kind];const spec=field?(0,dotted_path.
ij)(machine.spec,field,image):{...machine.spec};if(template)spec.templateRef=store(objects2,template,kept);else if(findConfig(
objects2,machine.spec.templateRef))delete spec.templateRef;entry2.machineGroupRef=store(objects2,{...machine,spec},kept)}
function store(objects2,source,kept){const{kind,name,spec}=source;const original=findConfig(objects2,source);if(!original)
objects2.configs.push({kind,metadata:{name},spec});else if(!isSame(original.spec,spec)){if(kept.includes(original))return referenceTo(
copyWith(objects2,source));original.spec=spec}return{kind,name}}function copyWith(objects2,{kind,name:original,spec}){const copies=objects2.
configs.filter(config2=>config2.kind===kind&&isOurCopy(objects2,config2));const same=copies.find(copy2=>originalNameOf(copy2)===
original&&isSame(copy2.spec,spec));if(same)return same;let number=1;while(findConfig(objects2,{kind,name:`${copyPrefix(objects2)}${number}`}))
number++;const copy={kind,metadata:{name:`${copyPrefix(objects2)}${number}`,annotations:{[COPY_OF]:original}},spec};objects2.
configs.push(copy);return copy}function machineConfigs(objects2){return(0,collections.Am)(partsOf(objects2.cluster).flatMap(
part=>machineConfigOf(objects2,part)??[]))}function spreadImage(objects2){const datacenter=findConfig(objects2,objects2.
cluster.spec.datacenterRef);const url=(0,dotted_path.$6)(datacenter?.spec,URL_FIELD);if(!datacenter||!url)return;for(const config2 of machineConfigs(
objects2))config2.spec=(0,dotted_path.ij)(config2.spec,URL_FIELD,(0,dotted_path.$6)(config2.spec,URL_FIELD)??url);datacenter.
spec=(0,dotted_path.ij)(datacenter.spec,URL_FIELD,void 0);annotate(datacenter,URL_MOVED,"true")}function gatherImage(objects2){
const datacenter=findConfig(objects2,objects2.cluster.spec.datacenterRef);const configs=machineConfigs(objects2);const[url,
...others]=(0,collections.Am)(configs.map(({spec})=>(0,dotted_path.$6)(spec,URL_FIELD)));if(!datacenter?.metadata.annotations?.[URL_MOVED]||
others.length>0)return;for(const config2 of configs)config2.spec=(0,dotted_path.ij)(config2.spec,URL_FIELD,void 0);datacenter.
spec=(0,dotted_path.ij)(datacenter.spec,URL_FIELD,url);annotate(datacenter,URL_MOVED,void 0)}const displacedConfigs=objects2=>configsInUse(
objects2).filter(({metadata:metadata2})=>[COPY_OF,URL_MOVED].some(key=>metadata2.annotations?.[key]));;async function readOwner(kube,objects2,part){
const{metadata:metadata2,spec}=objects2.cluster;const handle=await openCluster(kube,{namespace:SYSTEM_NAMESPACE,name:metadata2.
name});if(part!==CONTROL_PLANE)return{handle,owner:await readDeployment(handle,`${metadata2.name}-${part}`),awaitsEtcd:false};
const owner=await readControlPlane(handle);const awaitsEtcd=spec.externalEtcdConfiguration!==void 0&&owner.pausedBy===titleOf(
owner)&&!await isReconciled(kube,objects2);return{handle,owner:awaitsEtcd?{...owner,pausedBy:void 0}:owner,awaitsEtcd}}function liveMachineSpec(objects2,part){
const machineSpec=machineSpecOf(objects2,part);if(machineSpec)return machineSpec;const{cluster:cluster2}=objects2;throw new errors.
dz(`The cluster ${(0,util_text.aY)(cluster2.metadata.name)} has no worker node group ${(0,util_text.aY)(part)}.${(0,suggestions.
a)(part,groupsOf(cluster2))}`)}function hardwareFor(objects2,part,machineSpec,owner){if(!isTinkerbell(objects2.cluster))
return void 0;return{selectors:selectorsOf(machineSpec.machine?.spec),machines:surgeOf(machine_spec_entryOf(objects2.cluster,
part),owner)}}async function observePart(context,part,request2,versions){const{declaration:declaration2,clients}=context;
const objects2=await readDeclared(context);const{cluster:cluster2}=objects2;const live=liveMachineSpec(objects2,part);const wanted=declaredMachineSpec(
declaration2,part,objects2,live);const{owner}=await readOwner(clients.management,objects2,part);const query={declaration:declaration2,
part,live,request:request2};const hardware=hardwareFor(objects2,part,wanted,owner);const countsSpares=hardware&&(part===
CONTROL_PLANE||declaration2.controlPlane.provider!=="eks-anywhere");const spares={what:"the spare hardware",essential:true};
return{objects:objects2,owner,changes:differences(live,wanted),image:live.image===void 0?void 0:(0,declared_image.Bd)(live.
image),images:(0,declared_image.CD)(versions(owner),version=>lookUpImage(query,version)),manager:(0,owners.d)(cluster2.metadata)??
(cluster2.spec.gitOpsRef&&"Flux"),detail:{part,paused:isPausedByOthers(cluster2),pausedBy:owner.pausedBy,inPlace:isInPlace(
machine_spec_entryOf(cluster2,part)),version:live.version,sharedWith:sharers(objects2,[live,wanted]),hardware,spares:countsSpares?
await context.attempt(spares,()=>readSpares(clients.management)):void 0}}}function sharers(objects2,machineSpecs){const sources=machineSpecs.
flatMap(({machine,template})=>[machine,template]);const isOurs=config2=>sources.some(source=>source?.kind===config2.kind&&
source.name===config2.metadata.name)||config2.kind.endsWith("DatacenterConfig")&&Boolean(config2.spec.osImageURL)&&configsInUse(
objects2).includes(config2);return objects2.neighbours.filter(cluster2=>configsInUse({cluster:cluster2,configs:objects2.
configs}).some(isOurs)).map(({metadata:metadata2})=>metadata2.name)};const ACCEPTANCE_SECONDS=10*60;async function readPart(run,part){
const objects2=await readDeclared(run);if(isPausedByOthers(objects2.cluster))throw new errors.HR(PAUSED_BY_OTHERS.message,
PAUSED_BY_OTHERS.fix);const read2=await readOwner(run.clients.management,objects2,part);requireUnpaused(read2.owner);return{
objects:objects2,...read2}}async function change_requestChange(run,change){const{part,version,image,isForced}=change;const nextSpec=objects3=>({
...declaredMachineSpec(run.declaration,part,objects3,liveMachineSpec(objects3,part),image),version});const{objects:objects2,
owner}=await readPart(run,part);const[live,next]=[liveMachineSpec(objects2,part),nextSpec(objects2)];const changes=[...live.
version===version?[]:[`the version to ${version}`],...live.image===next.image?[]:[`the image to ${(0,util_text.aY)(next.
image??"")}`],...differences(live,next)];if(changes.length>0||pendingOf(owner,version,isForced))await requireHardware(run,
objects2,part,next,owner);const move=current=>{setMachineSpec(current,part,nextSpec(current))};await editPaused(run,move,
tidy);if(changes.length>0)run.progress.changed(`For ${titleOfPart(part)}, changed ${changes.join(", ")}.`);await awaitAcceptance(
run,change);if(changes.length===0)await change_force(run,change)}async function requireHardware(run,objects2,part,machineSpec,owner){
const hardware=hardwareFor(objects2,part,machineSpec,owner);const isUnderWay=owner.machines.some(({node,deleting})=>deleting||
node===void 0);if(!hardware||isUnderWay)return;const spares=await readSpares(run.clients.management);const[lack]=lackOfHardware(
[{part,reason:"its machines",...hardware}],spares);if(lack)throw new errors.HR(lack.message,lack.fix)}function awaitAcceptance(run,{
part,timeout}){const wait={timeout:Math.min(timeout,ACCEPTANCE_SECONDS),nextStep:"Correct what it objects to, and run ag\
ain."};return(0,phase_context.a0)(run,wait,async()=>{const{metadata:metadata2,status={}}=(await readPart(run,part)).objects.
cluster;if(status.failureMessage)return`EKS Anywhere to accept the change (${inOneLine(status.failureMessage)})`;return status.
observedGeneration===metadata2.generation?void 0:"EKS Anywhere to notice the change"})}async function change_force(run,{
part,isForced}){const{handle,owner}=await readPart(run,part);if(!owner.machines.some(isForced))return;await pauseIf(run,
objects2=>isReconciled(run.clients.management,objects2));const rolloutAfter=forcingTime(owner,isForced,run.clock.now());
if(!rolloutAfter)return;await patchOwner(handle,owner,{rolloutAfter});run.progress.changed(`Had ${titleOf(owner)} replac\
e the machines made before ${rolloutAfter}.`)}async function advanceChange(run,change){const{part,version,isForced}=change;
const{objects:objects2,owner,awaitsEtcd}=await readPart(run,part);const{failureMessage,conditions=[]}=objects2.cluster.status??
{};const failure=failureMessage?`, while EKS Anywhere reports: ${inOneLine(failureMessage)}`:"";const machines=awaitsEtcd?
"EKS Anywhere to replace the machines of the external etcd, while it keeps the control plane paused":pendingOf(owner,version,
isForced);if(machines)return{owner,waitingFor:machines+failure};if(change.forces)await unpause(run);const ready=conditions.
find(({type})=>type==="ControlPlaneReady");const isDone=!failure&&await isReconciled(run.clients.management,objects2)&&(part!==
CONTROL_PLANE||ready?.status==="True");const reason=ready?.status==="False"&&ready.message?` (${inOneLine(ready.message)}\
)`:"";return{owner,waitingFor:isDone?void 0:`EKS Anywhere to finish with ${titleOfPart(part)}${failure||reason}`}};async function bundlesRefOf(kube,{
spec:{bundlesRef,eksaVersion}}){if(bundlesRef)return bundlesRef;if(!eksaVersion)throw new errors.HR(`The Cluster has no ${(0,
util_text.aY)("eksaVersion")}.`,"Give it that of its release.");const name=`eksa-${eksaVersion.replaceAll("+","-plus-").
replaceAll(".","-")}`;const path=pathOf(SYSTEM_NAMESPACE,{kind:"EKSARelease",name});return(await kube.get(path)).spec.bundlesRef}
async function readRelease(kube,cluster2){const{eksaVersion,datacenterRef,licenseToken=""}=cluster2.spec;const{name,namespace}=await bundlesRefOf(
kube,cluster2);const{spec}=await kube.get((0,clients_kube.b)`/apis/${GROUP}/v1alpha1/namespaces/${namespace}/bundles/${name}`);
return{name:eksaVersion??name,versions:spec.versionsBundles.map(each=>({version:each.kubeVersion,standardEnds:each.endOfStandardSupport})),
checksLicence:(0,util_text.RC)(eksaVersion??"","v0.22")>=0&&datacenterRef.kind!=="SnowDatacenterConfig",licenceEnds:lastDayOf(
licenseToken)}}const claimsSchema=schemas.Ikc({endValidity:schemas.YjP()});function lastDayOf(token){try{const claims=JSON.
parse(Buffer.from(token.split(".")[1]??"","base64url").toString());return(0,util_text.vd)(Date.parse(claimsSchema.parse(
claims).endValidity))}catch{return void 0}}function releaseFindings(release2,version,now){const{name,versions,checksLicence,
licenceEnds}=release2;const offered=versions.find(each=>each.version===version);if(!offered){const minors=(0,util_text.Zv)(
versions.map(each=>each.version),Infinity);return[{code:"unknown-version",severity:"blocker",unacceptable:true,subject:version,
message:`The cluster is on EKS Anywhere ${(0,util_text.aY)(name)}, which runs Kubernetes ${minors}, and not ${version}. \
It would accept ${version}, stop managing the cluster, and refuse the way back.`,fix:`First move it to a release that ha\
s ${version}, with ${(0,util_text.aY)("eksctl anywhere upgrade cluster")} and the Kubernetes version that it has now.`}]}
const{standardEnds}=offered;const hasLicence=licenceEnds!==void 0&&licenceEnds>=(0,util_text.vd)(now);if(!checksLicence||
!standardEnds||standardEnds>=(0,util_text.vd)(now)||hasLicence)return[];const lack=licenceEnds?`its licence ran out on ${licenceEnds}`:
"it has none";return[refusal(version,`Standard support for ${version} ended on ${standardEnds}. EKS Anywhere changes a c\
luster on ${version} only with a licence, and ${lack}.`,`Put a valid ${(0,util_text.aY)("licenseToken")} in the live Clu\
ster. Skewless does not take it from the spec file.`)]};const MOST_LAG=2;const anywhereGroups=({groups})=>groups.filter(
isGroupOf("eks-anywhere"));function checks_checkControlPlane(planned,state){const{detail}=state;if(!detail)return[];const phases=controlPlaneSteps(
planned);const moves=phases.some(({from,version})=>from!==version);const isRedone=phases.some(({forced,changes})=>forced||
changes.length>0);return[...foreignMachines(planned,state.nodes),...otherDeclaration(planned,detail.digest),...missingControlPlaneImage(
planned,detail.images),...phases.length>0?obstacles(planned,"control-plane",detail,isRedone&&!moves):[],...moves&&detail.
hardware&&detail.externalEtcd?[externalEtcd()]:[],...moves?leftTooFarBehind(planned,detail):[],...refusedByRelease(planned,
detail),...newRelease(planned,detail),...detail.spares?lackOfHardware(demandsOf(planned,detail),detail.spares):[]]}function checks_checkGroup(planned,group2){
const{name,state:{detail}}=group2;if(!detail)return[];const phases=phasesOf(planned,group2);const[first]=phases;if(!first)
return foreignWorkers(planned,group2);const keepsVersion=phases.some(({from,version})=>from===version);const reporter=anywhereGroups(
planned).find(each=>phasesOf(planned,each).length>0);return[...foreignWorkers(planned,group2),...obstacles(planned,name,
detail,keepsVersion),...detail.spares&&reporter?.name===name?lackOfHardware(demandsOf(planned),detail.spares):[],...skippedMinor(
name,(0,model_version.Hs)(detail.version)??first.version,first.version)]}function skippedMinor(group2,from,to){if((0,model_version.
q_)(to,from)<=1)return[];const message=`EKS Anywhere moves a group one minor at a time, and the plan takes it from ${from}\
 to ${to}.`;return[refusal(group2,message,`Take it one minor further first, with the group's own ${(0,util_text.aY)("ver\
sion")}.`)]}function obstacles({declaration:declaration2,snapshot},subject2,detail,keepsVersion){const{cluster:cluster2}=declaration2;
const findings=pausedFindings(cluster2,detail.pausedBy);if(detail.paused)findings.push(refusal(cluster2,PAUSED_BY_OTHERS.
message,PAUSED_BY_OTHERS.fix));if(detail.sharedWith.length>0){const message=`It shares a config with the cluster ${(0,util_text.
Zv)(detail.sharedWith)}, whose machines a change would replace too.`;findings.push(refusal(subject2,message,"Give each c\
luster its own datacenter, machine and template configs."))}if(detail.inPlace&&keepsVersion&&!snapshot.journal?.rollout){
const message=`Its strategy is ${(0,util_text.aY)("InPlace")}, which changes the Kubernetes version and replaces no mach\
ine.`;findings.push(refusal(subject2,message,`Use the strategy ${(0,util_text.aY)("RollingUpdate")} for this change.`))}
return findings}const externalEtcd=()=>refusal("control-plane","EKS Anywhere does not upgrade a Tinkerbell cluster that \
has external etcd.","Move the workloads to a new cluster with stacked etcd.");function leftTooFarBehind(planned,{workers}){
const{version:target}=planned.declaration;return workers.flatMap(({part,version})=>{const group2=anywhereGroups(planned).
find(({state})=>state.detail?.part===part);const stays=group2?.target??(0,model_version.Hs)(version)??target;if((0,model_version.
q_)(target,stays)<=MOST_LAG)return[];const message=`It stays on ${stays}, and EKS Anywhere refuses a control plane more \
than ${MOST_LAG} minors ahead of a worker group.`;return[refusal(group2?.name??part,message,`Let it follow the control p\
lane, under ${(0,util_text.aY)("nodeGroups")}.`)]})}function refusedByRelease(planned,{release:release2,version}){if(!release2)
return[];const steps=controlPlaneSteps(planned);const rolls=anywhereGroups(planned).flatMap(group2=>phasesOf(planned,group2));
const first=planned.phases.find(phase=>[...steps,...rolls].some(own=>own===phase));const present=first?.kind==="nodes"?(0,
model_version.Hs)(version):void 0;return(0,collections.Am)([present??[],steps.map(step=>step.version)].flat()).flatMap(each=>releaseFindings(
release2,each,planned.snapshot.takenAt))}const newReleaseInFile=({declaration:declaration2},{eksaVersion})=>{const inFile=specFileOf(
declaration2)?.cluster.spec.eksaVersion;return inFile===eksaVersion?void 0:inFile};function newRelease(planned,detail){const release2=newReleaseInFile(
planned,detail);if(!release2)return[];return[{code:"group-setting",severity:"warning",subject:planned.declaration.cluster,
message:`The spec file has ${(0,util_text.aY)(`eksaVersion: ${release2}`)}, and the cluster ${(0,util_text.aY)(detail.eksaVersion??
"none")}. That change replaces every machine at once, and Skewless does not make it.`,fix:`Make it with ${(0,util_text.aY)(
"eksctl anywhere upgrade cluster")}, apart from any change of Kubernetes version.`}]}function demandsOf(planned,controlPlane2){
const release2=controlPlane2&&newReleaseInFile(planned,controlPlane2)?[(0,util_text.aY)("eksaVersion")]:[];const demand=(detail,part,reasons2,isRolled)=>{
const all=[...reasons2,...release2];if(!detail?.hardware||!isRolled&&all.length===0)return[];return[{part,reason:all.join(
", ")||"its machines",...detail.hardware}]};const version=phases=>phases.some(phase=>phase.from!==phase.version)?["the v\
ersion"]:[];const steps=controlPlaneSteps(planned);const reasons=[...version(steps),...steps.flatMap(({changes})=>changes)];
return[...demand(controlPlane2,CONTROL_PLANE,reasons,steps.some(({forced})=>forced)),...anywhereGroups(planned).flatMap(
({name,state})=>{const phases=phasesOf(planned,{name});const isNewImage=phases.some(({image})=>image&&!(0,model_image.G4)(
image,state.image));const own=[...version(phases),...isNewImage?["the image"]:[],...state.changes];return demand(state.detail,
name,own,phases.some(({nodes})=>nodes>0))})]};const inSystem=rules2=>rules2.map(rule=>({...rule,namespace:SYSTEM_NAMESPACE}));
const DISPOSABLE=[...["cloudstack","nutanix","snow","tinkerbell","vsphere"].map(platform=>`${platform}machineconfigs`),"\
tinkerbelltemplateconfigs"];const permissions_permissionsWith=forcing=>({plan:{kubernetes:[...onManagement(GROUP,["*"],"\
get","list"),...inSystem([...READ_MACHINES,...onManagement(GROUP,["eksareleases","bundles"],"get"),...onManagement("tink\
erbell.org",["hardware"],"list")])],cloud:{}},apply:{kubernetes:[...onManagement(GROUP,["*"],"create","patch"),...onManagement(
GROUP,DISPOSABLE,"delete"),...inSystem(forcing)],cloud:{}},namespaceOf:declaration2=>options_addressOf(declaration2).namespace});
;const imageRequestIn=declaration2=>(0,declared_image.Qw)(declaration2,options_sharedOptions(declaration2));const BUNDLES={
what:"the versions in EKS Anywhere's Bundles",essential:false};async function control_plane_observe(context){const{declaration:declaration2,
apiVersion}=context;const path=owner2=>(0,model_version.V6)(serversOf(owner2,"",apiVersion).version,declaration2.version);
const observed=await observePart(context,CONTROL_PLANE,imageRequestIn(declaration2),path);const{objects:objects2,owner,image,
images,changes}=observed;const{spec}=objects2.cluster;if((0,model_version.Hs)(spec.kubernetesVersion)===declaration2.version)
changes.push(...(0,declared_image.i7)(image,images[declaration2.version]));const detail={...observed.detail,digest:declaration2.
digest,images,eksaVersion:spec.eksaVersion,release:await context.attempt(BUNDLES,()=>readRelease(context.clients.management,
objects2.cluster)),externalEtcd:spec.externalEtcdConfiguration!==void 0,workers:groupsOf(objects2.cluster).map(part=>({part,
version:liveMachineSpec(objects2,part).version}))};const servers=serversOf(owner,spec.kubernetesVersion,apiVersion);return{
...servers,changes,nodes:nodesOfOwner(owner),owner:observed.manager,detail}}async function eks_anywhere_control_plane_upgrade(run,{
timeout},{version,forced}){const{declaration:declaration2}=run;const part=CONTROL_PLANE;const objects2=await readDeclared(
run);const live=liveMachineSpec(objects2,part);requireNotPast(live.version,version);const image=requireImage(lookUpImage(
{declaration:declaration2,part,live,request:imageRequestIn(declaration2)},version));const{owner}=await readOwner(run.clients.
management,objects2,part);const isForced=await forcedControlPlane(run,owner,forced);const change={part,version,image,forces:forced,
isForced,timeout};try{await change_requestChange(run,change);await awaitControlPlane(run,timeout,async()=>(await advanceChange(
run,change)).waitingFor)}finally{await unpause(run)}run.progress.changed(`Every Machine of the control plane runs ${version}\
.`)}async function control_plane_restore(run){await editPaused(run,tidy);const names=displacedConfigs(await readDeclared(
run)).map(({metadata:metadata2})=>metadata2.name);if(names.length===0||!run.snapshot.journal?.rollout?.open.length)return[];
return[`The changes to ${(0,util_text.Zv)(names)} keep the parts of the cluster apart until each has had its phase.`]}const eks_anywhere_control_plane_controlPlane={
...MACHINE_CONTROL_PLANE,options:eks_anywhere_options_controlPlaneOptions,defaults:(0,roles.hM)("eks-anywhere"),permissions:permissions_permissionsWith(
PATCH_CONTROL_PLANE),init:contract_init.GN,groupProviders:["eks-anywhere"],upgradesBundledAddons:true,observe:control_plane_observe,
check:checks_checkControlPlane,upgrade:eks_anywhere_control_plane_upgrade,restore:control_plane_restore};;const partOf=({
name,options:options2})=>options2.workerNodeGroup??name;async function group_discover(context){const{cluster:cluster2}=await readDeclared(
context);return groupsOf(cluster2).map(name=>({name,options:{workerNodeGroup:name}}))}async function eks_anywhere_group_observe(context,declared,versions){
const{version:target=context.declaration.version}=declared;const request2=(0,declared_image.Qw)(context.declaration,declared);
const{owner,changes,image,images,manager,detail}=await observePart(context,partOf(declared),request2,()=>versions);if((0,
model_version.Hs)(detail.version)===target)changes.push(...(0,declared_image.s8)(image,images[target]));return{...groupStateOf(
owner),changes,image,images,owner:manager,detail}}async function group_hold(run,{name,declared}){const pinned=await edit(
run,objects2=>{pin(objects2,[partOf(declared)])});if(pinned)run.progress.changed(`Held ${(0,util_text.aY)(name)} on its \
version, with a ${(0,util_text.aY)("kubernetesVersion")} of its own.`)}const changeOf=(run,step)=>({part:partOf(step.declared),
version:step.phase.version,image:step.phase.image?.name,forces:step.forced.length>0,isForced:forcedIn(step),timeout:step.
declared.rollout.timeout});async function group_advance(run,step){const{owner,waitingFor}=await advanceChange(run,changeOf(
run,step));return{nodes:nodesOfOwner(owner),waitingFor}}async function group_restore(run,{name,declared,target}){const part=partOf(
declared);await editPaused(run,tidy);const objects2=await readDeclared(run);if(!pinnedGroups(objects2.cluster).includes(
part))return[];const{version}=liveMachineSpec(objects2,part);if((0,model_version.Hs)(version)!==target){const pinned=`${(0,
util_text.aY)(name)} keeps a ${(0,util_text.aY)("kubernetesVersion")} of its own, ${version}`;if(!isDropped(run.declaration,
name))return[`${pinned}, until its own phase.`];return[`${pinned}, and is no longer under ${(0,util_text.aY)("nodeGroups")}\
. List it again. Or, in the Cluster, give it an image for the cluster's version and remove that field and its name in ${(0,
util_text.aY)(PINNED)}: it then follows the control plane at once, unchecked.`]}await edit(run,current=>{unpin(current,part)});
return[]}const eks_anywhere_group_group={...MACHINE_GROUP,options:eks_anywhere_options_groupOptions,permissions:permissions_permissionsWith(
PATCH_DEPLOYMENTS),groupLabels:[],discover:group_discover,observe:eks_anywhere_group_observe,check:checks_checkGroup,hold:group_hold,
restore:group_restore,request:(run,step)=>change_requestChange(run,changeOf(run,step)),advance:group_advance};;const version_file_VERSION=[
"spec","kubernetesVersion"];const version_file_versionReader={title:"EKS Anywhere",kind:"Cluster",marker:/anywhere\.eks/,
precedence:30,read:eks_anywhere_version_file_read};function eks_anywhere_version_file_read(documents,cluster2){const clusters=(0,
manifests.g3)((0,manifests.iZ)(documents,GROUP,"Cluster"),cluster2,manifests.Vb);const[first]=clusters;if(!first)return void 0;
return{format:"eks-anywhere",versions:clusters.flatMap(each=>(0,tree.JW)(each,...version_file_VERSION)),missing:(0,manifests.
aV)(first,"EKS Anywhere",version_file_VERSION),objects:(0,manifests.iZ)(documents,GROUP),groups:clusters.flatMap(each=>(0,
tree.Ct)(each,"spec","workerNodeGroupConfigurations")).flatMap(group2=>(0,tree.JW)(group2,"kubernetesVersion").map(version=>({
name:(0,tree.$6)(group2,"name")??"md-0",version})))}};const eksAnywhere={controlPlanes:{"eks-anywhere":eks_anywhere_control_plane_controlPlane},
nodeGroups:{"eks-anywhere":eks_anywhere_group_group},addons:{},versionReader:version_file_versionReader};var declaration=__webpack_require__(
88279);var systems=__webpack_require__(18434);;const GROUP_LABEL="eks.amazonaws.com/nodegroup";const TEMPLATE_LABEL="eks\
.amazonaws.com/sourceLaunchTemplateVersion";const nodegroupOf=({name,options:options2})=>options2.nodegroup??name;const nodegroup_addressOf=({
declaration:declaration2},{declared})=>({clusterName:declaration2.cluster,nodegroupName:nodegroupOf(declared)});const scopeOf=({
declaration:declaration2},{declared})=>({name:declaration2.cluster,nodegroupName:nodegroupOf(declared)});const nodegroup_membersOf=(nodegroup,nodes)=>nodes.
filter(node=>node.labels[GROUP_LABEL]===nodegroup);const isCustom=nodegroup=>nodegroup.amiType==="CUSTOM";function isOffTemplate({
labels:labels2},{launchTemplate}){const source=labels2[TEMPLATE_LABEL];return source!==void 0&&launchTemplate!==void 0&&
source!==launchTemplate.version}const isMarked=({cordoned,taints})=>cordoned||taints.some(({key})=>key===GROUP_LABEL);async function listNodegroups(aws,clusterName){
const eks2=await aws.eks();try{const names=await(0,aws_client.S4)(async nextToken=>{const page=await eks2.listNodegroups(
{clusterName,nextToken});return[page.nodegroups,page.nextToken]});return names.sort()}catch(error){if((0,aws_client.m_)(
error,"ResourceNotFoundException"))return[];throw error}}async function readNodegroup(aws,address){return(await(await aws.
eks()).describeNodegroup(address)).nodegroup??{}};const AMI_TYPE=/^(?<family>AL2|AL2023|BOTTLEROCKET)_(?<architecture>x86_64|ARM_64)(?:_(?<variant>\w+))?$/;
const WINDOWS_TYPE=/^WINDOWS_(?<edition>CORE|FULL)_(?<year>\d+)_x86_64$/;const newGroup=family=>`EKS cannot change the A\
MI type of a group. Add a group on ${family}, move the pods to it, and delete this one.`;function lineageOf(amiType=""){
const{edition,year}=WINDOWS_TYPE.exec(amiType)?.groups??{};if(year){const variant2=`Windows_Server-${year}-English-${edition===
"CORE"?"Core":"Full"}`;return{family:"windows",architecture:"x86_64",variant:variant2}}const{family,architecture,variant="\
standard"}=AMI_TYPE.exec(amiType)?.groups??{};if(!family)return void 0;return{family:family.toLowerCase(),architecture:architecture===
"ARM_64"?"arm64":"x86_64",variant:variant.toLowerCase().replaceAll("_","-")}}const releaseImage=release2=>({name:release2,
ids:{release:release2}});async function lookUpRelease(aws,{amiType="CUSTOM",version:runs,releaseVersion=""},declared,version){
if(declared?.kind==="ids"||declared?.kind==="ssm"){return{missing:`It runs EKS's own AMIs (${(0,util_text.aY)(amiType)})\
, and takes no other.`,fix:`Give this group its own ${(0,util_text.aY)("image: { release: latest }")}, or add a group wh\
ose launch template names an AMI.`}}const{family,release:release2}=declared?.kind==="family"?declared:{};const lineage=lineageOf(
amiType);if(family!==void 0&&family!==lineage?.family)return{missing:`Its AMI type is ${(0,util_text.aY)(amiType)}, whic\
h is not of the family ${family}.`,fix:newGroup(family)};if(!lineage){const missing2=`Skewless does not know where the r\
eleases of ${(0,util_text.aY)(amiType)} are published.`;return release2===void 0?void 0:{missing:missing2,fix:`Give this\
 group ${(0,util_text.aY)("image: follow")}.`}}const leavesItToEks=declared?.kind==="follow"||lineage.family==="windows";
const isKept=version===runs&&release2===void 0;const published=isKept?releaseVersion:await publishedRelease(aws,lineage,
version,release2);if(typeof published!=="string")return published;return leavesItToEks?void 0:{found:releaseImage(published)}}
async function publishedRelease(aws,lineage,version,release2){const image=parameterOf(lineage,version,release2);if(typeof image!==
"string")return image.fix===MIGRATE_TO_AL2023?{...image,fix:newGroup("AL2023")}:image;const field={bottlerocket:"image_v\
ersion",windows:"image_id"}[lineage.family]??"release_version";return readParameter(aws,image.replace(/image_id$/,field))}
var model_metadata=__webpack_require__(23682);;const paceSchema=schemas.Ikc({maxUnavailable:schemas.aig().optional(),maxUnavailablePercentage:schemas.
aig().optional(),updateStrategy:schemas.k5n(["DEFAULT","MINIMAL"]).optional()});const MOST_AT_ONCE=100;const EKS_EFFECTS={
NoSchedule:"NO_SCHEDULE",PreferNoSchedule:"PREFER_NO_SCHEDULE",NoExecute:"NO_EXECUTE"};async function configure(run,group2,change){
const aws=(0,session.J)(run.clients);const wait={timeout:group2.declared.rollout.timeout,nextStep:"Run again once EKS ha\
s finished."};let id2;await(0,phase_context.a0)(run,wait,async()=>{const request2={...nodegroup_addressOf(run,group2),...change,
clientRequestToken:(0,external_node_crypto_.randomUUID)()};id2??=await startedBy((await aws.eks()).updateNodegroupConfig(
request2),{what:`update ${(0,util_text.aY)(group2.name)}`});if(!id2)return`EKS to accept another update of ${(0,util_text.
aY)(group2.name)}`;const update2=await readUpdate(aws,scopeOf(run,group2),id2);if(update2.status==="InProgress")return`E\
KS to change the settings of ${(0,util_text.aY)(group2.name)}`;if(update2.status==="Successful")return void 0;throw new errors.
HR(`EKS could not change the settings of ${(0,util_text.aY)(group2.name)}. ${errorsOf(update2)}`,"Clear the cause, and r\
un again.")})}const paceCheckpoint=(run,{declared})=>run.checkpoint(`eks-managed/${nodegroupOf(declared)}/pace`,schemas.
Ikc({before:paceSchema,during:paceSchema}));const describePace=({maxUnavailable=1,maxUnavailablePercentage:share,updateStrategy})=>`${share===
void 0?maxUnavailable:`${share}%`} at a time, ${updateStrategy==="MINIMAL"?"terminating":"launching"} first`;function paceFor({
maxUnavailable,declared},before){if(!declared.includes("maxUnavailable"))return before;const number=Math.min(Number.parseFloat(
String(maxUnavailable)),MOST_AT_ONCE);if(number===0)return{maxUnavailable:1,updateStrategy:"DEFAULT"};const key=typeof maxUnavailable===
"number"?"maxUnavailable":"maxUnavailablePercentage";return{[key]:number,updateStrategy:before.updateStrategy}}async function setPace(run,group2,nodegroup){
const checkpoint=paceCheckpoint(run,group2);const now=nodegroup.updateConfig??{maxUnavailable:1};const recorded=checkpoint.
get();const before=recorded&&describePace(recorded.during)===describePace(now)?recorded.before:now;const during=paceFor(
group2.declared.rollout,before);if(describePace(during)===describePace(now))return;await checkpoint.set({before,during});
await configure(run,group2,{updateConfig:during});run.progress.changed(`Set ${(0,util_text.aY)(group2.name)} to update ${describePace(
during)}, for this roll.`)}async function restorePace(run,group2){const aws=(0,session.J)(run.clients);const checkpoint=paceCheckpoint(
run,group2);const recorded=checkpoint.get();if(!recorded)return[];const running=await runningUpdate(aws,scopeOf(run,group2));
if(running){return[`${(0,util_text.aY)(group2.name)} stays at ${describePace(recorded.during)} while the EKS update ${(0,
util_text.aY)(running.id??"")} runs. The next run puts it back.`]}const{updateConfig={}}=await readNodegroup(aws,nodegroup_addressOf(
run,group2));if(describePace(updateConfig)===describePace(recorded.during)){await configure(run,group2,{updateConfig:recorded.
before});run.progress.changed(`Put ${(0,util_text.aY)(group2.name)} back to updating ${describePace(recorded.before)}.`)}
await checkpoint.clear();return[]}const toEks=({key,value,effect})=>({key,value,effect:EKS_EFFECTS[effect]});const taintIdOf=({
key="",effect})=>`${key}:${effect??""}`;function metadataChange(nodegroup,declared,nodes){const{labels:has={},taints:hasTaints=[]}=nodegroup;
const{labels:labels2={}}=declared;const taints=(declared.taints??[]).map(toEks);const owned=nodes.map(node=>(0,model_metadata.
lh)(node.name,node.annotations));const ownedLabels=new Set(owned.flatMap(each=>each.labels));const ownedTaints=new Set(owned.
flatMap(each=>each.taints).map(id2=>id2.replace(/\w+$/,effect=>EKS_EFFECTS[effect]??effect)));const setLabels=Object.entries(
labels2).filter(([key,value])=>has[key]!==value);const removeLabels=Object.keys(has).filter(key=>ownedLabels.has(key)&&!Object.
hasOwn(labels2,key));const setTaints=taints.filter(taint=>!hasTaints.some(other=>taintIdOf(other)===taintIdOf(taint)&&(other.
value??"")===(taint.value??"")));const removeTaints=hasTaints.filter(taint=>ownedTaints.has(taintIdOf(taint))&&!taints.map(
taintIdOf).includes(taintIdOf(taint)));const change={};if(setLabels.length>0)change.labels={addOrUpdateLabels:Object.fromEntries(
setLabels)};if(removeLabels.length>0)change.labels={...change.labels,removeLabels};if(setTaints.length>0)change.taints={
addOrUpdateTaints:setTaints};if(removeTaints.length>0)change.taints={...change.taints,removeTaints};return change.labels??
change.taints?change:void 0}async function storeMetadata(run,group2){const nodegroup=await readNodegroup((0,session.J)(run.
clients),nodegroup_addressOf(run,group2));const change=metadataChange(nodegroup,group2.declared,(0,model_groups.Nh)(group2,
run.snapshot.nodes));if(!change)return;await configure(run,group2,change);run.progress.changed(`Stored the declared labe\
ls and taints on the managed node group ${(0,util_text.aY)(group2.name)}.`)};const TOLERATED_ISSUE=/^(AsgInstanceLaunchFailures|InstanceLimitExceeded|InsufficientFreeAddresses|ClusterUnreachable)\b/;
function checkNodegroup(planned,group2){const{detail}=group2.state;const phases=phasesOf(planned,group2);if(!detail)return checkEach(
[otherAmiType],group2,planned);const roll={...group2,detail,phases};const ofRoll=[badState,staleTarget,unforceable,ownersImage,
ownersVersion,terminatesFirst,followedTemplate];return checkEach([noTemplateToFollow,...phases.length>0?ofRoll:[]],roll,
planned)}function otherAmiType(group2,{snapshot}){const family=(0,declaration.X)(group2.declared);const node=(0,model_groups.
Nh)(group2,snapshot.nodes).find(({osImage})=>((0,systems.A)(osImage)??family)!==family);if(!family||!node)return void 0;
const hasTemplate=TEMPLATE_LABEL in node.labels;const runs=`It runs ${(0,util_text.aY)(node.osImage)}, and ${family} is \
declared.`;return{code:"image-missing",severity:hasTemplate?"warning":"blocker",message:hasTemplate?`${runs} That works \
only if its launch template names the AMI.`:`${runs} It has no launch template that could name another AMI.`,fix:newGroup(
family)}}function noTemplateToFollow({name,declared,detail}){if(detail.template||!declared.options.launchTemplateVersion)
return void 0;return refusal(name,`It has no launch template, so ${(0,util_text.aY)("launchTemplateVersion")} can have n\
o effect.`,`Remove ${(0,util_text.aY)("launchTemplateVersion")} from this group.`)}function badState({name,detail:{status,
issues}}){const said=[`EKS reports it as ${status}.`,...issues].join(" ");if(/CREAT|DELET/.test(status))return refusal(name,
`${said} It takes no update in that state.`,"Wait for it, or delete it.");if(issues.length===0)return void 0;const isRefused2=status!==
"UPDATING"&&!issues.every(issue=>TOLERATED_ISSUE.test(issue));return{code:"cluster-unhealthy",severity:isRefused2?"block\
er":"warning",message:said,fix:`Clear its health issues first: ${isRefused2?"EKS refuses to update it until then":"they \
may fail the update"}.`}}function staleTarget({phases,state,detail},{snapshot}){const{version:cluster2}=snapshot.controlPlane;
const between=phases.find(({version})=>version!==state.templateVersion&&(0,model_version.q_)(cluster2,version)>0);if(!between||
state.templateVersion===cluster2||detail.followsTemplate||state.image?.ids.release===void 0)return void 0;return{code:"g\
roup-setting",severity:"warning",message:`It would move to ${between.version}, and the cluster runs ${cluster2}. EKS doc\
uments updates to the cluster's version only, and may refuse this one.`,fix:`Let the group follow the control plane, or \
keep it on ${between.from}.`}}function unforceable({name,detail,phases}){if(detail.template||!phases.some(({reason})=>reason===
"forced"))return void 0;return refusal(name,"It has no launch template to make a new version of, and EKS may replace no \
node for an update to the release that it runs.",`Name the other groups under ${(0,util_text.aY)("groups")}, or declare \
a later ${(0,util_text.aY)("image.release")} for this one. Or allow this finding to ask EKS all the same: the phase then\
 fails if a node stays.`)}function ownersImage({name:group2,detail,phases,state},planned){const moves=phases.filter(({version})=>version!==
state.templateVersion&&state.templateVersion);const[first]=moves;if(state.pin||!detail.followsTemplate||!detail.template||
!first)return void 0;const{name,moved}=detail.template;const declare=`give the group an ${(0,util_text.aY)("image")} wit\
h ${(0,util_text.aY)("ids")} or ${(0,util_text.aY)("ssm")}`;if(moves.length>1){return{code:"image-missing",severity:"blo\
cker",message:`It needs an image for each of ${moves.map(({version})=>version).join(" and ")}, and follows the one in it\
s launch template ${(0,util_text.aY)(name)}.`,fix:`Upgrade one minor at a time, or ${declare}.`}}if(moved&&(moved.runs??
first.version)===first.version)return void 0;const movesFirst=planned.phases.some(({kind,version})=>kind==="control-plan\
e"&&version===first.version);const lacks=`Its nodes must move to ${first.version}, but Skewless does not choose its imag\
e and its launch template ${(0,util_text.aY)(name)} has none for that version.`;const fix=`Have the template's owner add\
 a version with the image and make it the default, or ${declare}.`;if(!movesFirst)return{code:"image-missing",severity:"\
warning",message:`${lacks} The phase will wait for one.`,fix};return{code:"image-missing",severity:"blocker",message:`${lacks}\
 The control plane would move, and the nodes could not follow.`,fix:`${fix} If the owner adds it during the rollout, all\
ow ${(0,util_text.aY)(`image-missing:${group2}`)}.`}}function followedTemplate(roll){return sharedTemplate(roll.name,imageMoves(
roll).length>0?roll.detail.followers??[]:[])}function ownersVersion({detail:{template},phases,state}){if(!template?.moved||
state.outdated.length===0)return void 0;const keepsImage=imageMoves({phases,state}).length===0;return{code:"group-settin\
g",severity:"note",message:`It is on version ${template.version} of the launch template ${(0,util_text.aY)(template.name)}\
, which its owner has moved to ${template.moved.version}. The roll ${keepsImage?"takes":"also takes"} that change.`,fix:`\
Nothing to do. To stay on the version in use, set ${(0,util_text.aY)("launchTemplateVersion: current")}.`}}function terminatesFirst({
detail,declared,phases}){if(!detail.terminatesFirst||phases.every(({nodes})=>nodes===0))return void 0;if(paceFor(declared.
rollout,{updateStrategy:"MINIMAL"}).updateStrategy!=="MINIMAL")return void 0;return{code:"no-capacity",severity:"warning",
message:"Its update strategy is minimal, so EKS terminates each old node before it launches the new one.",fix:`To have c\
apacity arrive first, set ${(0,util_text.aY)("rollout: { maxUnavailable: 0 }")} for this group.`}};const eks_managed_init_init={
async resources({declaration:declaration2,clients},{detail}){if(!detail)return[];const address={clusterName:declaration2.
cluster,nodegroupName:detail.nodegroup};const{launchTemplate,nodeRole}=await readNodegroup((0,session.J)(clients),address);
return(0,resources.d)({nodegroups:[detail.nodegroup],launchTemplates:launchTemplate?.id?[launchTemplate.id]:[],roles:nodeRole&&
launchTemplate?[nodeRole]:[]})}};;const IMAGE_LABEL="eks.amazonaws.com/nodegroup-image";function revisionOf(nodegroup){const release2=isCustom(
nodegroup)?void 0:nodegroup.releaseVersion;const{name="",version:template}=nodegroup.launchTemplate??{};const parts=[release2&&
`the release ${(0,util_text.aY)(release2)}`,template&&`version ${template} of the launch template ${(0,util_text.aY)(name)}`];
return{name:parts.filter(Boolean).join(" and "),ids:{...release2&&{release:release2},...template&&{template}}}}async function straysAmong(aws,nodegroup,nodes){
const release2=isCustom(nodegroup)?void 0:releaseOf({name:nodegroup.releaseVersion??""});const ids2=release2&&nodegroup.
status!=="UPDATING"?nodes.flatMap(({labels:labels2})=>labels2[IMAGE_LABEL]??[]):[];const amis=await Promise.all((0,collections.
Am)(ids2).map(id2=>amiInUse(aws,id2)));const others=amis.filter(ami=>(releaseOf(ami)??release2)!==release2).map(({id:id2})=>id2);
return nodes.filter(node=>isOffTemplate(node,nodegroup)||others.includes(node.labels[IMAGE_LABEL]??""))}const obstacleToReturn=({
templateVersion,image},to)=>templateVersion&&image?.ids.release&&(0,model_version.q_)(templateVersion,to.version)>1?`EKS\
 takes a group back by one minor only, and not from ${templateVersion} to ${to.version}.`:void 0;const replacedNodes=({nodes,
revision:now,detail},{revision},old)=>{if(!revision)return detail?.template&&old.length>0?nodes:old;const isUnmoved=(0,model_image.
G4)(now,revision)&&detail?.status!=="UPDATING";return isUnmoved?detail?.strays??old:nodes};;async function readLaunchTemplate(aws,{
launchTemplate},{image,options:{launchTemplateVersion:followed2="default"}}){if(!launchTemplate)return void 0;const{id:id2,
name="",version="1"}=launchTemplate;const since=await versionsFrom(aws,id2,Number(version));const[current,...later]=since;
if(current?.VersionNumber!==Number(version)){throw new errors.HR(`Version ${version} of the launch template ${(0,util_text.
aY)(name)} no longer exists.`,"Update the group to a version that does.")}const owners2=later.findLast(each=>followed2===
"latest"?!isOurVersion(each):followed2==="default"&&each.DefaultVersion);const declaresImage=image!==void 0&&image.kind!==
"follow";const contents=({LaunchTemplateData:data})=>({...data,ImageId:declaresImage?void 0:data?.ImageId});const hasMoved=owners2&&
!(0,external_node_util_.isDeepStrictEqual)(contents(owners2),contents(current));return{current,moved:hasMoved?owners2:void 0,
since}}async function imageIn(aws,template){const{ImageId,UserData}=template.LaunchTemplateData??{};return ImageId?currentImage(
aws,"ami",ImageId,UserData):void 0};async function discoverNodegroups(context){const{clients,declaration:declaration2,nodes}=context;
const essential=nodes.some(node=>GROUP_LABEL in node.labels);const names=await context.attempt({what:"the list of manage\
d node groups",essential},()=>listNodegroups((0,session.J)(clients),declaration2.cluster));return(names??[]).flatMap(name=>{
if(declaration2.versionSource.format!=="terraform")return[{name,options:{nodegroup:name}}];return nodegroup_membersOf(name,
nodes).length>0?[{name,options:{},provider:"external"}]:[]})}async function findNodegroup({clients,declaration:declaration2},name){
const aws=(0,session.J)(clients);try{return await readNodegroup(aws,{clusterName:declaration2.cluster,nodegroupName:name})}catch(error){
if(!(0,aws_client.m_)(error,"ResourceNotFoundException"))throw error;const hint=(0,suggestions.a)(name,await listNodegroups(
aws,declaration2.cluster));throw new errors.dz({message:`The cluster has no managed node group named ${(0,util_text.aY)(
name)}.${hint}`,at:{file:declaration2.file}})}}async function observeNodegroup(context,declared,versions){const aws=(0,session.
J)(context.clients);const name=nodegroupOf(declared);const nodegroup=await findNodegroup(context,name);const[template,subnets]=await Promise.
all([readLaunchTemplate(aws,nodegroup,declared),context.attempt({what:`the subnets of ${name}`,essential:false},()=>readSubnets(
aws,nodegroup.subnets??[]))]);const nodes=nodegroup_membersOf(name,context.nodes);const[own,owners2]=await Promise.all([
template?.current,template?.moved].map(async version=>version&&imageIn(aws,version)));const settled2=nodes.filter(node=>!isOffTemplate(
node,nodegroup));const{follows,...images}=isCustom(nodegroup)&&own?await customImages(aws,declared,own,owners2,settled2,
versions):await eksImages(aws,declared,nodegroup,versions);const runs=owners2&&versionShownBy(owners2.ami);const target=declared.
version??context.declaration.version;const isForLater=follows&&(0,model_version.q_)(runs??target,target)>0;const isDrift=template?.
moved&&!isForLater&&context.journal?.rollout?.direction!=="back";const strays=new Set(await straysAmong(aws,nodegroup,nodes));
const isOffVersion=({version})=>version!==(images.templateVersion??version);return{nodes:nodes.map(node=>node.name),size:nodegroup.
scalingConfig?.desiredSize??nodes.length,outdated:nodes.filter(node=>isDrift===true||strays.has(node)).map(node=>node.name),
changes:nodes.length===0&&metadataChange(nodegroup,declared,[])?["its labels and taints"]:[],...images,otherImages:[],revision:revisionOf(
nodegroup),owner:ownerByTags(nodegroup.tags??{},context.declaration),subnets,detail:{nodegroup:name,status:nodegroup.status??
"ACTIVE",issues:issuesOf(nodegroup),terminatesFirst:nodegroup.updateConfig?.updateStrategy==="MINIMAL",strays:nodes.filter(
node=>strays.has(node)||isOffVersion(node)).map(node=>node.name),followsTemplate:follows,followers:await readFollowers(context,
isCustom(nodegroup)&&template?[{template:template.current}]:[],images),template:template&&{name:template.current.LaunchTemplateName??
"",version:versionNumberOf(template.current),moved:template.moved&&{version:versionNumberOf(template.moved),runs}}}}}async function eksImages(aws,{
image},nodegroup,versions){return{follows:false,templateVersion:(0,model_version.Hs)(nodegroup.version),image:releaseImage(
nodegroup.releaseVersion??""),images:await byVersion(versions,version=>lookUpRelease(aws,nodegroup,image,version))}}async function customImages(aws,{
image},own,owners2,settled2,versions){const runs=recogniseAmi(own.ami)?.version??(0,model_version.BP)(settled2.map(node=>node.
version));const follows=followsTemplate(image,owners2?[own,owners2]:[own]);const start2=!image&&owners2&&recogniseAmi(owners2.
ami)?.version===runs?owners2:own;return{follows,templateVersion:runs,image:imageOfAmis([own]),images:follows?{}:await byVersion(
versions,version=>lookUpAmis(aws,image,[start2],version,runs))}};const MANAGED_PERMISSIONS={plan:{kubernetes:[],cloud:{aws:[
"autoscaling:DescribeAutoScalingGroups","ec2:DescribeImages","ec2:DescribeLaunchTemplateVersions","ec2:DescribeSubnets",
"eks:DescribeNodegroup","eks:ListNodegroups","ssm:GetParameter"]}},apply:{kubernetes:[],cloud:{aws:["ec2:CreateLaunchTem\
plateVersion","ec2:CreateTags","ec2:DescribeLaunchTemplates","ec2:RunInstances","eks:DescribeUpdate","eks:ListUpdates","\
eks:UpdateNodegroupConfig","eks:UpdateNodegroupVersion","iam:PassRole"]}}};;const RELEASE_OF_A_MINOR=/^(1\.\d+)(?:\.\d+-20\d{6}|-20\d\d\.\d\d\.\d\d)$/;
function nodegroupHolding(nodes){const[name,...others]=(0,collections.Am)(nodes.map(({labels:labels2})=>labels2[GROUP_LABEL]));
return others.length===0?name:void 0}const pinOf=(declaration2,declared,nodegroup)=>imagePinOf({declaration:declaration2,
declared},"eks-managed",[nodegroup]);const managedPins={find({declaration:declaration2,declared,nodes}){const nodegroup=nodegroupHolding(
nodes);const pin2=nodegroup===void 0?void 0:pinOf(declaration2,declared,nodegroup);if(!pin2)return void 0;const{kind,value}=pin2;
const image=kind==="release"?releaseImage(value):{name:value,ids:{ami:value}};const version=(0,model_version.Hs)(RELEASE_OF_A_MINOR.
exec(value)?.[1]);return{image:{pin:pin2,image,version,valueFor:({ids:ids2})=>kind==="release"?ids2.release:ids2.ami}}},
async lookUp({clients,declaration:declaration2,nodes},{pin:pin2,image,version},state,target){const aws=(0,session.J)(clients);
const isInUse=(0,model_image.G4)(image,state.image);if(image.ids.ami)return unlessInUse(isInUse,await lookUpAmi(aws,pin2.
value));const nodegroupName=nodegroupHolding(nodes.filter(({name})=>state.nodes.includes(name)));if(isInUse&&(version!==
void 0||state.templateVersion===target))return{};if(!state.image||!nodegroupName||(version??target)!==target)return{};const nodegroup=await readNodegroup(
aws,{clusterName:declaration2.cluster,nodegroupName});return isPublished(aws,nodegroup,pin2.value,target)}};async function isPublished(aws,nodegroup,value,target){
const release2=releaseOf({name:value});const family=RELEASE_OF_A_MINOR.test(value)?"al2023":"bottlerocket";if(!release2||
lineageOf(nodegroup.amiType)?.family!==family)return{};const lookup=await lookUpRelease(aws,nodegroup,{kind:"family",release:release2},
target);const found=(0,model_image.QR)(lookup)?.name;if(found===value)return{};return{missing:`EKS has no release ${(0,util_text.
aY)(value)} for ${target}.${found?` It has ${(0,util_text.aY)(found)}.`:""}`}}const imageOf=nodegroup=>{const{releaseVersion=""}=nodegroup;
return isCustom(nodegroup)?{name:releaseVersion,ids:{ami:releaseVersion}}:releaseImage(releaseVersion)};async function observePinned({
declaration:declaration2,clients,attempt},declared,nodes){const nodegroupName=nodegroupHolding(nodes);if(!nodegroupName||
!pinOf(declaration2,declared,nodegroupName))return void 0;return attempt({what:`the image of ${declared.name}`,essential:false},
async()=>{const aws=(0,session.J)(clients);const nodegroup=await readNodegroup(aws,{clusterName:declaration2.cluster,nodegroupName});
const isLeaving=node=>isOffTemplate(node,nodegroup)||nodegroup.status==="UPDATING"&&isMarked(node);const versions=declaration2.
owned?.atLatest?[declared.version??declaration2.version]:[];return{templateVersion:isCustom(nodegroup)?void 0:(0,model_version.
Hs)(nodegroup.version),image:imageOf(nodegroup),images:await byVersion(versions,version=>lookUpLatest(aws,nodegroup,version)),
outdated:nodes.filter(isLeaving).map(({name})=>name)}})}async function lookUpLatest(aws,nodegroup,version){const latest={
kind:"family",release:"latest"};if(!isCustom(nodegroup))return lookUpRelease(aws,nodegroup,latest,version);const current=[
{key:"ami",ami:await amiInUse(aws,nodegroup.releaseVersion??""),userData:""}];return followsTemplate(latest,current)?void 0:
lookUpAmis(aws,latest,current,version,void 0)}async function awaitedOfOwner(run,step,nodes){const{pin:pin2,image:seen}=step.
state;const{image}=step.phase;const nodegroupName=nodegroupHolding(nodes);if(!pin2||!image||!seen||!nodegroupName)return void 0;
const aws=(0,session.J)(run.clients);const{cluster:cluster2}=run.declaration;const nodegroup=await readNodegroup(aws,{clusterName:cluster2,
nodegroupName});if(nodegroup.status==="UPDATING")return`EKS to finish the update of ${(0,util_text.aY)(step.name)}`;const hasArrived2=(0,
model_image.G4)(image,imageOf(nodegroup))&&!nodes.some(node=>isOffTemplate(node,nodegroup));if(hasArrived2)return void 0;
const[last]=(await readUpdates(aws,{name:cluster2,nodegroupName})).filter(({type})=>type==="VersionUpdate").sort((a,b)=>Number(
b.createdAt)-Number(a.createdAt));if(last?.status==="Failed"&&Number(last.createdAt)>=run.startedAt){throw new errors.HR(
`The EKS update ${(0,util_text.aY)(last.id??"")} of ${(0,util_text.aY)(step.name)} failed. ${errorsOf(last)}`,"Clear the\
 cause, have Terraform apply again, and then run again.")}return`Terraform to apply ${(0,util_text.aY)(pin2.value)} from\
 ${(0,reverts.hT)(pin2)}`}var budgets=__webpack_require__(57117);;const NODES_ASKED=5;async function drainablePods(kube,nodes){
const lists=nodes.slice(0,NODES_ASKED).map(node=>(0,kube_nodes.e0)(kube,node));return(await Promise.all(lists)).flat().filter(
cluster.dS)}async function refusedEvictions(kube,pods){if(pods.length===0)return[];const budgetsOf2=(0,budgets.O8)((await kube.
collect("/apis/policy/v1/poddisruptionbudgets",objects.tM)).items);const reasons=new Map;for(const pod of pods.filter(({
terminating})=>!terminating)){const budgets2=budgetsOf2(pod);const names=(0,util_text.Zv)(budgets2.map(cluster.OL));const where=`${(0,
util_text.aY)((0,cluster.OL)(pod))} on ${(0,util_text.aY)(pod.node??"")}`;if(budgets2.length>1)reasons.set(names,`${where}\
 is under ${names}, and so cannot be evicted`);else if(budgets2[0]?.status?.disruptionsAllowed===0)reasons.set(names,`th\
e budget ${names} allows no eviction of ${where}`)}return[...reasons.values()].slice(0,3)};const followed=(run,{phase})=>run.
checkpoint(`roll/${phase.id}/update`,schemas.Ikc({id:schemas.YjP(),isAdopted:schemas.zMY()}));async function requestUpdate(run,step){
await followed(run,step).clear();if(step.state.changes.length>0)await storeMetadata(run,step)}async function followUpdate(run,step,all){
const nodes=nodegroup_membersOf(nodegroupOf(step.declared),all);return{nodes:nodes.map(node=>node.name),waitingFor:await(step.
state.pin?awaitedOfOwner:update_advance)(run,step,nodes)}}async function update_advance(run,step,nodes){const aws=(0,session.
J)(run.clients);const checkpoint=followed(run,step);const known=checkpoint.get();const update2=known?await readUpdate(aws,
scopeOf(run,step),known.id):void 0;const nodegroup=await readNodegroup(aws,nodegroup_addressOf(run,step));if(update2?.status===
"InProgress")return describeWait(run,update2,nodegroup,nodes);if(update2&&update2.status!=="Successful")throw await explainFailure(
run,step,update2,nodes);const running=known?.isAdopted===false?void 0:await runningUpdate(aws,scopeOf(run,step));if(running?.
id&&running.type==="VersionUpdate"){await checkpoint.set({id:running.id,isAdopted:true});run.progress.changed(`Adopted t\
he EKS update ${(0,util_text.aY)(running.id)} of ${(0,util_text.aY)(step.name)}, which was already running.`);return describeWait(
run,running,nodegroup,nodes)}if(running||nodegroup.status==="UPDATING")return`EKS to finish with ${(0,util_text.aY)(step.
name)}`;const old=stragglersAmong(nodes,step,await straysAmong(aws,nodegroup,nodes));const stragglers=old.filter(node=>node.
ready&&!isMarked(node));const takesMarked=step.phase.reason==="rollback"||step.phase.reason==="forced"&&!known;const isRedone=takesMarked?
old.length>0:stragglers.length>0;if(known?.isAdopted!==false)return start(run,step,nodegroup,isRedone);if(stragglers.length===
0)return void 0;const versions=stragglers.map(({name,kubeletVersion})=>`${name} (${kubeletVersion})`);throw new errors.HR(
`The EKS update ${(0,util_text.aY)(known.id)} succeeded, but left ${(0,util_text.Zv)(versions)} in ${(0,util_text.aY)(step.
name)}.`,`Check that the group's image is one for ${step.phase.version}. If it is, drain and terminate those nodes, and \
run again.`)}function stragglersAmong(nodes,{forced,phase},strays){const uids=new Set(forced.map(node=>node.uid));return nodes.
filter(node=>uids.has(node.uid)||node.version!==phase.version||strays.includes(node))}async function start(run,step,nodegroup,hasStragglers){
const aws=(0,session.J)(run.clients);const{phase,name}=step;const template=phase.revision?void 0:await readLaunchTemplate(
aws,nodegroup,step.declared);if(template&&isCustom(nodegroup)&&!phase.image&&!await hasOwnersImage(run,step,template)){return`\
the owner of the launch template ${(0,util_text.aY)(template.current.LaunchTemplateName??"")} to give it an image for ${phase.
version}`}const change=phase.revision?changeBack(phase.version,phase.revision,nodegroup,hasStragglers):await prepareChange(
run,step,nodegroup,template,hasStragglers);if(!change)return void 0;await setPace(run,step,nodegroup);const request2={...nodegroup_addressOf(
run,step),...change,clientRequestToken:(0,external_node_crypto_.randomUUID)()};const id2=await startedBy((await aws.eks()).
updateNodegroupVersion(request2),{what:`update ${(0,util_text.aY)(name)}`});if(!id2)return`EKS to accept another update \
of ${(0,util_text.aY)(name)}`;await followed(run,step).set({id:id2,isAdopted:false});const by=change.launchTemplate?`, b\
y version ${change.launchTemplate.version??""} of its launch template`:"";run.progress.changed(`Started the EKS update ${(0,
util_text.aY)(id2)} of ${(0,util_text.aY)(name)} to ${(0,util_text.aY)(phase.image?.name??phase.version)}${by}.`);return`\
the EKS update ${(0,util_text.aY)(id2)}`}async function hasOwnersImage({clients},{phase,state},{current,moved}){const image=await imageIn(
(0,session.J)(clients),moved??current);const shown2=image&&versionShownBy(image.ami);if(shown2&&(0,model_version.q_)(shown2,
phase.version)>0)return state.templateVersion===phase.version;if(shown2===phase.version||(state.templateVersion??phase.version)===
phase.version)return true;return!shown2&&image?.ami.id!==state.image?.ids.ami}async function prepareChange(run,step,nodegroup,template,hasStragglers){
const{version,image}=step.phase;const releaseVersion=image?.ids.release??(nodegroup.version===version?nodegroup.releaseVersion:
void 0);const release2=isCustom(nodegroup)?{}:{version,releaseVersion};const movesRelease=!isCustom(nodegroup)&&(nodegroup.
version!==version||nodegroup.releaseVersion!==releaseVersion);if(!template)return movesRelease||hasStragglers?release2:void 0;
const aws=(0,session.J)(run.clients);const source=await sourceFor(run,step,template);const reusable=template.since.filter(
each=>versionNumberOf(each)>=versionNumberOf(source));const wanted={imageId:image?.ids.ami,reusable};let number=await ensureVersion(
aws,source,wanted);if(number===versionNumberOf(template.current)&&!movesRelease){if(!hasStragglers)return void 0;const occasion=`\
the roll of ${step.name} at ${new Date(run.startedAt).toISOString()}`;number=await ensureVersion(aws,source,{...wanted,occasion});
if(number===versionNumberOf(template.current))return void 0}return{...release2,launchTemplate:{id:template.current.LaunchTemplateId,
version:String(number)}}}function changeBack(version,revision,nodegroup,hasStragglers){if((0,model_image.G4)(revision,revisionOf(
nodegroup))&&!hasStragglers)return void 0;const{release:release2,template}=revision.ids;return{...release2&&{version,releaseVersion:release2},
...template&&{launchTemplate:{id:nodegroup.launchTemplate?.id,version:template}}}}async function sourceFor({clients},{phase},{
current,moved}){if(!moved||phase.image)return moved??current;const image=await imageIn((0,session.J)(clients),moved);const shown2=image&&
versionShownBy(image.ami);return shown2&&(0,model_version.q_)(shown2,phase.version)>0?current:moved}async function describeWait({
clients:{kube}},{id:id2=""},nodegroup,nodes){const leaving=nodes.filter(isMarked).sort((a,b)=>Number(b.cordoned)-Number(
a.cordoned));const pods=await drainablePods(kube,leaving.map(node=>node.name));const causes=[...issuesOf(nodegroup),...await refusedEvictions(
kube,pods)];return`the EKS update ${(0,util_text.aY)(id2)}${causes.length>0?` (${causes.join("; ")})`:""}`}async function explainFailure(run,step,update2,nodes){
const ended=`The EKS update ${(0,util_text.aY)(update2.id??"")} of ${(0,util_text.aY)(step.name)} ended as ${update2.status??
"unknown"}. ${errorsOf(update2)}`;const eviction=update2.errors?.find(({errorCode})=>errorCode==="PodEvictionFailure");if(!eviction)
return new errors.HR(ended,"Clear the cause, and run again.");const ids2=eviction.resourceIds??[];const named2=nodes.filter(
node=>ids2.some(id2=>id2===node.name||id2===(0,cluster.Ae)(node)));const suspects=(named2.length>0?named2:nodes).map(node=>node.
name);const{kube}=run.clients;const pods=await drainablePods(kube,suspects);const causes=await refusedEvictions(kube,pods);
const tolerant=pods.filter(({placement})=>placement.tolerations?.some(({key,operator})=>!key&&operator==="Exists")).map(
({owner})=>`${(0,util_text.aY)(owner)} tolerates every taint, so its pods return to the node`);const behind=[...causes,...tolerant.
slice(0,1)];return new errors.HR(behind.length>0?`${ended}. Behind it: ${behind.join("; ")}.`:ended,"EKS gives a drain 1\
5 minutes. Let the pods be evicted within that, and run again.")};const eks_managed_provider={...roles.eE,kind:"delegate\
d",options:schemas.rej({nodegroup:fields.yD.optional().describe("The managed node group. Default: the group's name."),launchTemplateVersion:schemas.
k5n(["default","latest","current"]).optional().describe("The launch template version to take: `default`, `latest` or `cu\
rrent`. Default: default.")}),honours:{rollout:[...roles.M4,"maxUnavailable","onFailure"],images:["follow","family","ssm",
"ids"]},releaseOf,permissions:MANAGED_PERMISSIONS,init:eks_managed_init_init,ownSurge:({subnets=[]})=>2*Math.max(1,(0,collections.
Am)(subnets.map(({zone})=>zone)).length),drainSeconds:15*60,maxLag:1,groupLabels:[GROUP_LABEL],claims:({labels:labels2},{
versionSource})=>GROUP_LABEL in labels2&&versionSource.format!=="terraform",reversible:true,obstacleToReturn,replacedNodes,
laterNodes:"They are stored on the managed node group, so later nodes start with them.",pins:managedPins,discover:discoverNodegroups,
observe:observeNodegroup,check:checkNodegroup,hold:roles.KN,storeMetadata,request:requestUpdate,advance:followUpdate,restore:restorePace};
const eksManaged={controlPlanes:{},nodeGroups:{"eks-managed":eks_managed_provider},addons:{}};var addon_access=__webpack_require__(
94048);var firewalls=__webpack_require__(97189);;const external_permissions_CONTROL_PLANE_PERMISSIONS={plan:{kubernetes:[],
cloud:{aws:EKS_READS}},apply:{kubernetes:[],cloud:{}}};const permissions_ADDON_PERMISSIONS={plan:{kubernetes:addon.xh,cloud:{
aws:[...ADDON_ACTIONS,...firewalls.t]}},apply:{kubernetes:[],cloud:{}}};;const externalAddon={...addon.sb,options:addon.
pe,permissions:permissions_ADDON_PERMISSIONS,init:contract_init.AF,estimateSeconds:300,onlyWaits:true,suits:()=>true,check:planned=>(0,
addon_access.x8)(planned,planned.moves),async move(run,move){const{declared,step,service}=move;const nextStep=`Move ${(0,
util_text.aY)(step.name)} to ${step.to} wherever it is managed, then run again.`;await(0,phase_context.a0)(run,{timeout:declared.
timeout,nextStep},async()=>{const{version,waitingFor}=await(service?service.readHealth(run,move):(0,addon_health.L8)(run,
move));return version&&hasArrived(version,move)?waitingFor:`someone to move ${(0,util_text.aY)(step.name)} to ${step.to}`})}};
function hasArrived(version,{declared,step:{from,to}}){const anyPatch=declared.version===void 0&&(0,addons_version.lZ)(from,
to)<0;return(anyPatch?addons_version.lZ:addons_version.Zy)(version,to)>=0}var server_version=__webpack_require__(91862);
var upstream=__webpack_require__(7898);;const external_init_init={...contract_init.GN,async findManagedCluster(context,state){
const mayBeEks=(0,options.du)(context.declaration).region??state?.detail;return mayBeEks?controlPlaneInit.findManagedCluster(
context,state):void 0}};;const SAMPLES=20;const external_control_plane_controlPlane={options:schemas.rej({}),defaults:{formats:[
"terraform"],nodeGroups:"external",addons:format=>["skewless","plain","path","eksctl","cluster-api"].includes(format)?"e\
ks":"external"},permissions:external_permissions_CONTROL_PLANE_PERMISSIONS,init:external_init_init,groupProviders:["asg",
"eks-managed","karpenter"],upgradesBundledAddons:false,forceable:false,onlyWaits:true,reversible:true,async observe(context){
if(await isOnEks(context))return{...await observeEks(context),owner:void 0};const servers=(0,collections.Am)([context.apiVersion,
...staticServers(hostsOf(context.nodes,context.pods)),...await sampledServers(context.clients.kube,4)]);const nodes=context.
nodes.filter(node=>node.controlPlane).map(node=>node.name);return{version:(0,model_version.os)(servers)??context.apiVersion,
servers,changes:[],nodes}},check:checkEks,estimateSeconds:()=>10*60,async upgrade(run,{timeout},{version}){const nextStep=`\
Have its owner move the control plane to ${version}, or raise ${(0,util_text.aY)("controlPlane.timeout")}, and run again\
.`;const hasMoved=run.snapshot.controlPlane.detail?hasMovedOnEks:hasMovedElsewhere;await(0,phase_context.a0)(run,{timeout,
nextStep},async()=>await hasMoved(run,version)?void 0:`its owner to move every API server to ${version}`);run.progress.changed(
`Every API server runs ${version}.`)},restore:roles.dv};async function isOnEks({clients,declaration:declaration2,platform}){
const{kube,env}=clients;if(platform.name==="eks")return true;if(platform!==upstream.a)return false;if(kube.connection.context===
void 0&&!env.KUBERNETES_SERVICE_HOST)return true;if(!(0,options.du)(declaration2).region&&!env.AWS_REGION)return false;return(0,
connection.$)((0,session.J)(clients),declaration2.cluster).then(()=>true,()=>false)}const haveReached=({declaration:declaration2},version,servers)=>servers.
every(server=>server===version)||(0,model_version.q_)((0,model_version.os)(servers)??version,version)>0&&(0,model_version.
q_)(declaration2.version,version)>0;async function hasMovedOnEks(run,version){const aws=(0,session.J)(run.clients);const{
cluster:name}=run.declaration;const stated=(0,model_version.Hs)((await(0,connection.$)(aws,name)).version)??version;if(!haveReached(
run,version,[stated]))return false;const running=await runningUpdate(aws,{name});if(running)return versionIn(running)!==
version;return stated!==version||await apiServersBehind(run,version)===void 0}async function hasMovedElsewhere(run,version){
const{kube}=run.clients;const shown2=[...staticServers(await readHosts(kube)),...await sampledServers(kube,1)];return haveReached(
run,version,shown2)&&haveReached(run,version,await sampledServers(kube,SAMPLES))}const staticServers=hosts=>hosts.flatMap(
({server})=>server??[]);async function sampledServers(kube,samples){const versions=[];for(let left=samples;left>0;left--){
const version=await(0,server_version.v)(kube.onNewConnections());if(version)versions.push(version)}return versions}var platforms=__webpack_require__(
24735);;const POOL_LABELS=platforms.P.flatMap(({pools})=>pools?.labels??[]);const GROUP_LABELS=["eks.amazonaws.com/nodeg\
roup","alpha.eksctl.io/nodegroup-name","karpenter.sh/nodepool","kops.k8s.io/instancegroup",...POOL_LABELS];const namesOf=nodes=>nodes.
map(node=>node.name);const group_membersOf=({name,selector},nodes)=>nodes.filter(({labels:labels2})=>selector?(0,selectors.
ko)(selector,labels2):GROUP_LABELS.some(key=>labels2[key]===name));const external_group_group={...roles.eE,kind:"delegat\
ed",options:schemas.rej({}),honours:{rollout:roles.M4,images:["follow"]},permissions:roles.r$,onlyWaits:true,maxLag:3,groupLabels:POOL_LABELS,
reversible:false,laterNodes:"Nodes that join between runs get them at the next apply.",discover({nodes}){const pools=nodes.
filter(node_kinds.I).flatMap(({labels:labels2})=>POOL_LABELS.map(key=>labels2[key]).find(Boolean)??[]);return Promise.resolve(
(0,collections.Am)(pools).sort().map(name=>({name,options:{}})))},releaseOf,pins:managedPins,async observe(context,declared){
const{declaration:declaration2}=context;const nodes=group_membersOf(declared,context.nodes);if(nodes.length===0&&!declared.
selector){const message=`No node is labelled as a member of ${(0,util_text.aY)(declared.name)}. Give the group a ${(0,util_text.
aY)("selector")}.`;throw new errors.dz({message,at:{file:declaration2.file}})}const pinned=await observePinned(context,declared,
nodes);return{nodes:namesOf(nodes),size:nodes.length,outdated:[],changes:[],images:{},...pinned}},check:({phases},{name})=>phases.
flatMap(phase=>{if(phase.kind!=="nodes"||phase.group!==name||phase.reason!=="forced")return[];const message="Skewless ca\
nnot force a roll of an external group. It waits for someone else to replace every node.";return[{code:"group-setting",severity:"\
warning",subject:name,message,fix:`Name the other groups under ${(0,util_text.aY)("groups")}.`}]}),hold:roles.KN,storeMetadata:roles.
KN,request:roles.KN,async advance(run,step,all){const nodes=group_membersOf(step.declared,all);return{nodes:namesOf(nodes),
waitingFor:await awaitedOfOwner(run,step,nodes)}},restore:roles.dv};;const external={controlPlanes:{external:external_control_plane_controlPlane},
nodeGroups:{external:external_group_group},addons:{external:externalAddon}};var recognise=__webpack_require__(58233);;function chartsOf({
helm:helm2},options2){const defaults=options2.chart??options2.chartPath?void 0:helm2;const repository=options2.repository??
defaults?.repository;const chartAt=(path,name)=>{if(path)return{path};if(name?.startsWith("oci://"))return{name};return name&&
repository?{name,repository}:void 0};const main=chartAt(options2.chartPath,options2.chart??defaults?.chart);const crds=chartAt(
options2.crdChartPath,options2.crdChart??defaults?.crdChart);return main&&(crds??!options2.crdChart)?{main,crds}:void 0}
const versionOfChart=chart2=>chart2.replace(/^.*?-(?=v?\d+\.\d+\.\d+)/,"");function chartVersionOf({helm:helm2},options2,version,installed2){
const described=helm2?.chartVersions.find(({versions})=>(0,addons_version.r4)(version,versions));const template=options2.
chartVersion??described?.chartVersion??"{version}";if(template!=="installed")return(0,addons_version.$2)(template,version);
const isUsersOwn=options2.chartVersion??options2.chart??options2.chartPath??options2.repository;const floor=isUsersOwn?void 0:
described?.atLeast;const kept=versionOfChart(installed2);return floor&&(0,addons_version.Zy)(kept,floor)<0?floor:kept}function chartArguments(chart2,version,chartVersion){
if("path"in chart2)return[(0,addons_version.$2)(chart2.path,version)];return[chart2.name,`--version=${chartVersion}`,...chart2.
repository?[`--repo=${chart2.repository}`]:[]]}function valueArguments({helm:helm2},of,version,workload,own){const isSet=key=>((0,
dotted_path.fK)(own,key.split("."))??"")!=="";return(helm2?.set??[]).filter(({versions})=>(0,addons_version.r4)(version,
versions)).flatMap(entry2=>[...Object.entries(of==="values"?entry2.defaults:{}).filter(([key])=>!isSet(key)),...Object.entries(
entry2[of])]).map(([key,value])=>{const filled2=typeof value==="string"?(0,addons_version.$2)(value,version).replaceAll(
"{workload}",workload):value;return`--set-json=${key}=${JSON.stringify(filled2)}`})};function checkRelease(planned){const{
addon:addon2,declared,moves,snapshot}=planned;if(moves.length===0)return[];const{name,workload,facts}=addon2;const owner=workload&&
(0,owners.G)(workload);if(owner){return[{code:"owned-elsewhere",severity:"blocker",message:`${owner} manages ${(0,util_text.
aY)(name)}, and would undo a Helm upgrade.`,fix:`Change its version where ${owner} reads it and ${addon_checks.GI}, or h\
ave ${owner} stop managing it.`}]}if(!workload&&(0,recognise.j8)(facts))return[(0,addon_checks.aG)(`${(0,util_text.aY)(name)}\
 is only CRDs, and shows no Helm release.`,`Instead, ${addon_checks.GI}.`)];const listed=snapshot.workloads.find(each=>each===
workload);if(listed&&!declared.release&&!listed.annotations[installed.y1])return[(0,addon_checks.aG)(`${(0,util_text.aY)(
name)} belongs to no Helm release.`,`Name its \`release\`, or ${addon_checks.GI}.`)];if(!chartsOf(facts,declared.options))
return[(0,addon_checks.aG)(`Skewless does not know the chart of ${(0,util_text.aY)(name)}.`,"Give the add-on a `chart`.")];
const chart2=workload?.labels["helm.sh/chart"]??"";const keepsChart=({to})=>chartVersionOf(facts,declared.options,to,chart2)===
versionOfChart(chart2);return(0,addon_access.x8)(planned,moves.filter(keepsChart))}var dist=__webpack_require__(38815);var objects_crd=__webpack_require__(
86034);;function parseCrds(text){const documents=[[]];let keys=new Set;for(const line of text.replace(/^(Pulled|Digest): .*\r?\n/gm,
"").split(/\r?\n/)){const key=/^(\w+):/.exec(line)?.[1];const separator=/^---(\s|$)/.test(line);if(separator||key&&keys.
has(key)){documents.push([]);keys=new Set}if(key)keys.add(key);if(!separator)documents.at(-1)?.push(line)}return documents.
map(lines=>(0,dist.qg)(lines.join("\n"))).flatMap(document=>document?.kind==="CustomResourceDefinition"?document:[])}async function applyCrds(run,crds){
for(const crd of crds){try{await applyCrd(run,crd)}catch(error){if(!kube_error.a3.is(error,422))throw error;throw new errors.
HR(`The API server refused the new ${(0,util_text.aY)(crd.metadata.name)}: ${error.message}`,"If it names a stored versi\
on, migrate the objects first. Never delete the CRD: that deletes its objects.")}}if(crds.length>0)run.progress.changed(
`Applied the CRDs ${(0,util_text.Zv)(crds.map(({metadata:metadata2})=>metadata2.name))}.`)}async function applyCrd({clients:{
kube}},crd){const{name,labels:labels2,annotations}=crd.metadata;const{webhook,strategy="None"}=crd.spec.conversion??{};const spec={
...crd.spec,conversion:{...crd.spec.conversion,strategy,webhook:webhook??null}};const metadata2={labels:labels2??void 0,
annotations:annotations??void 0};const updated=await kube.update(objects_crd.x+(0,clients_kube.b)`/${name}`,current=>({metadata:metadata2,
spec:!crd.spec.conversion&&crd.spec.versions.length>1?{...spec,conversion:current.spec.conversion}:spec}));if(updated)return;
await kube.createIfAbsent(objects_crd.x,crd)};const lenient=schema=>schema.optional().catch(void 0);const manifest_text=lenient(
schemas.YjP().min(1));const texts=lenient(schemas.YOg(schemas.YjP()));const roleRuleSchema=schemas.Ikc({apiGroups:texts,
resources:texts,resourceNames:texts,nonResourceURLs:texts,verbs:texts});const objectSchema=schemas._H3({apiVersion:schemas.
YjP(),kind:schemas.YjP(),metadata:schemas._H3({name:manifest_text,namespace:manifest_text,annotations:lenient(schemas._H3(
{"helm.sh/hook":manifest_text,"helm.sh/resource-policy":manifest_text}))}),rules:lenient(schemas.YOg(roleRuleSchema)),roleRef:lenient(
schemas.Ikc({kind:schemas.YjP(),name:schemas.YjP()})),subjects:lenient(schemas.YOg(schemas.Ikc({kind:manifest_text,name:manifest_text,
namespace:manifest_text})))});const dnsName=schemas.YjP().regex(/^[a-z0-9.-]+$/);const crdSchema=schemas.Ikc({kind:schemas.
euz("CustomResourceDefinition"),spec:schemas.Ikc({group:dnsName,scope:schemas.YjP(),names:schemas.Ikc({kind:schemas.YjP(),
plural:dnsName})})});function parseManifests(yaml){return(0,dist.hR)(yaml,{uniqueKeys:false,merge:true,logLevel:"silent"}).
map(document=>document.toJS({maxAliasCount:-1})).flatMap(value=>(0,collections.u4)(value)&&Array.isArray(value.items)?value.
items:[value]).flatMap(value=>objectSchema.safeParse(value).data??[])}const groupOf=apiVersion=>apiVersion.replace(/\/?[^/]*$/,
"");class Kinds{unknown=new Set;known=new Map;constructor(served){for(const each of served)this.known.set(`${groupOf(each.
apiVersion)}/${each.kind}`,each)}learnFrom(objects2){for(const{spec}of objects2.flatMap(object2=>crdSchema.safeParse(object2).
data??[])){const{group:group2,names,scope}=spec;this.known.set(`${group2}/${names.kind}`,{resource:names.plural,namespaced:scope===
"Namespaced"})}}locate(manifests2,namespace){this.learnFrom(manifests2);return manifests2.flatMap(manifest=>{const{apiVersion,
kind,metadata:metadata2}=manifest;const group2=groupOf(apiVersion);const known=this.known.get(`${group2}/${kind}`);if(!known){
this.unknown.add(kind);return[]}return{group:group2,resource:known.resource,namespace:known.namespaced?metadata2.namespace??
namespace:void 0,name:metadata2.name,hooks:metadata2.annotations?.["helm.sh/hook"]?.split(",").map(event=>event.trim().toLowerCase()),
manifest}})}};function releasesOf({addon:addon2,declared}){const{name,facts,workload}=addon2;const main=declared.options.
release??workload?.annotations[installed.y1]??name;return{namespace:workload?.namespace??declared.namespace??"default",main,
crds:declared.options.crdRelease??facts.helm?.crdRelease??`${main}-crd`}}async function readUpgrades(helm2,{addon:addon2,
declared}){const{facts,name,workload}=addon2;const{options:options2}=declared;const charts=chartsOf(facts,options2);if(!charts)
throw new errors.P_(`Skewless does not know the chart of ${(0,util_text.aY)(name)}.`,"Give the add-on a `chart`.");const{
main,namespace}=releasesOf({addon:addon2,declared});const installed2=await helm2.current(main);if(!installed2){throw new errors.
P_(`There is no Helm release ${(0,util_text.aY)(main)} in ${(0,util_text.aY)(namespace)}.`,"Correct the add-on’s `releas\
e`, or declare it with `provider: external`.")}const own=await helm2.valuesOf(main,installed2.revision);return to=>{const chartVersion=chartVersionOf(
facts,options2,to,installed2.chart);const upgradeTo=(chart2,of)=>({chart:chartArguments(chart2,to,chartVersion),values:valueArguments(
facts,of,to,workload?.name??name,own)});return{main:upgradeTo(charts.main,"values"),crds:charts.crds&&upgradeTo(charts.crds,
"crdValues")}}};class Preview{helm;addon;served;kinds;main;crds;constructor(helm2,addon2,served,kinds,main,crds){this.helm=
helm2;this.addon=addon2;this.served=served;this.kinds=kinds;this.main=main;this.crds=crds}static async read(kube,helm2,addon2){
const served=await(0,discovery.p)(kube);const kinds=new Kinds(served);const names=releasesOf(addon2);const hasCrdChart=chartsOf(
addon2.addon.facts,addon2.declared.options)?.crds!==void 0;const main=await preview_readRelease(helm2,kinds,names.main);
const crds=hasCrdChart?await preview_readRelease(helm2,kinds,names.crds):void 0;return new Preview(helm2,addon2,served,kinds,
main,crds)}get installed(){return[...this.crds?.objects??[],...this.main.objects??[]]}async changes(phases){const upgradesTo=await readUpgrades(
this.helm,this.addon);const releases={main:{...this.main},crds:this.crds&&{...this.crds}};const changes=[];for(const phase of phases){
const{to}=phase.addon;const upgrades=upgradesTo(to);this.kinds.learnFrom(parseCrds(await this.helm.query(["show","crds",
...(upgrades.crds??upgrades.main).chart])));for(const which of["crds","main"]){const[release2,upgrade2]=[releases[which],
upgrades[which]];if(!release2||!upgrade2)continue;const{objects:before,isServerSide}=release2;release2.setValues=[...release2.
setValues,...upgrade2.values];release2.objects=await this.render(release2,upgrade2,phase);changes.push({to,before,after:release2.
objects,isServerSide,isCrdChart:which==="crds"})}}return changes}async render(release2,{chart:chart2},{version}){const apis=(0,
collections.Am)(this.served.flatMap(({apiVersion,kind})=>[apiVersion,`${apiVersion}/${kind}`]));const args=[...["templat\
e",release2.name,...chart2,"--values=-",...release2.setValues],`--is-upgrade=${String(release2.objects!==void 0)}`,`--ku\
be-version=${version}.99`,...apis.map(api=>`-a${api}`)];const values=JSON.stringify(release2.ownValues);const text=await this.
helm.query(args,values).catch(error=>{if(!(error instanceof errors.HR))throw error;return this.helm.query([...args,"--dr\
y-run=server"],values)});return this.kinds.locate(parseManifests(text),this.helm.namespace)}}async function preview_readRelease(helm2,kinds,name){
const revision=(await helm2.current(name))?.revision;const state={name,setValues:[],isServerSide:await helm2.isServerSide(
name,revision)};if(revision===void 0)return{...state,ownValues:{}};const ownValues=await helm2.valuesOf(name,revision);const read2=async part=>parseManifests(
await helm2.query(["get",part,name,`--revision=${revision}`]));const objects2=kinds.locate([...await read2("manifest"),...await read2(
"hooks")],helm2.namespace);return{...state,ownValues,objects:objects2}}var promises_=__webpack_require__(51455);var external_node_os_=__webpack_require__(
48161);var clients_process=__webpack_require__(95587);var validate=__webpack_require__(77650);;const HIDDEN="***";const SHORTEST=4;
function redact(text,values){const secrets=leavesOf(values).flatMap(value=>[value,...value.split("\n").map(line=>line.trim())]).
filter(value=>value.length>=SHORTEST).flatMap(value=>[value,JSON.stringify(value).slice(1,-1),Buffer.from(value).toString(
"base64")]).sort((a,b)=>b.length-a.length);return secrets.reduce((rest,secret)=>rest.replaceAll(secret,HIDDEN),text).replace(
/\{.{60,}\}/g,`{${HIDDEN}}`).replace(/(?<![\w/.-])[A-Za-z0-9+/]{32,}={0,2}(?![\w/.-])/g,HIDDEN)}function leavesOf(value){
if(typeof value==="string"||typeof value==="number")return[String(value)];return(0,collections.u_)(value)?Object.values(
value).flatMap(leavesOf):[]};const revisionSchema=schemas.Ikc({revision:schemas.aig(),status:schemas.YjP(),chart:schemas.
YjP(),updated:schemas.YjP()});const OLDEST_HELM="3.17.0";const ENVIRONMENT={HELM_KUBECONTEXT:"",HELM_KUBEAPISERVER:"",HELM_KUBETOKEN:"",
HELM_DEBUG:"false"};class Helm{context;namespace;timeout;folder;major=0;values=[];constructor(context,namespace,timeout,folder){
this.context=context;this.namespace=namespace;this.timeout=timeout;this.folder=folder}static async use(context,namespace,timeout,work){
const helm2=new Helm(context,namespace,timeout,await(0,promises_.mkdtemp)((0,external_node_path_.join)((0,external_node_os_.
tmpdir)(),"skewless-helm-")));try{await helm2.checkVersion();return await work(helm2)}finally{await(0,promises_.rm)(helm2.
folder,{recursive:true,force:true})}}get lifetime(){return this.timeout+120}async call(...args){this.outputOf(args,await this.
context.clients.programs.run(await this.command(args)))}async query(args,input){return this.outputOf(args,await this.context.
clients.programs.query({...await this.command(args),input}))}async history(release2){const args=["history",release2,"--o\
utput=json"];const exit=await this.context.clients.programs.query(await this.command(args));if(exit.stderr.includes("rel\
ease: not found"))return[];return parsed("history",schemas.YOg(revisionSchema),this.outputOf(args,exit))}async current(release2){
const history=await this.history(release2);return history.findLast(({status})=>status==="deployed")??history.at(-1)}async valuesOf(release2,revision){
const text=await this.query(["get","values",release2,`--revision=${revision}`,"--output=json"]);const values=parsed("get\
 values",schemas.L5J(),text)??{};this.values.push(values);return values}async isServerSide(release2,revision){if(this.major<
4||revision===void 0)return this.major>=4;const text=await this.query(["get","metadata",release2,`--revision=${revision}`,
"--output=json"]);return parsed("get metadata",schemas.Ikc({applyMethod:schemas.YjP().optional()}),text).applyMethod==="\
ssa"}async checkVersion(){const version=(await this.query(["version","--template={{.Version}}"])).trim().replace(/^(v\d+\.\d+)$/,
"$1.0");this.major=(0,addons_version.CI)(version).major;if(!(0,addons_version.r4)(version,`>=${OLDEST_HELM}`))throw new errors.
HR(`\`helm\` ${version} is too old.`,`Install Helm ${OLDEST_HELM} or later on the runner.`)}async command(args){const{clients,
signal}=this.context;const kubeconfig=(0,external_node_path_.join)(this.folder,"kubeconfig");await(0,promises_.writeFile)(
kubeconfig,await clients.kube.connection.kubeconfig(),{mode:384});const argv=["helm",...args,`--namespace=${this.namespace}`,
`--kubeconfig=${kubeconfig}`];return{argv,cwd:this.folder,env:ENVIRONMENT,timeout:this.lifetime,signal}}outputOf([command2=""],exit){
if(exit.status===0)return exit.stdout;const words=(0,clients_process.c)({...exit,stdout:"",stderr:redact(exit.stderr,this.
values)});throw new errors.HR(`${(0,util_text.aY)(`helm ${command2}`)} failed: ${words}`,"Mend what Helm reports, then r\
un again.")}}function parsed(command2,schema,text){const refuse2=fault=>new errors.HR(`The output of ${(0,util_text.aY)(
`helm ${command2}`)} cannot be read: ${fault}.`,"Check the `helm` on the PATH.");let value;try{value=JSON.parse(text)}catch{
throw refuse2("it is not JSON")}return(0,validate.P)(schema,value,refuse2)};const RBAC="rbac.authorization.k8s.io";const isRole=({
group:group2,resource})=>group2===RBAC&&resource.endsWith("roles");function boundBy({group:group2,namespace,manifest:{roleRef}},objects2){
if(group2!==RBAC||!roleRef)return void 0;const address={group:group2,resource:`${roleRef.kind.toLowerCase()}s`,namespace,
name:roleRef.name};const role=objects2.find(each=>isRole(each)&&each.resource===address.resource&&each.name===address.name&&
(each.namespace??namespace)===namespace);return{address,role}}async function readRoleRules(kube,{resource,namespace="",name=""}){
const path=resource==="roles"?(0,clients_kube.b)`/namespaces/${namespace}/roles/${name}`:(0,clients_kube.b)`/clusterroles/${name}`;
try{return(await kube.get(`/apis/${RBAC}/v1${path}`)).rules??[]}catch(error){if(kube_error.a3.is(error,403,404))return void 0;
throw error}}function policyRulesOf(rules2,namespace){return rules2.flatMap(({apiGroups=[],resources:resources2=[],resourceNames=[],
nonResourceURLs=[],verbs=[]})=>[...nonResourceURLs.map(resource=>({group:"",resource,verbs})),...apiGroups.flatMap(group2=>resources2.
flatMap(resource=>(resourceNames.length>0?resourceNames:[void 0]).map(name=>({group:group2,resource,verbs,namespace,name}))))])}
function covers(rules2,wanted){const matches=(granted,asked)=>granted==="*"||granted===asked;const relevant=policyRulesOf(
rules2).filter(({group:group2,resource,name})=>!name&&matches(group2,wanted.group)&&matches(resource,wanted.resource));return wanted.
verbs.every(verb=>relevant.some(({verbs})=>verbs.some(each=>matches(each,verb))))};const EVERYTHING=[{apiGroups:["*"],resources:[
"*"],verbs:["*"]}];const keyOf=({group:group2,resource,namespace,name})=>[group2,resource,namespace,name].join("/");const lasting=objects2=>objects2.
filter(({hooks})=>!hooks);const runsOn=({hooks=[]},event)=>hooks.includes(`pre-${event}`)||hooks.includes(`post-${event}`);
const onKind=({group:group2,resource,namespace},...verbs)=>({group:group2,resource,namespace,verbs});const onObject=(object2,...verbs)=>({
...onKind(object2,...verbs),name:object2.name});const requests_isCustom=({group:group2})=>group2.includes(".")&&!group2.
endsWith(".k8s.io");function requestsOf(operation){const{event,after,isServerSide,major}=operation;const earlier=(0,collections.
wQ)(lasting(operation.before),keyOf);const toCreate=object2=>[onKind(object2,"create"),...isServerSide?[onObject(object2,
"patch")]:[],...toGrant(object2,after)];const toKeep=object2=>{const old=earlier.get(keyOf(object2));if(!old)return toCreate(
object2);if((0,external_node_util_.isDeepStrictEqual)(old.manifest,object2.manifest))return isServerSide||requests_isCustom(
object2)?[onObject(object2,"patch")]:[];return[onObject(object2,"patch"),...toGrant(object2,after,object2.name)]};const toRun=hook=>[
...toCreate(hook),...hook.resource==="customresourcedefinitions"?[]:[onObject(hook,"delete",...major<4?["get"]:[])],...major>=
4?[onKind(hook,"list","watch")]:[],...["jobs","pods"].includes(hook.resource)?[onObject(hook,"list","watch")]:[]];return[
...lasting(after).flatMap(object2=>[onObject(object2,"get"),...toKeep(object2)]),...after.filter(object2=>runsOn(object2,
event)).flatMap(toRun)]}function deletionsOf({before,after}){const staying=new Set(lasting(after).map(keyOf));return lasting(
before).filter(object2=>!staying.has(keyOf(object2))).filter(({manifest})=>manifest.metadata.annotations?.["helm.sh/reso\
urce-policy"]!=="keep").map(object2=>onObject(object2,"get","delete"))}function toGrant(object2,objects2,name){const rulesOf2=({
manifest})=>manifest.aggregationRule?EVERYTHING:manifest.rules??[];if(isRole(object2))return[{...onKind(object2,"escalat\
e"),name,roleRules:rulesOf2(object2)}];const bound=boundBy(object2,objects2);return bound?[{...bound.address,verbs:["bin\
d"],roleRules:bound.role&&rulesOf2(bound.role)}]:[]};const HOLD_DATA=["customresourcedefinitions","namespaces","persiste\
ntvolumeclaims","persistentvolumes"];const helm_init_init={...contract_init.AF,async grants(context,steps){const name=(0,
util_text.aY)(steps.addon.name);const notes=[];let installed2;let changes=[];try{await Helm.use(context,releasesOf(steps).
namespace,steps.declared.timeout,async helm2=>{const preview=await Preview.read(context.clients.kube,helm2,steps);installed2=
preview.installed;changes=await preview.changes(steps.phases)})}catch(error){if(!(error instanceof errors.HR))throw error;
const part=installed2?.length?"its next charts add":"its chart holds";notes.push(`For ${name}, the script lacks the righ\
ts to what ${part}. ${error.message} Mend that, and print it again.`)}const rules2=rulesFor(installed2??[],changes);return{
rules:rules2,notes:[...notes,...warningsAbout(name,rules2,changes)]}}};function warningsAbout(name,rules2,changes){const dropped=changes.
flatMap(({before=[],after})=>deletionsOf({before,after})).filter(({resource})=>HOLD_DATA.includes(resource)).map(rule=>`${rule.
resource}/${rule.name??""}`);return[rules2.some(({verbs,namespace})=>verbs.includes("escalate")&&namespace===void 0)&&`T\
he chart of ${name} has ClusterRoles, so the apply role may \`escalate\` and \`bind\` them. That lets it make itself an admi\
nistrator. To avoid this, declare the add-on with \`provider: external\`.`,dropped.length>0&&`A new chart of ${name} dro\
ps ${(0,util_text.Zv)(dropped)}. The script lets Helm delete that, with the data in it.`].filter(note=>note!==false)}function rulesFor(installed2,changes){
const isUsed=object2=>!object2.hooks||runsOn(object2,"upgrade")||runsOn(object2,"rollback");const objects2=[...installed2.
filter(isUsed),...changes.flatMap(({before,after})=>after.filter(each=>isUsed(each)||!before&&runsOn(each,"install")))];
const deletions=changes.flatMap(({before=[],after,isCrdChart})=>[...deletionsOf({before,after}),...isCrdChart?[]:deletionsOf(
{before:after,after:before})]);const namespacesIn=some=>some.filter(({resource})=>resource==="namespaces").map(({name})=>name);
const toCome=namespacesIn(objects2).filter(name=>!namespacesIn(installed2).includes(name));return[...objects2.flatMap(object2=>toManage(
object2,objects2)),...deletions.filter(({resource})=>HOLD_DATA.includes(resource))].map(rule=>toCome.includes(rule.namespace)?
{...rule,namespace:void 0}:rule)}function toManage(object2,objects2){const{group:group2,resource,namespace,name,hooks}=object2;
const holdsData=HOLD_DATA.includes(resource);const verbs=[...["get","create","patch"],...holdsData?[]:["delete"],...hooks?
["list","watch"]:[],...isRole(object2)?["escalate","bind"]:[]];const bound=boundBy(object2,objects2);return[{group:group2,
resource,namespace,verbs},...hooks&&holdsData?[{group:group2,resource,namespace,name,verbs:["delete"]}]:[],...bound&&!bound.
role?[{...bound.address,verbs:["bind"]}]:[]]};const release=(0,fields.F$)("the name of a Helm release",/^[a-z0-9]([-a-z0-9.]{0,51}[a-z0-9])?$/);
const chart=(0,fields.F$)("an oci:// address, or the name of a chart in `repository`",/^(oci:\/\/\S+|\w[\w.-]*)$/);const helmOptions=addon.
pe.extend({release:release.optional().describe("The Helm release. Default: the one that owns the add-on’s workload."),
chart:chart.optional().describe("An oci:// address, or a name in `repository`. Default: its makers’ chart."),chartPath:fields.
OT.optional().describe("A chart in this repository, in place of `chart`. It may hold {version}."),repository:(0,fields.F$)(
"an http(s) address",/^https?:\/\/\S+$/).optional().describe("The chart repository that holds `chart` and `crdChart`."),
chartVersion:(0,fields.F$)("a version, a template of one, or `installed`",/^[\w{][\w{}.+-]*$/).optional().describe("The \
chart’s version, from {version}, {major}, {minor} and {patch}, or `installed` to keep it."),crdChart:chart.optional().
describe("A chart of the add-on’s CRDs, which is upgraded first."),crdChartPath:fields.OT.optional().describe("A chart\
 in this repository, in place of `crdChart`."),crdRelease:release.optional().describe('The release of the CRD chart. Def\
ault: the release’s name and "-crd".')});;const WRITE=["get","list","create","update","patch"];const HELM_PERMISSIONS={
plan:{kubernetes:addon.xh,cloud:{aws:firewalls.t}},apply:{kubernetes:[...(0,policy_rules.aO)("",["secrets"],[...WRITE,"d\
elete"],{namespace:roles.Bl}),...(0,policy_rules.aO)("apps",["deployments","daemonsets"],[...WRITE,"delete"],{namespace:roles.
Bl}),...(0,policy_rules.aO)("apiextensions.k8s.io",["customresourcedefinitions"],WRITE)],cloud:{}}};var access_review=__webpack_require__(
43998);var rules=__webpack_require__(74983);;const workloadSchema=schemas.Ikc({template:schemas.Ikc({spec:schemas.Ikc({serviceAccountName:schemas.
YjP()})})});async function checkChartAccess(kube,addon2,changes){const{name,facts,workload}=addon2;for(const{to,after}of changes.
filter(({isCrdChart})=>!isCrdChart)){const roles2=clusterRolesOf(addon2,after);const inChart=roles2.flatMap(({manifest})=>manifest.
rules??[]);const lacking=(0,rules.oV)(facts,to).filter(resource=>!covers(inChart,(0,addon_access.PA)(resource)));if(lacking.
length===0)continue;const access=await(0,addon_access.zS)(kube,workload,lacking);if(!access)return[(0,addon_access.Eq)(name,
to,lacking)];const live=(await Promise.all(roles2.map(role=>readRoleRules(kube,role)))).flatMap(rules2=>rules2??[]);const denied=lacking.
filter(resource=>access.denied.includes(resource)||covers(live,(0,addon_access.PA)(resource)));if(denied.length===0)continue;
return[(0,addon_checks.aG)((0,addon_access.b7)(name,to,{...access,denied}," under the chart that the step installs"),"Se\
t `chartVersion` to a chart that grants `list` and `watch`, or grant them in a ClusterRole of your own. Helm undoes an e\
dit to the chart’s.")]}return[]}function clusterRolesOf({workload},objects2){const own=objects2.find(({group:group2,name})=>group2===
"apps"&&name===workload?.name);const account=workloadSchema.safeParse(own?.manifest.spec).data?.template.spec.serviceAccountName??
"default";return objects2.filter(({resource,hooks})=>resource==="clusterrolebindings"&&!hooks).filter(({manifest:{subjects=[]}})=>subjects.
some(({kind,name,namespace})=>kind==="ServiceAccount"&&name===account&&namespace===own?.namespace)).flatMap(binding=>boundBy(
binding,objects2)?.role??[])};const NOTHING={findings:[],rules:[],cleanUpRules:[]};async function preflight(context,steps){
const{kube}=context.clients;const{namespace}=releasesOf(steps);if(!await(0,access_review._)(kube,{group:"",resource:"sec\
rets",verbs:["list"],namespace}))return NOTHING;try{return await Helm.use(context,namespace,steps.declared.timeout,async helm2=>{
const preview=await Preview.read(kube,helm2,steps);const changes=await preview.changes(steps.phases);const all=await(0,concurrency.
HN)(changes,1,change=>rulesOf(kube,change,helm2.major));return{findings:[...unknownKinds(steps.addon.name,[...preview.kinds.
unknown]),...await checkChartAccess(kube,steps.addon,changes)],rules:all.flatMap(({rules:rules2})=>rules2),cleanUpRules:all.
flatMap(({cleanUpRules})=>cleanUpRules)}})}catch(error){context.signal?.throwIfAborted();if(!(error instanceof errors.HR))
throw error;const message=`${(0,util_text.aY)(steps.addon.name)} cannot be upgraded. ${error.message}`;return{...NOTHING,
findings:[{code:"provider-refuses",severity:"blocker",message,fix:error.nextStep}]}}}async function rulesOf(kube,change,major){
const{before=[],after,isServerSide}=change;const forward={event:change.before?"upgrade":"install",before,after,isServerSide,
major};const back={...forward,event:"rollback",before:after,after:before};const deletions=deletionsOf(forward);const fatal=await(0,
concurrency.HN)(major>=4?deletions:[],16,async rule=>await(0,access_review._)(kube,{...rule,verbs:["get"]})?[rule]:[]);const toRollBack=change.
isCrdChart?[]:[...requestsOf(back),...deletionsOf(back)];return{rules:[...await withoutHeldRoles(kube,requestsOf(forward)),
...fatal.flat()],cleanUpRules:[...deletions,...await withoutHeldRoles(kube,toRollBack)]}}async function withoutHeldRoles(kube,requests){
const needed=await(0,concurrency.HN)(requests,16,async({roleRules,...rule})=>{if(!rule.verbs.some(verb=>verb==="escalate"||
verb==="bind"))return[rule];if(await(0,access_review._)(kube,rule))return[];const rules2=roleRules??await readRoleRules(
kube,rule);if(!rules2)return[rule];for(const each of policyRulesOf(rules2,rule.namespace))if(!await(0,access_review._)(kube,
each))return[rule];return[]});return needed.flat()}function unknownKinds(name,kinds){if(kinds.length===0)return[];return[
{code:"not-checked",severity:"warning",message:`The chart of ${(0,util_text.aY)(name)} holds ${(0,util_text.Zv)(kinds)},\
 which the cluster does not serve now. The rights to that were not checked.`,fix:"Install the missing CRD, or turn that \
part of the chart off. Helm fails on a kind that is not served by then."}]};const attemptSchema=schemas.Ikc({revision:schemas.
aig(),fallback:schemas.aig().optional(),startedAt:schemas.aig(),wasCutShort:schemas.zMY().optional()});class Release{run;helm;name;attempt;constructor(run,helm2,name){
this.run=run;this.helm=helm2;this.name=name;this.attempt=run.checkpoint(`helm/${helm2.namespace}/${name}`,attemptSchema)}async recover(){
const latest=await this.latestRevision();if(!latest?.status.startsWith("pending"))return latest;await this.dropPending(latest);
return this.latestRevision()}async upgrade(args){const latest=(await this.recordAttempt()).at(-1)?.revision;if(latest!==
void 0)await this.helm.valuesOf(this.name,latest);const flags=await this.flagsLike(latest);await this.helm.call("upgrade",
this.name,...args,"--reset-then-reuse-values","--skip-crds",...flags)}async rollBack(){const latest=await this.recover();
const{revision=0,fallback,wasCutShort}=this.attempt.get()??{};if(fallback===void 0||latest?.revision===fallback&&!wasCutShort)
return void 0;if(latest&&latest.revision>revision){throw new errors.P_(`Someone else has since made revision ${latest.revision}\
 of ${(0,util_text.aY)(this.name)}, which it would undo.`,"Roll the release back by hand, if that is still wanted.")}try{
await this.rollBackTo(fallback)}catch(error){if(!/no \S+ with the name .+ found/.test((0,errors.bD)(error)))throw error;
await this.rollBackTo(fallback)}return fallback}clearCheckpoint(){return this.attempt.clear()}async latestRevision(){return(await this.
helm.history(this.name)).at(-1)}async rollBackTo(revision){await this.recordAttempt();await this.helm.call("rollback",this.
name,String(revision),...await this.flagsLike(revision))}async flagsLike(revision){const{helm:helm2,name}=this;const isServerSide=await helm2.
isServerSide(name,revision);return["--history-max=0",`--timeout=${Math.ceil(helm2.timeout)}s`,...helm2.major>=4?[`--serv\
er-side=${String(isServerSide)}`]:[],...isServerSide?["--force-conflicts"]:[]]}async recordAttempt(){const history=await this.
helm.history(this.name);const latest=history.at(-1)?.revision??0;const earlier=this.attempt.get();const{fallback,wasCutShort}=earlier&&
latest<=earlier.revision?earlier:{};await this.attempt.set({revision:latest+1,fallback:fallback??history.findLast(({status})=>status===
"deployed")?.revision,startedAt:this.run.clock.now(),wasCutShort});return history}async dropPending({revision,status,updated}){
const{name,helm:helm2,run}=this;const attempt=this.attempt.get();if(attempt?.revision!==revision||Date.parse(updated)>attempt.
startedAt+helm2.lifetime*1e3){throw new errors.P_(`The Helm release ${(0,util_text.aY)(name)} is ${(0,util_text.aY)(status)}\
 at revision ${revision}, which Skewless did not start.`,`Let that finish, or run ${(0,util_text.aY)(`helm rollback ${name}\
 --namespace ${helm2.namespace}`)}, then run again.`)}await this.attempt.set({...attempt,wasCutShort:true});await run.clients.
kube.delete((0,clients_kube.b)`/api/v1/namespaces/${helm2.namespace}/secrets/sh.helm.release.v1.${name}.v${String(revision)}`);
run.progress.changed(`Dropped revision ${revision} of ${(0,util_text.aY)(name)}, which a stopped ${(0,util_text.aY)("hel\
m")} left pending.`)}};const helm_provider={...addon.sb,options:helmOptions,permissions:HELM_PERMISSIONS,init:helm_init_init,
estimateSeconds:120,releaseOf:({release:release2})=>release2,suits:({workload,managed,facts})=>!managed&&facts.helm!==void 0&&
(0,installed.y6)(workload),check:checkRelease,preflight,move:(run,move)=>Helm.use(run,releasesOf(move).namespace,move.declared.
timeout,program=>helm_upgrade(run,move,program))};const helm={controlPlanes:{},nodeGroups:{},addons:{helm:helm_provider}};
async function helm_upgrade(run,move,program){const{to}=move.step;const names=releasesOf(move);const release2=new Release(
run,program,names.main);await release2.recover();const{main,crds}=(await readUpgrades(program,move))(to);if(crds)await program.
query(["show","chart",...main.chart]);await applyCrds(run,parseCrds(await program.query(["show","crds",...(crds??main).chart])));
if(crds)await upgradeCrdChart(run,new Release(run,program,names.crds),crds);try{await release2.upgrade([...main.chart,...main.
values]);run.progress.changed(`Upgraded the Helm release ${(0,util_text.aY)(release2.name)} to ${to}.`);await awaitHealth(
run,move,to)}catch(error){if(run.signal.aborted||!(error instanceof errors.HR))throw error;throw await rollBackAfter(run,
move,release2,error)}await release2.clearCheckpoint()}async function upgradeCrdChart(run,release2,{chart:chart2,values}){
await release2.recover();await release2.upgrade([...chart2,...values,"--install","--take-ownership"]);await release2.clearCheckpoint();
run.progress.changed(`Upgraded the CRDs, as the Helm release ${(0,util_text.aY)(release2.name)}.`)}async function awaitHealth(run,move,wanted){
const nextStep="See why its pods are not Ready, then run again.";await(0,phase_context.a0)(run,{timeout:move.declared.timeout,
nextStep},async()=>{const{version,waitingFor}=await(0,addon_health.L8)(run,move);if(version===void 0||version===(0,addons_version.
z2)(wanted))return waitingFor;throw new errors.HR(`${(0,util_text.aY)(move.step.name)} is at ${version} after Helm moved\
 it to ${wanted}.`,"If the release’s values pin its image, remove that. Otherwise check the add-on’s `chartVersion`.")})}
async function rollBackAfter(run,move,release2,failure){const{from}=move.step;try{const revision=await release2.rollBack();
if(revision!==void 0){run.progress.changed(`Rolled ${(0,util_text.aY)(release2.name)} back to revision ${revision}.`);await awaitHealth(
run,move,from)}await release2.clearCheckpoint();const outcome=revision===void 0?`It is still at ${from}.`:`It was rolled\
 back to ${from}.`;return new errors.HR(`${failure.message} ${outcome}`,failure.nextStep)}catch(error){run.signal.throwIfAborted();
return new errors.HR(`${failure.message} The rollback failed too: ${(0,errors.bD)(error)}`,`Look at ${(0,util_text.aY)(`\
helm history ${release2.name}`)} now: the add-on may be down.`)}}var left_behind=__webpack_require__(84739);;const DO_NOT_DISRUPT="\
karpenter.sh/do-not-disrupt";const DISRUPTED={key:"karpenter.sh/disrupted",effect:"NoSchedule"};const isDisrupted=({taints})=>taints.
some(({key})=>key===DISRUPTED.key);const GO_DURATION=/^([\d.]+(h|m|s|ms))+$/;const pods_isActive=pod=>!(0,cluster.$g)(pod)&&
!pod.terminating;function isShielded(pod,now){const value=pod.annotations[DO_NOT_DISRUPT]??"";const seconds=GO_DURATION.
test(value)?(0,util_duration.E)(value):void 0;return pods_isActive(pod)&&(value==="true"||seconds!==void 0&&now<pod.createdAt+
seconds*1e3)}const isShieldedForGood=pod=>isShielded(pod,Infinity)&&pod.ownerKind!=="Job";const isEvicted=pod=>pods_isActive(
pod)&&!pod.mirror&&!(0,selectors.GD)(pod.placement.tolerations,DISRUPTED);;const HELD="skewless.io/held";const WRITES_AT_ONCE=16;
const isNodeHeld=({annotations})=>HELD in annotations&&annotations[DO_NOT_DISRUPT]==="true";const isShieldedByUser=({annotations})=>annotations[DO_NOT_DISRUPT]===
"true"&&(annotations[HELD]??"true")==="true";function changeFor(annotations,isHeld2){const[now="",before]=[annotations[DO_NOT_DISRUPT],
annotations[HELD]];if(isHeld2)return isNodeHeld({annotations})?void 0:{[DO_NOT_DISRUPT]:"true",[HELD]:now};if(before===void 0)
return void 0;return{[HELD]:null,...now==="true"&&{[DO_NOT_DISRUPT]:before===""?null:before}}}async function setNodeHeld(kube,name,isHeld2){
await kube.update((0,kube_nodes.Ie)(name),({metadata:metadata2})=>{const annotations=changeFor(metadata2.annotations??{},
isHeld2);return annotations&&{metadata:{annotations}}})}async function setNodesHeld(kube,nodes,isHeld2){const due=nodes.
filter(({annotations})=>changeFor(annotations,isHeld2));await(0,concurrency.HN)(due,WRITES_AT_ONCE,({name})=>setNodeHeld(
kube,name,isHeld2));return due.length}var amount=__webpack_require__(53279);var cron=__webpack_require__(0);;const DEFAULT_BUDGETS=[
{nodes:"10%"}];const budgetsOf=({spec})=>spec.disruption?.budgets??DEFAULT_BUDGETS;const coversDrift=({reasons})=>reasons?.
includes("Drifted")??true;const stopsDrift=budget=>/^0+%?$/.test(budget.nodes)&&coversDrift(budget);const budgetsInForce=(budgets2,now)=>budgets2.
filter(coversDrift).filter(({schedule,duration=""})=>!schedule||(0,cron.L)(schedule,(0,util_duration.E)(duration)??0,now));
const allowedBy=({nodes},size)=>(0,amount.L)(nodes.endsWith("%")?nodes:Number(nodes),size,"up");const widthOf=(budgets2,size,now)=>Math.
min(size,...budgetsInForce(budgets2,now).map(budget=>allowedBy(budget,size)));var objects_resources=__webpack_require__(
35628);;const POOL_LABEL="karpenter.sh/nodepool";const POOLS_PATH="/apis/karpenter.sh/v1/nodepools";const poolNameOf=({name,
options:options2})=>options2.nodePool??name;const poolPath=name=>(0,clients_kube.b)`/apis/karpenter.sh/v1/nodepools/${name}`;
const claimPath=name=>(0,clients_kube.b)`/apis/karpenter.sh/v1/nodeclaims/${name}`;const classPath=name=>(0,clients_kube.
b)`/apis/karpenter.k8s.aws/v1/ec2nodeclasses/${name}`;const classNameOf=pool=>pool.spec.template.spec.nodeClassRef.name;
const isOnEc2=pool=>(pool.spec.template.spec.nodeClassRef.group??"karpenter.k8s.aws")==="karpenter.k8s.aws";function exhaustedLimits({
spec,status}){const needed=resource=>(0,objects_resources.Lf)(status?.resources?.[resource]??0)+(resource==="nodes"&&spec.
replicas?1:0);return Object.entries(spec.limits??{}).flatMap(([name,limit])=>needed(name)>(0,objects_resources.Lf)(limit)?
name:[])}const faultsOf=({status})=>(status?.conditions??[]).filter(({type,reason})=>!["Ready","AMIsReady"].includes(type)&&
reason!=="DependenciesNotReady").flatMap(({type,status:holds,message})=>holds==="False"?message??type:[]);const isPoolNode=node=>POOL_LABEL in
node.labels&&!(0,node_kinds.c)(node);const objects_membersOf=(pool,nodes)=>nodes.filter(node=>node.labels[POOL_LABEL]===
pool&&isPoolNode(node));const conditionOf=({status},type)=>status?.conditions?.find(condition=>condition.type===type);const hasCondition=(claim,type)=>conditionOf(
claim,type)?.status==="True";async function viewOf(kube,pool){const{name}=pool.metadata;const[nodeClass,claims]=await Promise.
all([kube.find(classPath(classNameOf(pool))),kube.list("/apis/karpenter.sh/v1/nodeclaims",{labelSelector:`${POOL_LABEL}=${name}`})]);
if(nodeClass)return{pool,nodeClass,claims};throw new errors.HR(`The NodePool ${(0,util_text.aY)(name)} refers to the EC2\
NodeClass ${(0,util_text.aY)(classNameOf(pool))}, which does not exist.`,"Create the class, or delete the pool.")}const readPool=async(kube,name)=>viewOf(
kube,await kube.get(poolPath(name)));;const ROLLED_AT="skewless.io/rolled-at";const rolledAtOf=({spec})=>spec.template.metadata?.
annotations?.[ROLLED_AT];function amisOf({status}){const amis=(status?.amis??[]).map(({id:id2,name=id2,requirements=[]})=>{
const isArm=requirements.some(({key,values})=>key==="kubernetes.io/arch"&&values?.includes("arm64"));return{id:id2,name,
architecture:isArm?"arm64":"x86_64"}});return[...(0,collections.wQ)(amis,({id:id2})=>id2).values()]}function versionsOf({
nodeClass,claims},nodes){const byName=(0,collections.wQ)(nodes,node=>node.name);const running=id2=>claims.flatMap(({status})=>status?.
imageID===id2?byName.get(status.nodeName??"")?.version??[]:[]);return(0,collections.Am)(amisOf(nodeClass).flatMap(ami=>recogniseAmi(
ami)?.version??running(ami.id)))}function matchesName(pattern,name){const source=pattern.replace(/[^\w*?]/g,"\\$&").replaceAll(
"?",".").replace(/\*+/g,".*");return new RegExp(`^${source}$`).test(name)}function maySelect({id:id2,name,alias},ami){const release2=alias?.
split("@")[1]?.replace(/^v/,"")??"latest";if(release2!=="latest")return ami.name.includes(release2);return id2===void 0?
name===void 0||matchesName(name,ami.name):id2===ami.id}function classLag(view,nodes,version){const{metadata:metadata2,spec}=view.
nodeClass;const name=`the EC2NodeClass ${(0,util_text.aY)(metadata2.name)}`;const amis=amisOf(view.nodeClass);const ready=conditionOf(
view.nodeClass,"AMIsReady");if(ready?.status==="False")return`Karpenter to find AMIs for ${name} (${ready.message??ready.
reason??""})`;const isRead=(ready?.observedGeneration??metadata2.generation)===metadata2.generation&&amis.length>0&&amis.
every(ami=>spec.amiSelectorTerms.some(term=>maySelect(term,ami)));if(!isRead)return`Karpenter to look up the AMIs of ${name}`;
const other=versionsOf(view,nodes).find(found=>found!==version);const delay=spec.amiSelectorTerms[0]?.alias?" (Karpenter\
 takes up to 7 min to notice a new control plane)":"";return other&&`${name} to select AMIs for ${version}, and not for ${other}${delay}`}
function differsFromPool({pool,nodeClass}){const amis=amisOf(nodeClass).map(({id:id2})=>id2);const rolledAt=rolledAtOf(pool);
return({metadata:metadata2,status:{imageID}={}})=>imageID!==void 0&&amis.length>0&&!amis.includes(imageID)||metadata2.annotations?.[ROLLED_AT]!==
rolledAt}function outdatedClaims(view){const differs=differsFromPool(view);return view.claims.filter(claim=>differs(claim)||
hasCondition(claim,"Drifted"))}const nodeNameOf=({status,metadata:metadata2})=>status?.nodeName??metadata2.name;function nodesBehind(view,nodes,version){
const offVersion=nodes.filter(node=>node.version!==void 0&&node.version!==version);return(0,collections.Am)([...outdatedClaims(
view).map(nodeNameOf),...offVersion.map(node=>node.name)])};const HOLD={nodes:"0",reasons:["Drifted"]};const holdSchema=schemas.
Ikc({lacked:schemas.k5n(["disruption","budgets"]).optional()});const hold_keyOf=pool=>`karpenter/${pool}/hold`;const isHold=budget=>(0,
external_node_util_.isDeepStrictEqual)(budget,HOLD);const hold_withoutHold=budgets2=>{const at=budgets2.findLastIndex(isHold);
return budgets2.filter((_,index)=>index!==at)};function ownBudgets(pool,journal){const budgets2=budgetsOf(pool);return(0,
model_journal.gX)(journal,hold_keyOf(pool.metadata.name),holdSchema)?hold_withoutHold(budgets2):budgets2}const isHeld=(run,pool)=>run.
checkpoint(hold_keyOf(pool),holdSchema).get()!==void 0;async function holdPool(run,name){const{kube}=run.clients;const checkpoint=run.
checkpoint(hold_keyOf(name),holdSchema);const wasHeld=checkpoint.get()!==void 0;const pool=await kube.find(poolPath(name));
const{disruption}=pool?.spec??{};if(!pool||(0,owners.G)(pool.metadata)||disruption?.budgets?.some(isHold))return;await checkpoint.
set({lacked:disruption?.budgets?void 0:disruption?"budgets":"disruption"});await kube.update(poolPath(name),current=>{const budgets2=budgetsOf(
current);return budgets2.some(isHold)?void 0:{spec:{disruption:{budgets:[...budgets2,HOLD]}}}});run.progress.changed(wasHeld?
`The hold on the NodePool ${(0,util_text.aY)(name)} was gone, and is back.`:`Held the NodePool ${(0,util_text.aY)(name)}\
: Karpenter replaces none of its nodes for drift until its phase.`)}async function releasePool(run,name){const checkpoint=run.
checkpoint(hold_keyOf(name),holdSchema);const recorded=checkpoint.get();if(!recorded)return false;await run.clients.kube.
update(poolPath(name),({spec:{disruption={}}})=>{if(!disruption.budgets?.some(isHold))return void 0;const budgets2=hold_withoutHold(
disruption.budgets);if(!recorded.lacked||!(0,external_node_util_.isDeepStrictEqual)(budgets2,DEFAULT_BUDGETS))return{spec:{
disruption:{budgets:budgets2}}};const isAllOurs=recorded.lacked==="disruption"&&Object.keys(disruption).length===1;return{
spec:{disruption:isAllOurs?null:{budgets:null}}}});await checkpoint.clear();run.progress.changed(`Released the NodePool ${(0,
util_text.aY)(name)}: its budgets are its own again.`);return true};const PUBLIC_PARAMETERS="/aws/service/";const changeFamily=family=>`\
Move its EC2NodeClass to ${family} first, in a change of its own: the user data and the disks may have to change with it\
.`;const canonicalTerm=term=>JSON.stringify(Object.fromEntries(Object.entries(term).sort()));function imageOfTerms(terms){
const distinct=[...(0,collections.wQ)(terms,canonicalTerm)];return{name:distinct.map(([text,term])=>term.alias??term.id??
term.name??term.ssmParameter??text).join(", "),ids:Object.fromEntries(distinct.map(([text],at)=>[String(at),text]))}}const termsOf=({
ids:ids2})=>Object.values(ids2).map(text=>JSON.parse(text));const aliasOf=({spec})=>spec.amiSelectorTerms[0]?.alias;function lineagesOf(family,{
nodeClass,claims}){const inUse=amisOf(nodeClass).filter(({id:id2})=>claims.some(({status})=>status?.imageID===id2)).flatMap(
ami=>recogniseAmi(ami)??[]).filter(lineage=>lineage.family===family);if(inUse.length>0)return inUse;const year=/^windows(\d+)$/.
exec(family)?.[1];const plain=year?{family:"windows",variant:`Windows_Server-${year}-English-Core`}:{family};return[{architecture:"\
x86_64",variant:"standard",...plain}]}async function resolveAlias(aws,view,alias,version){const[family="",release2]=alias.
split("@");const found=await Promise.all(lineagesOf(family,view).map(async lineage=>{const parameter=parameterOf(lineage,
version,release2);return typeof parameter==="string"?amiAt(aws,parameter):withOwnAdvice(parameter)}));return found.reduce(
(first,ami)=>"missing"in ami?ami:first)}const withOwnAdvice=lack=>lack.fix===MIGRATE_TO_AL2023?{...lack,fix:changeFamily(
"AL2023")}:lack;const otherFamily=(now,family)=>({missing:`Its EC2NodeClass is on ${now}, and Skewless does not move a c\
lass to another family.`,fix:changeFamily(family)});async function lookUpAlias(aws,view,alias,declared,version){if(declared?.
kind==="ids"||declared?.kind==="ssm"){return{missing:`Its EC2NodeClass has the alias ${(0,util_text.aY)(alias)}, which t\
akes a release and no other image.`,fix:`Give this group its own ${(0,util_text.aY)("image: { release: latest }")}, or h\
ave the class select its AMIs by ${(0,util_text.aY)("id")}.`}}const[now="",pinned="latest"]=alias.split("@");const{family=now,
release:release2=pinned}=declared?.kind==="family"?declared:{};if(family!==now)return otherFamily(now,family);const ami=await resolveAlias(
aws,view,`${now}@${release2}`,version);if("missing"in ami)return ami;const bare=text=>text.replace(/^v/,"");const wanted=bare(
release2==="latest"&&pinned!=="latest"?releaseOf(ami)??pinned:release2);const moved=wanted===bare(pinned)?alias:`${now}@\
v${wanted}`;return{found:imageOfTerms([{alias:moved}])}}function resolveTerms(aws,nodeClass){const selected=amisOf(nodeClass);
const amisFor=async({id:id2,name,ssmParameter})=>{if(id2)return[await amiInUse(aws,id2)];if(!ssmParameter)return selected.
filter(ami2=>name===void 0||matchesName(name,ami2.name));const ami=await amiAt(aws,ssmParameter);return"id"in ami?[ami]:
[]};return Promise.all(nodeClass.spec.amiSelectorTerms.map(async term=>({term,amis:await amisFor(term)})))}function followsOwner(declared,resolved){
if(declared?.kind==="follow")return true;if(declared?.kind==="ids"||declared?.kind==="ssm")return false;const isPublic=({
term:{tags,ssmParameter=PUBLIC_PARAMETERS},amis})=>!tags&&ssmParameter.startsWith(PUBLIC_PARAMETERS)&&amis.every(ami=>recogniseAmi(
ami));return!resolved.every(isPublic)||resolved.every(({amis})=>amis.length===0)}async function lookUpTerms(aws,resolved,declared,version,runs){
const terms=[];for(const{term,amis}of resolved){if(amis.length===0)terms.push(term);const moved=[];for(const ami of amis){
const now=recogniseAmi(ami);if(declared?.kind==="family"&&now&&(declared.family??now.family)!==now.family)return otherFamily(
now.family,declared.family??"");const lookup=await lookUpAmis(aws,declared,[{key:"ami",ami,userData:""}],version,now?.version??
runs);if("missing"in lookup)return withOwnAdvice(lookup);const next={...ami,id:lookup.found.ids.ami??"",name:lookup.found.
name};moved.push(next.id===ami.id?term:movedTerm(term,ami,next,declared,version))}terms.push(...moved)}return{found:imageOfTerms(
terms)}}function movedTerm(term,now,next,declared,version){if(declared?.kind==="ssm"&&term.ssmParameter)return{ssmParameter:declaredPath(
declared,version,now.architecture)};const lineage=recogniseAmi(now);if(!lineage?.version||term.id||term.tags||declared?.
kind==="ids"||declared?.kind==="ssm")return{id:next.id};const isLatest=declared?.kind!=="family"||(declared.release??"la\
test")==="latest";if(term.name!==void 0){const pattern=term.name.replace(lineage.version,version);return{...term,name:isLatest&&
matchesName(pattern,next.name)?pattern:next.name}}const floats=isLatest&&/\/(recommended|latest)\//.test(term.ssmParameter??
"");const parameter=parameterOf(lineage,version,floats?"latest":releaseOf(next));return typeof parameter==="string"?{ssmParameter:parameter}:
{id:next.id}};function readOtherImages(aws,view){const selected=amisOf(view.nodeClass).map(({id:id2})=>id2);const byAmi=(0,
collections.$z)(view.claims.filter(claim=>!hasOtherDrift(claim,view)),({status})=>status?.imageID??"");const others=[...byAmi].
filter(([id2])=>id2!==""&&!selected.includes(id2));return Promise.all(others.map(async([id2,claims])=>({ids:Object.values(
imageOfTerms(termsSelecting(await amiInUse(aws,id2),view)).ids),nodes:claims.map(nodeNameOf)})))}function hasOtherDrift(claim,{
pool}){const drifted=conditionOf(claim,"Drifted");return drifted?.status==="True"&&drifted.reason!=="AMIDrift"||claim.metadata.
annotations?.[ROLLED_AT]!==rolledAtOf(pool)}function termsSelecting(ami,{nodeClass}){const named2=nodeClass.spec.amiSelectorTerms.
map(({owner})=>({name:ami.name,...owner&&{owner}}));const[lineage,release2]=[recogniseAmi(ami),releaseOf(ami)];if(!lineage?.
version||!release2)return[{id:ami.id},...named2];const ssmParameter=parameterOf(lineage,lineage.version,release2);const alias=`${lineage.
family}@v${release2.replace(/^v/,"")}`;return[{id:ami.id},...named2,{alias},...typeof ssmParameter==="string"?[{ssmParameter}]:
[]]}var excerpt=__webpack_require__(36259);;const[POOL,CLASS]=["NodePool","EC2NodeClass"];const TERMS="amiSelectorTerms";
const METADATA_OPTIONS={httpEndpoint:"enabled",httpProtocolIPv6:"disabled",httpPutResponseHopLimit:1,httpTokens:"require\
d"};const EXPIRE_AFTER="720h";const manifests_PLACEHOLDER=/\$\{|\{\{/;const word=schemas.YjP().max(2048).optional();const termsSchema=schemas.
YOg(schemas.rej({alias:word,id:word,name:word,owner:word,ssmParameter:word,tags:schemas.g1P(schemas.YjP(),schemas.YjP()).
optional()})).min(1);const recordAt=(value,...path)=>{const found=(0,dotted_path.fK)(value,path);return(0,collections.u4)(
found)?found:{}};function canonical(value){if(Array.isArray(value))return value.length>0?value.map(canonical):void 0;if(typeof value===
"number"||typeof value==="boolean")return String(value);if(!(0,collections.u4)(value))return value??void 0;const entries=Object.
keys(value).filter(key=>!key.startsWith("skewless.io/")).sort().map(key=>[key,canonical(value[key])]).filter(([,each])=>each!==
void 0);return entries.length>0?Object.fromEntries(entries):void 0}function fieldsOf(kind,object2){const fields2=kind===
CLASS?{...recordAt(object2,"spec"),metadataOptions:{...METADATA_OPTIONS,...recordAt(object2,"spec","metadataOptions")}}:
{expireAfter:EXPIRE_AFTER,...recordAt(object2,"spec","template","spec"),...recordAt(object2,"spec","template","metadata")};
return recordAt(canonical(fields2))}function manifests_valueOf(key,data){if(key===TERMS&&Array.isArray(data))return imageOfTerms(
data).name;const isPlain=typeof data==="string"&&key!=="userData"&&/^[\w./:@-]{1,64}$/.test(data);return isPlain?data:`#${(0,
hash.B)(JSON.stringify(data??null),16)}`}function locate(object2,key){const paths2=[["spec"],["spec","template","spec"],
["spec","template","metadata"]].map(path=>[...path,key]);const found=paths2.map(path=>(0,tree.pA)(object2,path)).find(({
exact})=>exact);return(key===TERMS?(0,tree.JW)(object2,"spec",key,0)[0]:void 0)?.at??found?.at??object2.at}function withBooleans(item){
if(item.kind==="list")return{...item,items:item.items.map(withBooleans)};if(item.kind==="mapping")return{...item,entries:item.
entries.map(entry2=>({...entry2,item:withBooleans(entry2.item)}))};const[word2,truth]=item.bare&&/^(?:(true|yes|on)|false|no|off)$/i.
exec(item.text)||[];return word2?{...item,text:String(truth!==void 0)}:item}function toOwned(object2){const kind=(0,manifests.
I)(object2);const name=(0,manifests.Vb)(object2);const{at}=object2;if(!name||manifests_PLACEHOLDER.test(name))throw new errors.
dz({message:`This ${kind} has no name that can be read. Name the rendered manifests.`,at});const fields2=fieldsOf(kind,(0,
tree.OY)(withBooleans(object2),"text"));const needed=kind===CLASS?TERMS:"nodeClassRef";if(fields2[needed]===void 0){const message=`\
The ${kind} ${(0,util_text.aY)(name)} has no ${(0,util_text.aY)(needed)}. If this is a patch, name the rendered manifest\
s: each must be whole.`;throw new errors.dz({message,at})}if(kind===CLASS&&!termsSchema.safeParse(fields2[TERMS]).success){
const message=`Expected a list of terms in ${(0,util_text.aY)(TERMS)}, such as ${(0,util_text.aY)("- alias: al2023@v2026\
1201")}.`;throw new errors.dz({message,at:locate(object2,TERMS)})}return{kind,name,at,fields:Object.entries(fields2).map(
([key,data])=>({id:`${kind}/${name}/${key}`,key,value:manifests_valueOf(key,data),at:locate(object2,key),data,templated:(0,
collections.kX)(data).some(({text})=>manifests_PLACEHOLDER.test(text))}))}}const API_GROUPS={[POOL]:"karpenter.sh",[CLASS]:"\
karpenter.k8s.aws"};const lettersOf=text=>text.normalize("NFKC").toLowerCase().replace(/[^a-z\d]/g,"");function rejectMistyped(object2,kind,group2){
const[written,apiVersion]=[(0,manifests.I)(object2),(0,tree.$6)(object2,"apiVersion")??""];const isMeant=apiVersion?lettersOf(
apiVersion).startsWith("karpenter"):(0,manifests.Vb)(object2)!==void 0;if(!isMeant||lettersOf(written)!==lettersOf(kind))
return;if(written===kind&&apiVersion.startsWith(`${group2}/`))return;const[key,value]=written===kind?["apiVersion",`${group2}\
/v1`]:["kind",kind];const message=`Kubernetes would not take this for Karpenter's ${kind}. Write ${(0,util_text.aY)(`${key}\
: ${value}`)}.${(0,excerpt.nv)(written+apiVersion)}`;throw new errors.dz({message,at:(0,tree.pA)(object2,[key]).at})}const sourceReader={
kinds:[POOL,CLASS],read:documents=>Object.entries(API_GROUPS).flatMap(([kind,group2])=>{for(const object2 of(0,manifests.
l7)(documents))rejectMistyped(object2,kind,group2);return(0,manifests.iZ)(documents,group2,kind).map(toOwned)})};;const JUDGED_APART=[
TERMS,"requirements"];const isSelector=key=>key.endsWith("SelectorTerms");const pins_fieldOf=(object2,key)=>object2?.fields.
find(field=>field.key===key);function manifestsOf({owned},pool,liveClass){const find=(kind,name)=>owned?.objects.find(each=>each.
kind===kind&&each.name===name);const nodePool=find(POOL,pool);const reference2=pins_fieldOf(nodePool,"nodeClassRef");const className=reference2&&
!reference2.templated&&(0,collections.u4)(reference2.data)?reference2.data.name:liveClass;const nodeClass=find(CLASS,className);
return{nodePool,nodeClass,all:[nodeClass,nodePool].filter(object2=>object2!==void 0)}}function liveFieldsOf({pool,nodeClass}){
const entry2=(kind,object2)=>{const values=Object.entries(fieldsOf(kind,object2)).map(([key,data])=>[key,manifests_valueOf(
key,data)]);return[`${kind}/${object2.metadata.name}`,Object.fromEntries(values)]};return Object.fromEntries([entry2(POOL,
pool),entry2(CLASS,nodeClass)])}function compared({kind,name,at,fields:fields2},liveFields={}){const live=liveFields[`${kind}\
/${name}`];const absent=manifests_valueOf("",void 0);const dropped=Object.entries(live??{}).filter(([key])=>!fields2.some(
field=>field.key===key));return[...fields2.map(({id:id2,key,value,at:at2,templated})=>({id:id2,key,value,at:at2,live:live&&
!templated?live[key]??absent:void 0})),...dropped.map(([key,value])=>({id:`${kind}/${name}/${key}`,key,value:absent,at,live:value}))]}
const isPending=({value,live})=>live!==void 0&&live!==value;function unsynced(declaration2,view){const live=liveFieldsOf(
view);const{all}=manifestsOf(declaration2,view.pool.metadata.name,classNameOf(view.pool));const[pending]=all.flatMap(object2=>compared(
object2,live)).filter(isPending);return pending&&`its owner to apply ${(0,util_text.aY)(pending.key)} from ${(0,util_text.
aY)(pending.at.file)}`}const requirementsSchema=schemas.YOg(schemas.Ikc({key:schemas.YjP(),operator:schemas.k5n(["In","N\
otIn","Exists","DoesNotExist","Gt","Lt"]),values:schemas.YOg(schemas.YjP()).optional()}));function excludedBy(nodePool,pending,nodes){
const field=pins_fieldOf(nodePool,"requirements");const{data:matchExpressions}=requirementsSchema.safeParse(field?.data);
if(!matchExpressions||!pending.some(({id:id2})=>id2===field?.id))return[];return nodes.filter(({labels:labels2})=>!(0,selectors.
ko)({matchExpressions},labels2)).map(({name})=>name)}function pinnedImageOf(nodeClass){const pin2=pins_fieldOf(nodeClass,
TERMS);if(!pin2||pin2.templated)return void 0;const terms=pin2.data;const shown2=terms.map(({name,ssmParameter})=>minorIn(
name??ssmParameter??""));const version=shown2.includes(void 0)?void 0:(0,model_version.BP)(shown2);return{pin:pin2,image:imageOfTerms(
terms),version,valueFor:({name})=>name}}async function aliasFacts(context,pool,alias,target){const{kube}=context.clients;
const[live]=await kube.list(POOLS_PATH,{fieldSelector:`metadata.name=${pool}`});if(!live)return{};const view=await viewOf(
kube,live);const isInUse=aliasOf(view.nodeClass)===alias;for(const version of(0,model_version.V6)((0,model_version.$L)(context.
apiVersion,target),target).slice(isInUse?1:0)){const ami=await resolveAlias((0,session.J)(context.clients),view,alias,version);
if("missing"in ami)return{missing:`The alias ${(0,util_text.aY)(alias)} has no AMI for ${version}. ${ami.missing}`}}return{}}
const poolPins={find({declaration:declaration2,declared,state:{detail},nodes}){const{nodePool,nodeClass,all}=manifestsOf(
declaration2,poolNameOf(declared),detail?.nodeClass);if(all.length===0)return void 0;const changes=all.flatMap(object2=>compared(
object2,detail?.fields).filter(pin2=>isPending(pin2)&&!JUDGED_APART.includes(pin2.key)).map(({key})=>{const doubt=isSelector(
key)?", which replaces only the nodes that no longer match":"";return`${(0,util_text.aY)(key)} of the ${object2.kind} ${(0,
util_text.aY)(object2.name)}${doubt}`}));const otherPins=all.flatMap(object2=>compared(object2,detail?.fields)).filter(({
key})=>key!==TERMS);const outdated=excludedBy(nodePool,otherPins.filter(isPending),nodes);return{image:pinnedImageOf(nodeClass),
otherPins,changes,outdated}},async lookUp(context,{image},{detail,image:live},target){const terms=termsOf(image);const alias=terms[0]?.
alias;if(alias)return detail?aliasFacts(context,detail.nodePool,alias,target):{};const found=await Promise.all(terms.flatMap(
({id:id2})=>id2?[lookUpAmi((0,session.J)(context.clients),id2)]:[]));const facts={version:found.length===terms.length?(0,
model_version.BP)(found.map(({version})=>version)):void 0,missing:found.find(({missing:missing2})=>missing2)?.missing};return unlessInUse(
(0,model_image.G4)(image,live),facts)}};;const isPoolGroup=isGroupOf("karpenter");const controllerAmong=workloads=>workloads.
find(({kind,labels:labels2})=>kind==="Deployment"&&labels2["app.kubernetes.io/name"]==="karpenter");const beforeV1=()=>new errors.
HR("Karpenter is older than 1.0, so its pools are neither checked, held nor rolled. It replaces drifted nodes by itself.",
`Upgrade Karpenter to 1.0 or later, which Skewless does for an entry under ${(0,util_text.aY)("addons")}.`);async function listPools({
clients:{kube},workloads}){if(/^v?0\./.test(controllerAmong(workloads)?.labels["app.kubernetes.io/version"]??""))return void 0;
try{return await kube.list(POOLS_PATH)}catch(error){const served=await(0,discovery.R)(kube,"karpenter.sh");if(!served&&kube_error.
a3.is(error,403,404))return[];if(served&&!served.includes("v1"))return void 0;throw error}}async function poolsOrNote(context){
const pools=await listPools(context);if(!pools)await context.attempt({what:"Karpenter's pools",essential:false},()=>Promise.
reject(beforeV1()));return pools}async function discoverPools(context){const essential=controllerAmong(context.workloads)!==
void 0||context.nodes.some(isPoolNode);const pools=await context.attempt({what:"the list of Karpenter pools",essential},
()=>poolsOrNote(context));return(pools??[]).filter(pool=>isOnEc2(pool)&&!pool.metadata.deletionTimestamp).map(({metadata:{
name}})=>({name,options:{nodePool:name}}))}function findPool({declaration:declaration2},pools,name){const pool=pools.find(
({metadata:metadata2})=>metadata2.name===name);if(pool&&isOnEc2(pool))return pool;const known=pools.map(({metadata:metadata2})=>metadata2.
name);const message=pool?`The NodePool ${(0,util_text.aY)(name)} has no EC2NodeClass. If it is one of EKS Auto Mode's, l\
eave it out: EKS rolls it. Otherwise use ${(0,util_text.aY)("provider: external")}.`:`There is no NodePool named ${(0,util_text.
aY)(name)}.${(0,suggestions.a)(name,known)}`;throw new errors.dz({message,at:{file:declaration2.file}})}async function observePool(context,declared,versions){
const{kube}=context.clients;const aws=(0,session.J)(context.clients);const name=poolNameOf(declared);const nodes=objects_membersOf(
name,context.nodes);const labelled={nodes:nodes.map(node=>node.name),size:nodes.length,outdated:[],changes:[],images:{}};
const pools=await poolsOrNote(context);if(!pools)return labelled;const pool=findPool(context,pools,name);const view=await viewOf(
kube,pool);const alias=aliasOf(view.nodeClass);const templateVersion=(0,model_version.BP)(versionsOf(view,nodes))??(alias?
context.apiVersion:void 0);const withDeadline=view.claims.filter(({spec})=>spec?.terminationGracePeriod);const[images,aliasGaps,
subnets]=await Promise.all([lookUpImages(context,view,declared,versions,templateVersion),alias?gapsOf(context,view,alias,
versions):[],context.attempt({what:`the subnets of ${name}`,essential:false},()=>readSubnets(aws,view.nodeClass.status?.
subnets?.map(({id:id2})=>id2)??[]))]);return{...labelled,templateVersion,outdated:outdatedClaims(view).map(nodeNameOf),otherImages:await readOtherImages(
aws,view),image:imageOfTerms(view.nodeClass.spec.amiSelectorTerms),images:images??{},owner:images&&(0,owners.d)(view.nodeClass.
metadata),subnets,detail:{nodePool:name,nodeClass:classNameOf(pool),siblings:pools.filter(other=>other!==pool&&isOnEc2(other)&&
classNameOf(other)===classNameOf(pool)).map(({metadata:metadata2})=>metadata2.name),alias,aliasGaps,followsOwner:!images,
parameters:view.nodeClass.spec.amiSelectorTerms.flatMap(({ssmParameter})=>ssmParameter??[]),stoppers:ownBudgets(pool,context.
journal).filter(stopsDrift),exhausted:exhaustedLimits(pool),classFaults:faultsOf(view.nodeClass),terminationGracePeriod:(withDeadline[0]?.
spec??pool.spec.template.spec).terminationGracePeriod,withDeadline:withDeadline.map(nodeNameOf),fields:context.declaration.
sources&&liveFieldsOf(view)}}}async function lookUpImages({clients},view,{image},versions,runs){const aws=(0,session.J)(
clients);const alias=aliasOf(view.nodeClass);const resolved=alias?[]:await resolveTerms(aws,view.nodeClass);if(!alias&&followsOwner(
image,resolved))return void 0;return byVersion(versions,version=>alias?lookUpAlias(aws,view,alias,image,version):lookUpTerms(
aws,resolved,image,version,runs))}async function gapsOf({clients,apiVersion},view,alias,versions){const lookUps=versions.
filter(version=>(0,model_version.q_)(version,apiVersion)>0).map(async version=>{const ami=await resolveAlias((0,session.
J)(clients),view,alias,version);if(!("missing"in ami))return[];const plain=await resolveAlias((0,session.J)(clients),{...view,
claims:[]},alias,version);return[{...ami,version,keepsOld:"missing"in plain&&!alias.startsWith("al2@")}]});return(await Promise.
all(lookUps)).flat()};const USUAL_BOOT_MS=2*6e4;const describeStopper=({schedule,duration=""})=>`a budget of the pool le\
ts no drifted node go${schedule?` for ${duration} from each ${(0,util_text.aY)(schedule)} (UTC)`:""}`;async function waitForKarpenter(run,view,nodes,behind){
const replacing=`Karpenter to replace the nodes of ${(0,util_text.aY)(view.pool.metadata.name)}`;const old=nodes.filter(
({name})=>behind.has(name)).sort((a,b)=>Number(isNodeHeld(a))-Number(isNodeHeld(b)));const causes=old.length>0?await whyStalled(
run,view,nodes,old):[];return causes.length>0?`${replacing} (${causes.join("; ")})`:replacing}async function whyStalled(run,view,nodes,old){
const{kube}=run.clients;const begun=old.filter(isDisrupted);const asked=(begun.length>0?begun:old).slice(0,NODES_ASKED);
const pods=(await Promise.all(asked.map(({name})=>(0,kube_nodes.e0)(kube,name)))).flat();const shielded=[...old.filter(isShieldedByUser).
map(node=>node.name),...pods.filter(pod=>isShielded(pod,run.clock.now())).map(cluster.OL)];const causes=[...faultsOf(view.
nodeClass).map(fault=>`its EC2NodeClass is not ready: ${fault}`),...begun.length>0?[]:whyNotBegun(view,nodes,run.clock.now()),
...view.claims.flatMap(claim=>whyNotUp(claim,run.clock.now())).slice(0,1),...shielded.length>0?[`${(0,util_text.aY)(DO_NOT_DISRUPT)}\
 is set on ${(0,util_text.Zv)(shielded)}`]:[],...await refusedEvictions(kube,pods.filter(isEvicted))];const isIdle=begun.
length===0&&!view.claims.some(({metadata:metadata2})=>metadata2.deletionTimestamp);return causes.length===0&&isIdle?[`it\
 has begun on none; if that lasts, see the nodes' ${(0,util_text.aY)("DisruptionBlocked")} events`]:causes}function whyNotBegun(view,nodes,now){
const budgets2=budgetsInForce(budgetsOf(view.pool),now);const isUnnoticed=!view.claims.some(claim=>hasCondition(claim,"D\
rifted"));return[...isUnnoticed?["it has marked none as drifted yet"]:[],...budgets2.filter(stopsDrift).map(describeStopper),
...spentOnNodesDown(budgets2,nodes),...exhaustedLimits(view.pool).map(name=>`the pool has no room for a replacement unde\
r its limit of ${(0,util_text.aY)(name)}`)]}function spentOnNodesDown(budgets2,nodes){const counted=nodes.filter(({labels:labels2})=>labels2["\
karpenter.sh/initialized"]==="true");const down=counted.filter(node=>!node.ready).map(node=>node.name);const spent=budgets2.
find(budget=>{const allowed=allowedBy(budget,counted.length);return coversDrift(budget)&&allowed>0&&allowed<=down.length});
return spent?[`its budget of ${(0,util_text.aY)(spent.nodes)} is used up by ${(0,util_text.Zv)(down)}, not Ready`]:[]}function whyNotUp(claim,now){
const{name,creationTimestamp="",deletionTimestamp}=claim.metadata;const lacking=["Launched","Registered","Initialized"].
map(type=>conditionOf(claim,type)).find(condition=>condition&&condition.status!=="True");if(!lacking||deletionTimestamp)
return[];const hasFailed=lacking.type==="Launched"&&lacking.reason!=="AwaitingReconciliation";if(!hasFailed&&now-Date.parse(
creationTimestamp)<USUAL_BOOT_MS)return[];return[`the NodeClaim ${(0,util_text.aY)(name)} is not ${lacking.type.toLowerCase()}${lacking.
message?`: ${lacking.message}`:""}`]};const POOL_CHECKS=[heldBackAlias,aliasGap,ownersAmis,pinnedAhead,idleRelease,sharedClass,
stoppedByBudget,overItsLimit,controllerDown,classNotReady,shieldedNodes,shieldedDaemons,neverEvicted,forcefulDeadline,forgottenHold,
rollsOnItsOwn];function checkPool(planned,group2){const{detail}=group2.state;if(!detail)return[];const phases=phasesOf(planned,
group2);const steps=controlPlaneSteps(planned).flatMap(({from,version})=>from===version?[]:[version]);const pool={...group2,
detail,phases,steps,rolls:phases.some(({nodes})=>nodes>0)};return checkEach(POOL_CHECKS,pool,planned)}function heldBackAlias({
name,detail:{alias,nodeClass},target},{declaration:declaration2}){if(!alias||(0,model_version.q_)(declaration2.version,target)<=
0)return void 0;return{...refusal(name,`It is held back at ${target}, but the alias ${(0,util_text.aY)(alias)} follows t\
he control plane: every new node would run ${declaration2.version}.`,`Have the EC2NodeClass ${(0,util_text.aY)(nodeClass)}\
 select its AMIs by ${(0,util_text.aY)("id")} or ${(0,util_text.aY)("name")}, or remove the group's ${(0,util_text.aY)("\
version")}.`),unacceptable:true}}function aliasGap({detail:{alias="",aliasGaps},steps,phases,state}){const[first]=phases;
const gap=aliasGaps.find(({version})=>steps.includes(version)&&(0,model_version.q_)(version,first?.version??version)<=0);
if(!gap||state.pin)return void 0;const isToldAlready=phases.some(({version})=>"missing"in(state.images[version]??{}));if(isToldAlready)
return void 0;const effect=gap.keepsOld?"Until the pool's phase Karpenter logs errors and launches from the AMIs that it\
 had, and an edit of the class would stop it launching.":"Karpenter could launch no such node from when the control plan\
e gets there.";return{code:"image-missing",severity:gap.keepsOld?"warning":"blocker",message:`The alias ${(0,util_text.aY)(
alias)} lacks an AMI for ${gap.version}. ${gap.missing} ${effect}`,fix:`${gap.keepsOld?"Leave the class alone until then\
. Or before":"Before"} the upgrade, apply an ${(0,util_text.aY)("image.release")} that is published for the present vers\
ion and for ${gap.version}.`}}function ownersAmis({detail,phases,state:{templateVersion,pin:pin2}}){const move=phases.find(
({version})=>templateVersion&&(0,model_version.q_)(version,templateVersion)>0);if(!detail.followsOwner||!move||pin2)return void 0;
return{code:"image-missing",severity:"warning",message:`Its nodes must move to ${move.version}, but Skewless does not ch\
oose the AMIs of the EC2NodeClass ${(0,util_text.aY)(detail.nodeClass)}, which are for ${templateVersion??""}. The phase\
 will wait for others.`,fix:`Have the class's owner move them once the control plane runs ${move.version}, and not befor\
e. Or give the group an ${(0,util_text.aY)("image")}.`}}function pinnedAhead({state:{pin:pin2},target,steps}){if(pin2?.version!==
target||!steps.includes(target))return void 0;return{code:"image-mismatch",severity:"warning",message:`${(0,util_text.aY)(
pin2.value)} is for ${target}. If its owner applies it at the merge, a node that Karpenter adds before the control plane\
 gets there is newer than the API server.`,fix:`Use an ${(0,util_text.aY)("alias")}, which follows the control plane. Or\
 hold the pool back with a ${(0,util_text.aY)("version")}, and change its AMIs in the next pull request.`,at:pin2.at}}function idleRelease({
detail,declared:{image}}){if(!detail.followsOwner||image?.kind!=="family"||!image.release)return void 0;return{code:"gro\
up-setting",severity:"warning",message:`The release ${(0,util_text.aY)(image.release)} has no effect on it: Skewless doe\
s not choose the AMIs of the EC2NodeClass ${(0,util_text.aY)(detail.nodeClass)}.`,fix:`Give the group an ${(0,util_text.
aY)("image")} with ${(0,util_text.aY)("ids")} or ${(0,util_text.aY)("ssm")}, or ${(0,util_text.aY)("image: follow")} to \
leave them to the class's owner.`}}function sharedClass({name,detail,phases,state},planned){const moves=imageMoves({phases,
state});const pools=planned.groups.filter(isPoolGroup);const goesAlong=sibling=>{const other=pools.find(group2=>group2.state.
detail?.nodePool===sibling);return moves.every(({version,image})=>other&&(0,model_image.G4)(image,(0,model_image.QR)(other.
state.images[version]))&&(0,model_version.q_)(other.target,version)>=0)};const others=detail.siblings.filter(sibling=>!goesAlong(
sibling));if(others.length===0)return void 0;return refusal(name,`It shares the EC2NodeClass ${(0,util_text.aY)(detail.nodeClass)}\
 with ${(0,util_text.Zv)(others)}, which would get an image that is not declared for it.`,"Declare the same version and \
image for every pool of the class, or give this pool a class of its own.")}function stoppedByBudget({name,detail:{stoppers},
rolls}){const stopper=stoppers.find(({schedule})=>!schedule)??stoppers[0];if(!stopper||!rolls)return void 0;if(!stopper.
schedule)return refusal(name,`The roll would never start: ${describeStopper(stopper)}.`,"Take that budget out for the up\
grade.");return{code:"group-setting",severity:"note",message:`The roll may have to wait: ${describeStopper(stopper)}.`,fix:`\
Merge outside those hours, or raise ${(0,util_text.aY)("rollout.timeout")}.`}}function overItsLimit({detail:{exhausted},
rolls}){if(exhausted.length===0||!rolls)return void 0;return{code:"no-capacity",severity:"warning",message:`It has no ro\
om for a replacement under its limit of ${(0,util_text.Zv)(exhausted)}, so Karpenter replaces only nodes whose pods fit \
on the others.`,fix:`Raise the pool's ${(0,util_text.aY)("limits")} to what it uses, and in a static pool to one node mo\
re.`}}function controllerDown({rolls},{snapshot,phases}){const controller=controllerAmong(snapshot.workloads);const isCured=phases.
some(phase=>phase.kind==="addons"&&phase.addon.name.includes("karpenter"));if(!rolls||controller?.readyReplicas!==0||isCured||
snapshot.journal?.rollout)return void 0;const subject2=(0,cluster.OL)(controller);return refusal(subject2,"Karpenter has\
 no Ready pod, so nothing would replace its nodes.","Bring it up first.")}function classNotReady({name,detail:{classFaults=[],
nodeClass},rolls}){if(classFaults.length===0||!rolls)return void 0;return refusal(name,`Karpenter can launch no node fro\
m the EC2NodeClass ${(0,util_text.aY)(nodeClass)}, and says: ${classFaults.join("; ")}.`,`Mend the class, until ${(0,util_text.
aY)("kubectl get ec2nodeclasses")} shows it as ready.`)}function shieldedNodes(pool,{snapshot}){const shielded=(0,model_groups.
Nh)(pool,snapshot.nodes).filter(isShieldedByUser);if(!pool.rolls||shielded.length===0)return void 0;return{code:"protect\
ed-pod",severity:"blocker",message:`${(0,util_text.aY)(DO_NOT_DISRUPT)} is set on ${(0,util_text.Zv)(shielded.map(node=>node.
name))}, so Karpenter does not replace them and the roll would hang.`,fix:"Remove the annotation from the nodes."}}const keepsItsNode=(pod,{
withDeadline=[]})=>isShieldedForGood(pod)&&!withDeadline.includes(pod.node??"");function ownersOf({rolls,state},{snapshot},isMeant){
const nodes=new Set(rolls?state.nodes:[]);for(const{name}of(0,left_behind.WD)(snapshot.nodes,snapshot))nodes.delete(name);
return(0,collections.Am)(snapshot.pods.filter(pod=>nodes.has(pod.node??"")&&isMeant(pod)).map(({owner})=>owner))}function shieldedDaemons(pool,planned){
const owners2=ownersOf(pool,planned,pod=>!(0,cluster.dS)(pod)&&keepsItsNode(pod,pool.detail));if(owners2.length===0)return void 0;
return{code:"protected-pod",severity:"blocker",message:`${(0,util_text.aY)(DO_NOT_DISRUPT)} is set on the pods of ${(0,util_text.
Zv)(owners2)}. Karpenter heeds it on DaemonSet and static pods too, so the roll would hang.`,fix:"Remove the annotation \
for the time of the upgrade."}}function neverEvicted(pool,planned){const owners2=ownersOf(pool,planned,pod=>(0,cluster.dS)(
pod)&&(0,selectors.GD)(pod.placement.tolerations,DISRUPTED));if(owners2.length===0)return void 0;return{code:"tolerates-\
cordon",severity:"warning",message:`The pods of ${(0,util_text.Zv)(owners2)} tolerate ${(0,util_text.aY)(DISRUPTED.key)}\
, so Karpenter does not evict them. They stop with their node, whatever their budget says.`,fix:`Give their tolerations \
keys, and none for ${(0,util_text.aY)(DISRUPTED.key)}.`}}function forcefulDeadline(pool,planned){const{terminationGracePeriod}=pool.
detail;if(!terminationGracePeriod||!pool.rolls)return void 0;const deadline=(0,util_duration.E)(terminationGracePeriod)??
Infinity;const slow=ownersOf(pool,planned,pod=>(0,cluster.dS)(pod)&&pod.graceSeconds>=deadline);const atOnce=slow.length>
0?` For ${(0,util_text.Zv)(slow)} that is as soon as the drain begins.`:"";return{code:"group-setting",severity:"warning",
message:`Its ${(0,util_text.aY)("terminationGracePeriod")} is ${terminationGracePeriod}. Karpenter deletes a pod, whatev\
er its budget says, once no more than the pod's own grace period is left of that.${atOnce}`,fix:"Check that it leaves ti\
me for every drain, and for the pods' grace periods."}}function forgottenHold(pool,{snapshot}){const held=(0,model_groups.
Nh)(pool,snapshot.nodes).filter(node=>HELD in node.annotations);if(held.length===0||pool.phases.length>0||(snapshot.journal?.
rollout??snapshot.journal?.held))return void 0;return{code:"lost-journal",severity:"warning",message:`A rollout that the\
 journal does not know of holds ${(0,util_text.Zv)(held.map(({name})=>name))}, so Karpenter neither consolidates nor rep\
laces them.`,fix:`Remove the annotation ${(0,util_text.aY)(HELD)} from them, and ${(0,util_text.aY)(DO_NOT_DISRUPT)} too\
 unless the first one is ${(0,util_text.aY)("true")}.`}}function rollsOnItsOwn({detail:{alias,aliasGaps},steps,target},{
declaration:declaration2}){if(steps.length===0||target!==declaration2.version)return void 0;const held=`Until its phase,\
 Skewless holds its nodes with ${(0,util_text.aY)(DO_NOT_DISRUPT)}, which also pauses their consolidation.`;return{code:"\
group-setting",severity:"note",message:alias&&!aliasGaps.some(({version})=>version===steps[0])?`With the alias ${(0,util_text.
aY)(alias)}, Karpenter would roll it on its own as soon as the control plane moves. ${held} Nodes that it adds meanwhile\
 follow the control plane.`:`Karpenter rolls it on its own when its AMIs move. ${held}`,fix:finding.UO}};const karpenter_init_init={
resources:(_,{detail})=>Promise.resolve((0,resources.d)({parameters:detail?.parameters??[]}))};;const SETTLE_MILLISECONDS=3e3;
const rollBoundary=(run,pool)=>run.checkpoint(`karpenter/${pool}/boundary`,schemas.aig());const createdAt=({metadata:metadata2})=>Date.
parse(metadata2.creationTimestamp??"");class KarpenterPool{run;step;name;drifted;isSettled=false;withDeadline=new Set;deletable=new Set;undeleted=new Set;constructor(run,step){
this.run=run;this.step=step;this.name=poolNameOf(step.declared)}async view(all){const{run,name}=this;const nodes=objects_membersOf(
name,all);const view=await readPool(run.clients.kube,name);const lag=await this.lagOf(view,nodes);if(lag)await setNodesHeld(
run.clients.kube,nodes,true);const behind=new Set(nodesBehind(view,nodes,this.step.phase.version));const isOld=claim=>behind.
has(nodeNameOf(claim));const boundary=rollBoundary(run,name);const old=view.claims.filter(isOld);if(!lag&&boundary.get()===
void 0&&old.length>0)await boundary.set(Math.max(...old.map(createdAt)));const since=boundary.get()??Infinity;const isOfChange=claim=>this.
step.phase.reason==="rollback"||createdAt(claim)>since;this.withDeadline=new Set(view.claims.filter(({spec})=>spec?.terminationGracePeriod).
map(nodeNameOf));this.deletable=new Set(view.claims.flatMap(({metadata:metadata2})=>metadata2.deletionTimestamp?[]:metadata2.
name));const claimed=new Set(view.claims.map(nodeNameOf));const unclaimed=nodes.filter(node=>!claimed.has(node.name)&&behind.
has(node.name));const machines=[...view.claims.filter(claim=>hasCondition(claim,"Launched")).map(claim=>machineOf(claim,
isOld(claim),!lag&&isOld(claim)&&isOfChange(claim))),...unclaimed.map(({name:id2})=>({id:id2,node:{name:id2},outdated:true,
leaving:false,abandoned:false}))];const size=view.claims.filter(claim=>hasCondition(claim,"Initialized")).length;const budgets2=budgetsOf(
view.pool);const widthUnder=some=>widthOf(some,Math.max(1,size),run.clock.now());return{lag,machines,allowedDisruptions:widthUnder(
budgets2),allowedWithoutSchedules:widthUnder(budgets2.filter(({schedule})=>!schedule)),isReverted:old.every(isOfChange)&&
since<Infinity&&!view.claims.every(isOfChange),waitingFor:lag??this.waitForDeletion(view)??await waitForKarpenter(run,view,
nodes,behind)}}isHeld=isNodeHeld;isLeaving=isDisrupted;setHeld(node,isHeld2){return setNodeHeld(this.run.clients.kube,node,
isHeld2)}wouldRefuse(node,pods,budgetsOfPod){const isKept=pod=>isEvicted(pod)&&budgetsOfPod(pod).some(({status})=>!status?.
disruptionsAllowed);const keepsIt=pod=>isShielded(pod,this.run.clock.now())||isKept(pod);return isShieldedByUser(node)||
!this.withDeadline.has(node.name)&&pods.some(keepsIt)}async discard(claim){const{clients,progress}=this.run;if(!this.deletable.
has(claim))return;try{await clients.kube.delete(claimPath(claim));progress.changed(`Deleted the NodeClaim ${(0,util_text.
aY)(claim)}, which is broken and of a change that no longer stands.`)}catch(error){if(!kube_error.a3.is(error,403))throw error;
this.undeleted.add(claim)}}waitForDeletion({claims}){const left=claims.flatMap(({metadata:{name,deletionTimestamp}})=>this.
undeleted.has(name)&&!deletionTimestamp?name:[]);return left.length>0?`someone to delete the broken NodeClaim ${(0,util_text.
Zv)(left)}, which this run has no right to`:void 0}async lagOf(view,nodes){const{run,name,step}=this;const unapplied=unsynced(
run.declaration,view);if(unapplied&&this.isSettled){throw new errors.HR(`The NodePool ${(0,util_text.aY)(name)} or its c\
lass was changed during the roll, and no longer matches this run's files.`,"Run again on the commit that has that change\
.")}const lag=unapplied??classLag(view,nodes,step.phase.version);const marking=`Karpenter to mark the nodes of ${(0,util_text.
aY)(name)} that have drifted`;if(lag!==void 0||await paced_pool_force(run,step,view)){this.isSettled=false;this.drifted=
void 0;return lag??marking}return!this.hasSettled(view)||await releasePool(run,name)?marking:void 0}hasSettled(view){const now=this.
run.clock.now();const claims=view.claims.flatMap(claim=>hasCondition(claim,"Drifted")?claim.metadata.name:[]).join();if(claims!==
this.drifted?.claims)this.drifted={claims,since:now};this.isSettled||=view.claims.every(differsFromPool(view))||now-this.
drifted.since>=SETTLE_MILLISECONDS;return this.isSettled}}function machineOf(claim,outdated,abandoned){const{name:id2,deletionTimestamp}=claim.
metadata;const isUp=hasCondition(claim,"Initialized");return{id:id2,node:{name:nodeNameOf(claim)},outdated,abandoned,leaving:deletionTimestamp!==
void 0,waitingFor:isUp?void 0:"Karpenter to find it initialized"}}async function paced_pool_force(run,{forced},{pool,claims}){
const names=new Set(forced.map(node=>node.name));const now=rolledAtOf(pool);const mark=new Date(run.startedAt).toISOString();
const isNeeded=claims.some(({metadata:metadata2,status})=>names.has(status?.nodeName??"")&&metadata2.annotations?.[ROLLED_AT]===
now);if(!isNeeded||now===mark)return false;const{name}=pool.metadata;await run.clients.kube.patch(poolPath(name),{spec:{
template:{metadata:{annotations:{[ROLLED_AT]:mark}}}}});run.progress.changed(`Marked the template of the NodePool ${(0,util_text.
aY)(name)} with ${(0,util_text.aY)(ROLLED_AT)}, so that every node drifts.`);return true};const POOLS={group:"karpenter.\
sh",resource:"nodepools"};const CLAIMS={group:"karpenter.sh",resource:"nodeclaims"};const CLASSES={group:"karpenter.k8s.\
aws",resource:"ec2nodeclasses"};const KARPENTER_PERMISSIONS={plan:{kubernetes:[{...POOLS,verbs:["list"]},{...CLASSES,verbs:[
"get"]},{...CLAIMS,verbs:["list"]}],cloud:{aws:["ec2:DescribeImages","ec2:DescribeSubnets","ssm:GetParameter"]}},apply:{
kubernetes:[{...POOLS,verbs:["get","patch"]},{...CLASSES,verbs:["patch"]},{...CLAIMS,verbs:["delete"],optional:true},...policy_rules.
kt],cloud:{}}};;const underWay=(run,pool)=>run.checkpoint(`karpenter/${pool}/under-way`,schemas.euz(true));const nodesHeld=(run,pool)=>run.
checkpoint(`karpenter/${pool}/nodes-held`,schemas.euz(true));const nodesIn=async({clients},pool)=>objects_membersOf(pool,
await(0,kube_nodes.iR)(clients.kube,{labelSelector:`${POOL_LABEL}=${pool}`}));async function holdNodes(run,pool,nodes){await nodesHeld(
run,pool).set(true);const held=await setNodesHeld(run.clients.kube,nodes,true);if(held>0)run.progress.changed(`Held ${(0,
util_text.U9)(held,"node")} of ${(0,util_text.aY)(pool)} with ${(0,util_text.aY)(DO_NOT_DISRUPT)}.`)}async function roll_hold(run,pool){
await holdPool(run,pool);await holdNodes(run,pool,await nodesIn(run,pool))}const isInRollout=({snapshot},{name})=>snapshot.
journal?.rollout?.groups.some(group2=>group2.name===name)??false;async function holdForControlPlane(run,group2){const isHeldBack=group2.
target!==run.declaration.version;if(group2.state.detail&&isInRollout(run,group2)&&!isHeldBack)await roll_hold(run,poolNameOf(
group2.declared))}async function requestRoll(run,step){const{detail}=step.state;if(!detail)return;await underWay(run,detail.
nodePool).set(true);await holdNodes(run,detail.nodePool,await nodesIn(run,detail.nodePool));const{nodeClass}=await readPool(
run.clients.kube,detail.nodePool);const{image}=step.phase;if(image&&!step.state.pin&&!(0,model_image.G4)(image,imageOfTerms(
nodeClass.spec.amiSelectorTerms)))await moveClass(run,detail,image)}async function moveClass(run,{nodeClass,nodePool,siblings},image){
const groups=(0,model_groups.KH)(run.declaration,run.snapshot).filter(isPoolGroup);const managed=groups.filter(group2=>isInRollout(
run,group2));const waiting=managed.map(({declared})=>poolNameOf(declared)).filter(pool=>siblings.includes(pool));for(const pool of[
nodePool,...waiting])await roll_hold(run,pool);await run.clients.kube.update(classPath(nodeClass),()=>({spec:{amiSelectorTerms:termsOf(
image)}}));run.progress.changed(`The EC2NodeClass ${(0,util_text.aY)(nodeClass)} now selects ${(0,util_text.aY)(image.name)}\
.`)}function followRoll(_,step,all){const name=poolNameOf(step.declared);const nodes=objects_membersOf(name,all);const tainted=nodes.
filter(node=>isNodeHeld(node)&&isDisrupted(node)).map(node=>node.name);const waitingFor=tainted.length>0?`Karpenter to f\
inish with ${(0,util_text.Zv)(tainted)}`:void 0;return Promise.resolve({nodes:nodes.map(node=>node.name),waitingFor})}async function keepHeld(run,group2){
const name=poolNameOf(group2.declared);if(!nodesHeld(run,name).get()||underWay(run,name).get())return;const nodes=await nodesIn(
run,name);if(nodes.every(isNodeHeld))return;const due=await nodesDue(run,group2,nodes);if(!underWay(run,name).get())await setNodesHeld(
run.clients.kube,due?.nodes??[],true)}async function restorePool(run,group2){const name=poolNameOf(group2.declared);if(!underWay(
run,name).get()&&!isHeld(run,name)&&!nodesHeld(run,name).get())return[];const nodes=await nodesIn(run,name);const behind=await nodesDue(
run,group2,nodes);const due=behind?.isOnlyHeld?void 0:behind;const holding=(0,phase_context.qd)(run,text=>{run.progress.
log(text)});if(due)await holdPool(holding,name);if(behind)await holdNodes(holding,name,behind.nodes);if(!due)await releasePool(
run,name);const kept=new Set(behind?.nodes);await setNodesHeld(run.clients.kube,nodes.filter(node=>!kept.has(node)),false);
if(!due)await nodesHeld(run,name).clear();if(!due?.haveDrifted)await rollBoundary(run,name).clear();await underWay(run,name).
clear();if(!due)return[];const spreads=due.haveDrifted?" Any node that it adds meanwhile has the change already.":"";return[
`The NodePool ${(0,util_text.aY)(name)} is held: Karpenter replaces none of its nodes for drift until a later run comes \
to its phase.${spreads}`]}async function nodesDue(run,group2,nodes){const{clients,declaration:declaration2,snapshot}=run;
if(!(0,model_groups.KH)(declaration2,snapshot).some(({name})=>name===group2.name))return void 0;const current=await(0,server_version.
v)(clients.kube)??snapshot.controlPlane.version;const isBack=snapshot.journal?.rollout?.direction==="back";const isAhead=!isBack&&
(0,model_version.q_)(declaration2.version,current)>0;if(nodes.length===0)return isAhead?{nodes,haveDrifted:false}:void 0;
const view=await readPool(clients.kube,poolNameOf(group2.declared));const haveDrifted=outdatedClaims(view).length>0;const ofClass=aliasOf(
view.nodeClass)?current:(0,model_version.BP)(versionsOf(view,nodes))??current;const target=isBack?ofClass:group2.target;
if(isAhead||(unsynced(declaration2,view)??classLag(view,nodes,target)))return{nodes,haveDrifted};const behind=new Set(nodesBehind(
view,nodes,target));const old=nodes.filter(({name})=>behind.has(name));const isOnlyHeld=(0,left_behind.WD)(old,snapshot).
length===behind.size;return behind.size>0?{nodes:old,haveDrifted,isOnlyHeld}:void 0}function roll_obstacleToReturn({templateVersion},{
version,image}){const alias=image&&termsOf(image)[0]?.alias;if(!alias||(templateVersion??version)===version)return void 0;
return`The alias ${(0,util_text.aY)(alias)} follows the control plane, so no new node would run ${version}.`};const NEVER_TAINTED={
message:"Karpenter does not touch a node with such a budget, so the operator is never asked to let go.",fix:"Allow this,\
 and delete the NodeClaims of those nodes one at a time during the roll. For the next upgrade, give the pool a `terminat\
ionGracePeriod`."};const karpenter_provider={...roles.eE,kind:"delegated",options:schemas.rej({nodePool:fields.yD.optional().
describe("The NodePool. Default: the group's name.")}),honours:{rollout:roles.SF,images:["follow","family","ssm","ids"]},
releaseOf,permissions:KARPENTER_PERMISSIONS,init:karpenter_init_init,annotationDomains:["karpenter.sh","karpenter.k8s.aw\
s"],launchesForPods:true,refusalFor:(pod,{detail})=>detail&&keepsItsNode(pod,detail)?"Karpenter does not replace its nod\
e":void 0,maxLag:3,groupLabels:[POOL_LABEL],claims:isPoolNode,reversible:true,obstacleToReturn:roll_obstacleToReturn,laterNodes:"\
Nodes that Karpenter adds between runs get them at the next apply. They are not put in the NodePool, where they would ma\
ke every node drift.",avoidsClosedBudget:(pod,{detail})=>detail&&!detail.withDeadline?.includes(pod.node??"")?NEVER_TAINTED:
void 0,pins:poolPins,discover:discoverPools,observe:observePool,check:checkPool,hold:holdForControlPlane,storeMetadata:roles.
KN,pacing:{poolOf:(run,step)=>step.state.detail&&new KarpenterPool(run,step),keepHeld},request:requestRoll,advance:followRoll,
restore:restorePool};const karpenter={controlPlanes:{},nodeGroups:{karpenter:karpenter_provider},addons:{},sourceReader};
;const PRIVATE=/secret|password|token$|key$|credential|content|manifest|userdata|env|proxy$|command|override/i;const LONGEST_SHOWN=120;
const CONTROL_PLANE_KEYS=["authentication","authorization","cloudControllerManager","clusterAutoscaler","encryptionConfi\
g","etcdClusters","kubeAPIServer","kubeControllerManager","kubeScheduler","kubernetesApiAccess","masterKubelet","metrics\
Server","sshAccess"];const reachesWorkers=({path:[key=""]})=>!CONTROL_PLANE_KEYS.includes(key);function differences_normalised(value){
if(Array.isArray(value))return value.length>0?value.map(differences_normalised):void 0;if((0,collections.u4)(value)){const entries=Object.
keys(value).sort().map(key=>[key,differences_normalised(value[key])]);return Object.fromEntries(entries.filter(([,each])=>each!==
void 0))}if(value===null||value==="")return void 0;if(value==="ControlPlane")return"Master";if(typeof value!=="string")return typeof value===
"number"?String(value):value;return/^(\d+h)?(\d+m)?(\d+s)?$/.test(value)?`${(0,util_duration.E)(value)??value}s`:value}function keyed(value){
if(!Array.isArray(value))return(0,collections.u4)(value)?value:void 0;const names=value.flatMap(item=>(0,collections.u4)(
item)&&typeof item.name==="string"?[item.name]:[]);return(0,collections.Am)(names).length===value.length?Object.fromEntries(
names.map((name,at)=>[name,value[at]])):void 0}function shown(value,path){if(value===void 0||value===null)return"nothing";
const items=[value].flat();const text=items.map(String).join(", ");const isPlain=items.every(item=>typeof item!=="object")&&
!/\n|:\/\/[^/]*@/.test(text);return isPlain&&text.length<=LONGEST_SHOWN&&!path.some(key=>PRIVATE.test(key))?(0,util_text.
aY)(text):void 0}const fingerprint=value=>JSON.stringify(differences_normalised(value)??null);function describe(path,before,after){
const field=(0,util_text.aY)(["spec",...path].join("."));const[from,to]=[shown(before,path),shown(after,path)];if(from!==
void 0&&to!==void 0)return`${field} from ${from} to ${to}`;if(differences_normalised(after)===void 0)return`${field}, wh\
ich is removed`;const digest=(0,hash.B)(fingerprint(after),7);return`${field}, which is ${differences_normalised(before)===
void 0?"added":"replaced"} (${digest})`}function differences_differences(before,after,path=[]){if(fingerprint(before)===
fingerprint(after))return[];const[old,wanted]=[keyed(before??{}),keyed(after??{})];const inner=old&&wanted?(0,collections.
Am)([...Object.keys(old),...Object.keys(wanted)]).sort().flatMap(key=>differences_differences((0,collections.eC)(old,key),
(0,collections.eC)(wanted,key),[...path,key])):[];return inner.length>0?inner:[{path,text:describe(path,before,after)}]}
const textsOf=found=>found.map(({text})=>text);;const BUCKET=/^(s3|gs|do|hos|linode|scw|swift):\/\/[a-z0-9][\w.-]{1,221}(\/[\w.=-]+)*\/?$/;
const KOPS_NAME=/^[a-z0-9]([a-z0-9.-]{0,251}[a-z0-9])?$/i;const rollingUpdate=schemas.rej({drainTimeout:fields._8.optional().
describe("`--drain-timeout`. Default: `rollout.drainTimeout`."),validationTimeout:fields._8.optional().describe("`--vali\
dation-timeout`. Default: `rollout.readyTimeout`."),validateCount:fields.QT.optional().describe("`--validate-count`: how\
 often validation must pass in a row."),postDrainDelay:fields.Ti.optional().describe("`--post-drain-delay`: the wait aft\
er each drain."),controlPlaneInterval:fields.Ti.optional().describe("`--control-plane-interval`: the wait between machin\
es."),nodeInterval:fields.Ti.optional().describe("`--node-interval`: the wait between workers."),bastionInterval:fields.
Ti.optional().describe("`--bastion-interval`: the wait between bastions.")});const kops_options_controlPlaneOptions=schemas.
Ikc({stateStore:(0,fields.F$)("a bucket, such as s3://name or gs://name. Any other store has to come from KOPS_STATE_STO\
RE",BUCKET).optional().describe("The state store. Default: `KOPS_STATE_STORE`."),spec:schemas.YOg(fields.OT,"Write the f\
iles as a list.").optional().describe("The files with the Cluster and its InstanceGroups. Default: `version.from`."),rollingUpdate:rollingUpdate.
optional().describe("Options for `kops rolling-update cluster`.")});const kops_options_groupOptions=schemas.Ikc({instanceGroup:(0,
fields.F$)("the name of an instance group",KOPS_NAME).optional().describe("The kOps instance group. Default: the group's\
 name.")});function rollingUpdateFor(rollout,shared,given={}){const timeout=(key,flag=rollout[key])=>{const isInherited=shared.
declared.includes(key)&&rollout[key]===shared[key];return rollout.declared.includes(key)&&!isInherited?rollout[key]:flag};
return{...given,drainTimeout:timeout("drainTimeout",given.drainTimeout),validationTimeout:timeout("readyTimeout",given.validationTimeout)}}
;const spec_GROUP_LABEL="kops.k8s.io/instancegroup";const spec_CLUSTER_LABEL="kops.k8s.io/cluster";const API_SERVER_ROLES=[
"Master","ControlPlane","APIServer"];const object=spec=>schemas._H3({apiVersion:schemas.YjP(),kind:schemas.YjP(),metadata:schemas.
_H3({name:schemas.YjP().regex(KOPS_NAME),labels:schemas.g1P(schemas.YjP(),schemas.YjP()).nullish()}),spec:schemas._H3({rollingUpdate:schemas.
_H3({drainAndTerminate:schemas.zMY().optional()}).nullish(),warmPool:schemas._H3({enableLifecycleHook:schemas.zMY().nullish()}).
nullish(),...spec})});const clusterSchema=object({kubernetesVersion:schemas.YjP(),cloudProvider:schemas.YjP().optional(),
clusterAutoscaler:schemas._H3({enabled:schemas.zMY().nullish()}).nullish()});const instanceGroupSchema=object({role:schemas.
YjP(),manager:schemas.YjP().optional(),autoscale:schemas.zMY().nullish(),minSize:schemas.aig().optional(),maxSize:schemas.
aig().optional()});const nameOf=({metadata:metadata2})=>metadata2.name;const named=(groups,name)=>groups.find(group2=>nameOf(
group2)===name);const isWorkers=({spec})=>spec.role==="Node";const isBastions=({spec})=>spec.role==="Bastion";const isKarpenter=({
spec})=>spec.manager==="Karpenter";const runsApiServers=({spec})=>API_SERVER_ROLES.includes(spec.role);const isOnAws=({spec})=>spec.
cloudProvider==="aws";function asgNameOf(group2,cluster2,role="Node"){const infix=role==="APIServer"?["apiservers"]:API_SERVER_ROLES.
includes(role)?["masters"]:[];return[group2,...infix,cluster2].join(".")}const versionOf=({spec})=>(0,model_version.ot)(
spec.kubernetesVersion);const kindOf=document=>{const{apiVersion,kind}=document??{};return typeof apiVersion==="string"&&
/^kops(\.k8s\.io)?\//.test(apiVersion)?kind:void 0};function repositorySpec({cluster:declaredName,sourceObjects=[],version}){
const problems=sourceObjects.flatMap(object2=>{const{unrendered}=object2;if(typeof unrendered!=="string")return[];const message=`${(0,
util_text.aY)(unrendered)} is a template, so it cannot be loaded into the state store.`;return[{message,fix:"Name the re\
ndered files in `controlPlane.spec`, or none with `spec: []`."}]});const objectsOf=(kind,schema)=>sourceObjects.flatMap(
object2=>{if(kindOf(object2)!==kind)return[];const{data,error}=schema.safeParse(object2);if(!error)return[data];const message=`\
One ${kind} of the spec has no valid ${(0,util_text.Zv)(error.issues.map(({path})=>path.join(".")))}.`;problems.push({message,
fix:"Write it as `kops get -o yaml` prints it."});return[]});const clusters=objectsOf("Cluster",clusterSchema);const cluster2=clusters.
length===1?clusters[0]:clusters.find(each=>nameOf(each)===declaredName);const name=cluster2?nameOf(cluster2):declaredName;
if(!cluster2&&clusters.length>0){const message=`The spec has the clusters ${(0,util_text.Zv)(clusters.map(nameOf))}, and\
 none is ${(0,util_text.aY)(name)}.`;problems.push({message,fix:"Set `cluster` to one of them."})}if(cluster2&&versionOf(
cluster2)?.minor!==version){const message=`The spec's \`kubernetesVersion\` is ${(0,util_text.aY)(cluster2.spec.kubernetesVersion)}\
, and ${version} is declared.`;problems.push({message,fix:"Keep the version in one place: `version: { from: FILE }`."})}
const groups=objectsOf("InstanceGroup",instanceGroupSchema).filter(({metadata:metadata2})=>(metadata2.labels?.[spec_CLUSTER_LABEL]??
name)===name).map(({metadata:metadata2,...rest})=>({...rest,metadata:{...metadata2,labels:{...metadata2.labels,[spec_CLUSTER_LABEL]:name}}}));
for(const group2 of groups.filter(each=>named(groups,nameOf(each))!==each))problems.push({message:`The spec has the inst\
ance group ${(0,util_text.aY)(nameOf(group2))} twice.`,fix:"Keep one."});return{name,cluster:cluster2,groups,problems}}function patchAt(declaration2,stored,minor){
const known=[repositorySpec(declaration2).cluster,stored].map(cluster2=>cluster2&&versionOf(cluster2));return declaration2.
patches[minor]??known.find(version=>version?.minor===minor&&version.full)?.full}function clusterAt(declaration2,stored,patch){
const cluster2=repositorySpec(declaration2).cluster??stored;const isSame2=[cluster2,stored].find(each=>versionOf(each)?.
full===patch);return{...cluster2,spec:{...cluster2.spec,kubernetesVersion:isSame2?.spec.kubernetesVersion??patch}}};const READ_SECONDS=5*
60;const UPDATE_SECONDS=60*60;const instancesSchema=schemas.YOg(schemas.Ikc({id:schemas.YjP(),nodeName:schemas.YjP().optional(),
status:schemas.YjP()}));class Kops{clients;name;isStoreTrusted;options;sharedRollout;stateStore;constructor(clients,declaration2){
this.clients=clients;const at={file:declaration2.file};const{controlPlane:controlPlane2}=declaration2;if(!isDeclaredWith(
"kops",controlPlane2))throw new errors.dz({message:"An instance group of kOps needs `controlPlane: { provider: kops }`.",
at});this.name=repositorySpec(declaration2).name;if(!KOPS_NAME.test(this.name))throw new errors.dz({message:`${(0,util_text.
aY)(this.name)} is not the name of a kOps cluster, which is a DNS name.`,at});this.sharedRollout=declaration2.groupDefaults.
rollout;this.options=controlPlane2.options;this.isStoreTrusted=Boolean(clients.env.KOPS_STATE_STORE);this.stateStore=chooseStore(
this.options.stateStore,clients.env.KOPS_STATE_STORE)}async version(){const{stdout}=succeeded(await this.query(["version",
"--short"]),"version");return stdout.trim()}async store(){const[cluster2,groups]=await Promise.all([this.get("cluster",clusterSchema),
this.get("instancegroups",schemas.KCZ([schemas.YOg(instanceGroupSchema),instanceGroupSchema]))]);return{cluster:cluster2,
groups:[groups].flat()}}instances(){return this.get("instances",instancesSchema)}load(run,objects2,{create=false}={}){const input=objects2.
map(object2=>JSON.stringify(object2)).join("\n---\n");return this.change(run,["replace"],["--filename=-",...create?["--f\
orce"]:[]],READ_SECONDS,input)}update(run,{only,keepsAddons:keepsAddons2,prunes}){const scope=[...only?[`--instance-grou\
p=${only.join(",")}`]:[],...keepsAddons2?["--lifecycle-overrides=AddonManifest=Ignore,BootstrapChannel=Ignore"]:[],...prunes?
["--prune"]:[]];return this.change(run,["update","cluster"],[...scope,"--create-kube-config=false","--yes"],UPDATE_SECONDS)}roll(run,filter,rollout,timeout){
const flags=[filter,"--fail-on-drain-error=true","--fail-on-validate-error=true",...flagsOf(rollingUpdateFor(rollout,this.
sharedRollout,this.options.rollingUpdate)),"--yes"];return this.change(run,["rolling-update","cluster"],flags,timeout)}get target(){
return[`--name=${this.name}`,`--state=${this.stateStore}`]}async get(what,schema){const{stdout}=succeeded(await this.query(
["get",what,"--output=json",...this.target]),`get ${what}`);try{return schema.parse(JSON.parse(stdout))}catch{throw new errors.
HR(`${(0,util_text.aY)(`kops get ${what}`)} printed something unexpected.`,"Check which `kops` is on the PATH.")}}query(args){
return this.clients.programs.query({argv:["kops",...args],cwd:external_node_path_.sep,timeout:READ_SECONDS})}async change(run,command2,flags,timeout,input){
const{progress,signal}=run;const scope=flags.filter(flag=>/^--(instance-group|prune)/.test(flag));progress.waiting((0,util_text.
aY)(["kops",...command2,...scope].join(" ")));const exit=await this.clients.programs.run({argv:["kops",...command2,...flags,
...this.target],cwd:external_node_path_.sep,input,timeout,signal,safePoint:/Cluster validated/,onLine(line){if(line.trim())
progress.log(`kops: ${line}`)}});progress.waiting(void 0);succeeded(exit,command2.join(" "))}}function chooseStore(declared,fromEnvironment){
const[store2,...others]=new Set([fromEnvironment,declared].flatMap(each=>each?[each.replace(/\/$/,"")]:[]));if(store2===
void 0)throw new errors.HR("The kOps state store is not known.","Set `KOPS_STATE_STORE`, or `controlPlane.stateStore`.");
if(others.length===0)return store2;throw new errors.HR("`controlPlane.stateStore` and `KOPS_STATE_STORE` name different \
stores.","Keep one of them.")}function flagsOf(settings){return Object.entries(settings).map(([key,value])=>{const flag=key.
replace(/[A-Z]/g,letter=>`-${letter.toLowerCase()}`);return`--${flag}=${value}${key==="validateCount"?"":"s"}`})}function succeeded(exit,command2){
if(exit.status===0)return exit;const nextStep=exit.stderr.includes("failed to drain")?"Make room for the pods of that no\
de to leave, and run again. kOps has left it cordoned.":"Put right what kOps says, and run again.";throw new errors.HR(`${(0,
util_text.aY)(`kops ${command2}`)} failed: ${(0,clients_process.c)(exit,1).replaceAll("`","'")}`,nextStep)};const instanceGroupOf=({
name,options:options2})=>options2.instanceGroup??name;const isKopsGroup=group2=>/^kops(-|$)/.test(group2.declared.provider);
function wantedGroup(declaration2,store2,declared,version){const group2=named([...repositorySpec(declaration2).groups,...store2.
groups],instanceGroupOf(declared));const image=declared.image?.kind==="ids"?declared.image.ids[version]:void 0;return group2&&
image?{...group2,spec:{...group2.spec,image}}:group2}function groupChanges(store2,wanted){const stored=named(store2.groups,
nameOf(wanted));return stored?textsOf(differences_differences(stored.spec,wanted.spec)):["the cluster by adding this ins\
tance group"]}const SAME_CLUSTER="Check that the kubeconfig and the state store are of the same cluster.";async function requireSameCluster({
snapshot},kops2){const instances=await kops2.instances();const isKnown=hostsOf(snapshot.nodes,snapshot.pods).some(({node})=>instances.
some(({id:id2,nodeName})=>nodeName===node.name||id2===(0,cluster.Ae)(node)));if(isKnown)return;throw new errors.HR(`No c\
ontrol-plane node of this cluster is a machine of the kOps cluster ${(0,util_text.aY)(kops2.name)}.`,SAME_CLUSTER)}const outOfReach=(version,stored)=>({
message:`It is to run ${version}, but kOps builds every template from the cluster's one version, which by then is ${(0,util_text.
aY)(stored)}.`,fix:"Let the group follow the control plane, or leave its version and spec as they are while it is held b\
ack."});function groupsKeptBack(declaration2,groups,workers){const following=groups.filter(isKopsGroup).filter(({target})=>target===
declaration2.version);return workers.filter(name=>!following.some(({declared})=>instanceGroupOf(declared)===name))};const ANNOTATION="\
kops.k8s.io/needs-update";const needs_update_OURS="skewless";const needsUpdate=node=>ANNOTATION in node.annotations;async function needs_update_annotate(kube,nodes,value){
await(0,concurrency.HN)(nodes,16,({name,uid})=>kube.update((0,kube_nodes.Ie)(name),node=>node.metadata.uid===uid?{metadata:{
annotations:{[ANNOTATION]:value}}}:void 0))}const askToReplace=(kube,nodes)=>needs_update_annotate(kube,nodes.filter(node=>!needsUpdate(
node)),needs_update_OURS);async function withdrawRequests(kube,isOwn){const nodes=await(0,kube_nodes.iR)(kube);await needs_update_annotate(
kube,nodes.filter(node=>node.annotations[ANNOTATION]===needs_update_OURS&&isOwn(node)),null)};const behindSchema=schemas.
Ikc({name:schemas.YjP(),version:model_version.X$,changes:schemas.YOg(schemas.YjP())});const backlogSchema=schemas.Ikc({formatVersion:schemas.
euz(1),behind:schemas.YOg(behindSchema),updated:schemas.YOg(schemas.YjP()).default([])});const BACKLOG_NAME="skewless-ko\
ps";const KEY="backlog.json";const CONFIG_MAPS="/api/v1/namespaces/kube-system/configmaps";const PATH=`${CONFIG_MAPS}/${BACKLOG_NAME}`;
function backlogIn({data}){try{return backlogSchema.parse(JSON.parse(data?.[KEY]??""))}catch{throw new errors.HR(`The Co\
nfigMap \`kube-system/${BACKLOG_NAME}\` is damaged, or from a newer release of Skewless.`,"Use that release. Or bring ev\
ery instance group up to date with `kops`, and delete it.")}}const dataOf=backlog=>({[KEY]:JSON.stringify({formatVersion:1,
...backlog})});async function readBacklog(kube){const found=await kube.find(PATH);return found&&backlogIn(found)}async function amend(kube,change){
await kube.update(PATH,current=>{const backlog=backlogIn(current);return{data:dataOf({...backlog,...change(backlog)})}})}
async function leaveBehind(kube,groups){await kube.createIfAbsent(CONFIG_MAPS,{metadata:{name:BACKLOG_NAME},data:dataOf(
{behind:[],updated:[]})});await amend(kube,({behind})=>{const merged=new Map(behind.map(group2=>[group2.name,group2]));for(const group2 of groups){
const before=merged.get(group2.name)??group2;merged.set(group2.name,{...before,changes:(0,collections.Am)([...before.changes,
...group2.changes])})}return{behind:[...merged.values()],updated:[]}})}const markUpdated=(kube,updated)=>amend(kube,()=>({
updated}));const markCaughtUp=(kube,name)=>amend(kube,({behind})=>({behind:behind.filter(group2=>group2.name!==name)}));
const backlog_isBehind=(backlog,name)=>backlog?.behind.some(group2=>group2.name===name)??false;const awaitsUpdate=(backlog,name)=>backlog_isBehind(
backlog,name)&&!backlog?.updated.includes(name);const closeBacklog=kube=>kube.delete(PATH);;const configMaps={group:"",resource:"\
configmaps",namespace:"kube-system"};const BACKLOG_RULES={plan:[{...configMaps,name:BACKLOG_NAME,verbs:["get"]}],apply:[
{...configMaps,verbs:["create"]},{...configMaps,name:BACKLOG_NAME,verbs:["patch","delete"]}]};const KOPS_READS=["autosca\
ling:DescribeTags","autoscaling:DescribeWarmPool","ec2:DescribeLaunchTemplates","ec2:DescribeRegions","s3:GetBucketLocat\
ion","s3:GetObject","s3:ListBucket"];const KOPS_WRITES=["autoscaling:*","ec2:*","elasticloadbalancing:*","events:*","iam\
:*","route53:*","s3:*","sqs:*"];const KOPS_PERMISSIONS={plan:{kubernetes:BACKLOG_RULES.plan,cloud:{aws:[...ASG_ACTIONS.plan,
...KOPS_READS]}},apply:{kubernetes:[...BACKLOG_RULES.apply,...policy_rules.kt],cloud:{aws:[...ASG_ACTIONS.apply,...KOPS_WRITES]}}};
var external_node_fs_=__webpack_require__(73024);;function isAtLeast(kopsVersion,release2){const minor=(0,model_version.
Hs)(kopsVersion);return minor!==void 0&&(0,model_version.q_)(minor,release2)>=0}const FLOORS=[{release:"1.37",kubernetes:"\
1.32"},{release:"1.36",kubernetes:"1.31"},{release:"1.34",kubernetes:"1.29"},{release:"1.32",kubernetes:"1.27"},{release:"\
1.31",kubernetes:"1.25"}];const floorOf=kopsVersion=>FLOORS.find(({release:release2})=>isAtLeast(kopsVersion,release2))?.
kubernetes;function lastUsedOn(workloads){const controller=workloads.find(({namespace,name})=>namespace==="kube-system"&&
name==="kops-controller");return(0,model_version.ot)(/:([^:/@]+)(@|$)/.exec(controller?.images[0]??"")?.[1]??"")?.full}function isOlder(kopsVersion,than){
const numbers=version=>version.replace(/^v|[-+].*/g,"");return(0,util_text.RC)(numbers(kopsVersion),numbers(than))<0};function defaults_filled(given,defaults){
if(given===void 0||given===null||given==="")return defaults;if(!(0,collections.u4)(given)||!(0,collections.u4)(defaults))
return given;return{...given,...Object.fromEntries(Object.keys(defaults).map(key=>[key,defaults_filled(given[key],defaults[key])]))}}
function withDefaults(spec,kopsVersion){const{authorization,etcdClusters,iam,networking}=spec;const hasAuthorizer=(0,collections.
u4)(authorization)&&Object.keys(authorization).length>0;const etcd=Array.isArray(etcdClusters)&&{etcdClusters:etcdClusters.
map(each=>defaults_filled(each,{manager:{backupRetentionDays:90}}))};return defaults_filled({...spec,...etcd},{api:{},...(0,
collections.u4)(iam)&&{iam:{legacy:false}},topology:{dns:{type:"Public"}},...!hasAuthorizer&&{authorization:isAtLeast(kopsVersion,
"1.36")?{rbac:{}}:{alwaysAllow:{}}},...(0,collections.u4)(networking)&&(0,collections.u4)(networking.flannel)&&{networking:{
flannel:{backend:"udp"}}}})}const specDifferences=(stored,wanted,kopsVersion)=>differences_differences(withDefaults(stored,
kopsVersion),withDefaults(wanted,kopsVersion));;const kopsStateOf=(0,collections.qe)(readKopsState);async function readKopsState({
clients,declaration:declaration2}){const kops2=new Kops(clients,declaration2);const[kopsVersion,store2,backlog]=await Promise.
all([kops2.version(),kops2.store(),readBacklog(clients.kube)]);let instances;return{kopsVersion,store:store2,repository:repositorySpec(
declaration2),backlog,asgs:isOnAws(store2.cluster)?await listClusterGroups((0,session.J)(clients),kops2.name):[],instances:async()=>kops2.
isStoreTrusted?instances??=kops2.instances():void 0}}const asgFoundFor=({asgs,repository},group2)=>asgs.find(({AutoScalingGroupName})=>AutoScalingGroupName===
asgNameOf(nameOf(group2),repository.name,group2.spec.role));function clusterDifferences(declaration2,{store:store2,kopsVersion}){
const stored=store2.cluster;const{minor,full}=versionOf(stored)??{};const hasStepsLeft=(0,model_version.q_)(declaration2.
version,minor??declaration2.version)>0;const patch=(hasStepsLeft?void 0:patchAt(declaration2,stored,declaration2.version))??
full;const{spec}=clusterAt(declaration2,stored,patch??stored.spec.kubernetesVersion);const kubernetesVersion=patch===full?
stored.spec.kubernetesVersion:spec.kubernetesVersion;return specDifferences(stored.spec,{...spec,kubernetesVersion},kopsVersion)}
;const OLDEST_KOPS="1.31";function problemsOf(kopsState){const{kopsVersion,store:store2,repository}=kopsState;const own=[
...repository.groups,...store2.groups].filter(group2=>!isWorkers(group2));const strange=own.filter(group2=>!runsApiServers(
group2)&&!isBastions(group2));const added=repository.groups.filter(group2=>!isWorkers(group2)&&!named(store2.groups,nameOf(
group2)));const recast=repository.groups.filter(group2=>isWorkers(group2)!==isWorkers(named(store2.groups,nameOf(group2))??
group2));const problems=[!isAtLeast(kopsVersion,OLDEST_KOPS)&&{message:`kOps ${(0,util_text.aY)(kopsVersion)} cannot upd\
ate the control plane without the workers.`,fix:`Install kOps ${OLDEST_KOPS} or later on the runner.`},!versionOf(store2.
cluster)&&{message:`The store's \`kubernetesVersion\` is ${(0,util_text.aY)(store2.cluster.spec.kubernetesVersion)}, whi\
ch is not a release.`,fix:"Move the cluster to a release with `kops` first."},strange.length>0&&{message:`Skewless does \
not know the role of ${(0,util_text.Zv)(strange.map(nameOf))}.`,fix:"Upgrade this cluster with `kops reconcile cluster`,\
 and use `provider: external`."},added.length>0&&{message:`${(0,util_text.Zv)(added.map(nameOf))} is not in the state st\
ore, and only groups of workers can be added.`,fix:"Create it with `kops` first."},recast.length>0&&{message:`The spec g\
ives ${(0,util_text.Zv)(recast.map(nameOf))} another role than the state store does.`,fix:"Make a new instance group ins\
tead."},...store2.groups.filter(group2=>!isWorkers(group2)).map(group2=>rollsAreOff(repository.cluster??store2.cluster,named(
repository.groups,nameOf(group2))??group2)??false)];return[...repository.problems,...problems.filter(problem=>problem!==
false)]}function rollsAreOff(cluster2,group2){if((group2.spec.rollingUpdate?.drainAndTerminate??cluster2.spec.rollingUpdate?.
drainAndTerminate)!==false)return void 0;return{message:`\`rollingUpdate.drainAndTerminate\` is false for ${(0,util_text.
aY)(nameOf(group2))}, so its machines may not be replaced.`,fix:"Take that setting out of the spec."}}function isPinned({
LaunchTemplate,MixedInstancesPolicy}){return/^\d+$/.test((LaunchTemplate??MixedInstancesPolicy?.LaunchTemplate?.LaunchTemplateSpecification)?.
Version??"")}function signOfTerraform(declaration2,kopsState){const pinned=kopsState.store.groups.flatMap(group2=>asgFoundFor(
kopsState,group2)??[]).find(isPinned);if(pinned)return`${(0,util_text.aY)(pinned.AutoScalingGroupName??"")} is pinned to\
 one version of its launch template`;if(declaration2.versionSource.format==="terraform")return"its version is declared i\
n Terraform";const folders=declaration2.files.map(file=>(0,external_node_path_.dirname)(file));const output=folders.flatMap(
folder=>[(0,external_node_path_.join)(folder,"kubernetes.tf"),(0,external_node_path_.join)(folder,"out","terraform","kub\
ernetes.tf")]).find(file=>(0,external_node_fs_.existsSync)(file));return output&&kopsState.asgs.length===0?`the reposito\
ry has its output, ${(0,util_text.aY)(output)}`:void 0};const KOPS_GROUP={...roles.eE,options:kops_options_groupOptions,
permissions:KOPS_PERMISSIONS,annotationDomains:["kops.k8s.io"],maxLag:1,reversible:false,versionsItsTemplate:true,laterNodes:"\
Nodes that join between runs get them at the next apply. To have them from the start, put them in the instance group's `\
nodeLabels` and `taints` too.",hold:roles.KN,storeMetadata:roles.KN};const hasAsg=({store:store2},group2)=>isOnAws(store2.
cluster)&&!isKarpenter(group2);const allGroups=({store:store2,repository})=>[...store2.groups.map(group2=>named(repository.
groups,nameOf(group2))??group2),...repository.groups.filter(group2=>!named(store2.groups,nameOf(group2)))];async function discoverGroups(context,withAsg){
const kopsState=await kopsStateOf(context).catch(()=>void 0);const groups=kopsState?allGroups(kopsState).filter(group2=>isWorkers(
group2)&&hasAsg(kopsState,group2)===withAsg):[];return groups.map(nameOf).sort().map(name=>({name,options:{}}))}function findGroup({
declaration:declaration2},kopsState,declared){const name=instanceGroupOf(declared);const group2=wantedGroup(declaration2,
kopsState.store,declared,declared.version??declaration2.version);if(group2&&isWorkers(group2))return group2;const message=group2?
`The instance group ${(0,util_text.aY)(name)} has the role ${(0,util_text.aY)(group2.spec.role)}, and moves with the con\
trol plane. Take it out of \`nodeGroups\`.`:`kOps has no instance group ${(0,util_text.aY)(name)}.${(0,suggestions.a)(name,
allGroups(kopsState).filter(isWorkers).map(nameOf))}`;throw new errors.dz({message,at:{file:declaration2.file}})}function describeGroup({
declaration:declaration2,apiVersion,nodes},kopsState,declared,{group:group2,machines,versions}){const{store:store2,repository}=kopsState;
const target=declared.version??declaration2.version;const stored=versionOf(store2.cluster)?.minor??apiVersion;const behind=kopsState.
backlog?.behind.find(({name})=>name===nameOf(group2));const own=groupChanges(store2,group2);const coming=target===declaration2.
version?clusterDifferences(declaration2,kopsState):[];const assumed=machines.outdated.length>0?stored:(0,model_version.$L)(
stored,apiVersion);const marked=nodes.filter(node=>needsUpdate(node)&&machines.nodes.includes(node.name));const problem=rollsAreOff(
repository.cluster??store2.cluster,group2);return{...machines,templateVersion:machines.templateVersion??behind?.version??
(0,model_version.$L)(assumed,declared.version??assumed),outdated:(0,collections.Am)([...machines.outdated,...marked.map(
node=>node.name)]),changes:(0,collections.Am)([...own,...target===stored?behind?.changes??[]:[],...textsOf(coming.filter(
reachesWorkers))]),images:(0,declared_image.CD)(declared.image?.kind==="ids"?versions:[],version=>(0,declared_image.hQ)(
{patches:{},image:declared.image,literalFor:version},version)),detail:{storeVersion:store2.cluster.spec.kubernetesVersion,
differs:own.length>0,maxSize:group2.spec.maxSize,problems:problem?[problem]:[]}}}function groups_checkGroup(planned,group2){
const{detail,size,templateVersion}=group2.state;const phases=phasesOf(planned,group2);const isPruned=group2.target===planned.
declaration.version&&planned.phases.some(({kind})=>kind==="control-plane"||kind==="nodes");if(!detail||phases.length===0&&
!isPruned)return[];const problems=phases.length>0?[...detail.problems]:[];for(const phase of phases){const before=planned.
phases.slice(0,planned.phases.indexOf(phase));const stored=before.findLast(({kind})=>kind==="control-plane")?.version??detail.
storeVersion;const mustMove=detail.differs||(templateVersion??phase.version)!==phase.version;if(mustMove&&(0,model_version.
Hs)(stored)!==phase.version)problems.push(outOfReach(phase.version,stored))}const isRolling2=phases.some(({id:id2})=>planned.
snapshot.journal?.rollout?.open.includes(id2));if(size>(detail.maxSize??size)&&!isRolling2){problems.push({message:`It h\
as ${(0,util_text.U9)(size,"machine")}, and its spec a \`maxSize\` of ${detail.maxSize??0}. The update would terminate t\
he rest undrained.`,fix:"Raise `maxSize`, or drain and remove those machines first."})}return problems.map(({message,fix})=>refusal(
group2.name,message,fix))};const SHARED_PARTS={nodePools:{isBuiltFrom:(group2,_,kopsVersion)=>isKarpenter(group2)&&isAtLeast(
kopsVersion,"1.36"),loss:names=>`deletes the NodePools of ${names}, with their nodes`},autoscaler:{isBuiltFrom:({spec},cluster2)=>cluster2.
spec.clusterAutoscaler?.enabled===true&&spec.autoscale!==false,loss:names=>`takes ${names} away from Cluster Autoscaler`},
nodeRole:{isBuiltFrom:({spec},cluster2)=>[spec,cluster2.spec].some(({warmPool})=>warmPool?.enableLifecycleHook),loss:names=>`\
takes from new machines of ${names} the right to complete their warm pool's lifecycle hook`}};function dependenciesOf({cluster:cluster2,
groups},kopsVersion){const parts=Object.entries(SHARED_PARTS);const workers=groups.filter(isWorkers);return parts.map(([
part,shared])=>({part,groups:workers.filter(group2=>shared.isBuiltFrom(group2,cluster2,kopsVersion)).map(nameOf)})).filter(
({groups:groups2})=>groups2.length>0)}const dependenciesOn=(dependencies,names)=>dependencies.map(({part,groups})=>({part,
groups:groups.filter(name=>names.includes(name))})).filter(({groups})=>groups.length>0);const lossOf=({part,groups})=>SHARED_PARTS[part].
loss((0,util_text.Zv)(groups));function keepsAddons(leftOut,kopsVersion,lastUsed){const isSameRelease=isAtLeast(kopsVersion,
"1.36")&&(0,model_version.Hs)(kopsVersion)===(0,model_version.Hs)(lastUsed);return leftOut.some(({part})=>part==="nodePo\
ols"||part==="autoscaler"&&isSameRelease)};const queueOf=(0,collections.qe)(concurrency.WD);const updates_inTurn=({clients},work)=>queueOf(
clients)(work);async function readStoreView({clients,declaration:declaration2}){const kops2=new Kops(clients,declaration2);
const[kopsVersion,store2,backlog]=await Promise.all([kops2.version(),kops2.store(),readBacklog(clients.kube)]);return{kops:kops2,
kopsVersion,store:store2,backlog,dependencies:dependenciesOf(store2,kopsVersion)}}const isRolling=(run,{kops:kops2},name)=>changesCheckpoint(
run,asgNameOf(name,kops2.name)).get()!==void 0;async function updateControlPlane(run,{from,version}){const view=await readStoreView(
run);const isTogether=view.dependencies.length>0&&from===version;await update(run,view,isTogether?await readyMoves(run,view,
movesAt(run,view,version)):[])}async function updateTogether(run,view,version){const{dependencies,backlog}=view;if(dependencies.
length===0)return;const moves=await readyMoves(run,view,movesAt(run,view,version));if(moves.some(({name,isOutdated})=>isOutdated||
backlog&&!backlog.updated.includes(name)))await update(run,view,moves)}function updateGroup(run,step){return updates_inTurn(
run,async()=>{const{kube}=run.clients;const{version}=step.phase;const[view,hosts]=await Promise.all([readStoreView(run),
readHosts(kube)]);const{cluster:cluster2}=view.store;const move=moveOf(run,view,step,version);const{name}=move;if(versionOf(
cluster2)?.minor!==version){if(move.changes.length===0&&move.version===version)return;const{message,fix}=outOfReach(version,
cluster2.spec.kubernetesVersion);throw new errors.HR(`${(0,util_text.aY)(name)} cannot be updated. ${message}`,fix)}const late=hosts.
find(host=>(0,model_version.q_)(version,versionOn(host)??version)>0);if(late){const cause=`The API server on ${(0,util_text.
aY)(late.node.name)} is not on ${version}, so ${(0,util_text.aY)(name)} must wait.`;throw new errors.HR(cause,"Run the c\
ontrol plane phase first.")}await requireSameCluster(run,view.kops);if((await readyMoves(run,view,[move])).length===0)return;
if(view.dependencies.length>0)await updateTogether(run,view,version);else await update(run,view,[move]);if(backlog_isBehind(
await readBacklog(kube),name))await markCaughtUp(kube,name)})}function moveOf(run,{store:store2,backlog},group2,target){
const name=instanceGroupOf(group2.declared);const wanted=wantedGroup(run.declaration,store2,group2.declared,target);if(!wanted)
throw new errors.HR(`The instance group ${(0,util_text.aY)(name)} is gone.`,"Plan again.");const changes=groupChanges(store2,
wanted);const version=group2.state.templateVersion??target;const isOld=awaitsUpdate(backlog,name)||version!==target&&!backlog?.
updated.includes(name);return{name,wanted,version,changes,isOutdated:changes.length>0||isOld}}const movesAt=(run,view,version)=>(0,
model_groups.KH)(run.declaration,run.snapshot).filter(isKopsGroup).filter(({target})=>(0,model_version.q_)(target,version)>=
0).map(group2=>moveOf(run,view,group2,version));async function readyMoves(run,view,moves){const ready=moves.filter(({name,
isOutdated})=>isOutdated||!isRolling(run,view,name));for(const asg2 of ready.map(({name})=>asgNameOf(name,view.kops.name))){
const leftovers=await restoreAsg(run,asg2);if(leftovers.length===0)continue;throw new errors.HR(`An earlier roll of ${(0,
util_text.aY)(asg2)} was cut short, and kOps cannot update it yet. ${leftovers.join(" ")}`,"This run gives the extra mac\
hines back as it ends. Then run again.")}return ready}async function update(run,view,moves){const{kops:kops2,kopsVersion,
store:store2,dependencies}=view;const{kube}=run.clients;const names=moves.map(({name})=>name);const outdated=moves.filter(
({isOutdated})=>isOutdated);await leaveBehind(kube,outdated.map(({name,version,changes})=>({name,version,changes})));const changed=moves.
filter(({changes})=>changes.length>0).map(({wanted})=>wanted);if(changed.length>0)await kops2.load(run,changed,{create:names.
some(name=>!named(store2.groups,name))});const leftOut=store2.groups.filter(group2=>isWorkers(group2)&&!names.includes(nameOf(
group2))).map(nameOf);const others=store2.groups.filter(group2=>!isWorkers(group2)).map(nameOf);await kops2.update(run,{
only:leftOut.length>0?[...others,...names]:void 0,keepsAddons:keepsAddons(dependenciesOn(dependencies,leftOut),kopsVersion,
lastUsedOn(run.snapshot.workloads))});await markUpdated(kube,names);if(names.length>0)run.progress.changed(`kOps updated\
 ${(0,util_text.Zv)(names)}, whose new machines run ${store2.cluster.spec.kubernetesVersion}.`)};async function readIfUpdated(run){
const{declaration:declaration2,clients,snapshot}=run;if(!await readBacklog(clients.kube))return void 0;const view=await readStoreView(
run);const workers=view.store.groups.filter(isWorkers).map(nameOf);const isBusy=name=>awaitsUpdate(view.backlog,name)||isRolling(
run,view,name);const keptBack=groupsKeptBack(declaration2,(0,model_groups.KH)(declaration2,snapshot),workers);return workers.
some(isBusy)||keptBack.length>0?void 0:view}async function oldMachines({clients},{kops:kops2,store:store2}){const[instances,
nodes]=await Promise.all([kops2.instances(),(0,kube_nodes.iR)(clients.kube)]);const offVersion=nodes.filter(({version})=>version!==
versionOf(store2.cluster)?.minor).map(({name})=>name);return instances.filter(({status,nodeName=""})=>status!=="UpToDate"||
offVersion.includes(nodeName)).map(({id:id2,nodeName})=>nodeName??id2)}function pruneIfDue(run){return updates_inTurn(run,
async()=>{const view=await readIfUpdated(run);if(!view||(await oldMachines(run,view)).length>0)return;await view.kops.update(
run,{prunes:true});await closeBacklog(run.clients.kube);run.progress.changed("kOps pruned what the old machines used.")})}
async function settleWithoutPrune(run){const view=await readIfUpdated(run);const version=view&&versionOf(view.store.cluster)?.
minor;if(!view||!version)return;const[hosts,old]=await Promise.all([readHosts(run.clients.kube),oldMachines(run,view)]);
const movesNothing=!movesAt(run,view,version).some(({isOutdated})=>isOutdated);if(movesNothing&&hosts.every(host=>versionOn(
host)===version))await updateTogether(run,view,version);if(old.length>0)run.progress.log(`The cluster was not pruned, as\
 ${(0,util_text.Zv)(old)} must be replaced first.`)};const isIn=group2=>node=>node.labels[spec_GROUP_LABEL]===group2;const workersByKops={
...KOPS_GROUP,kind:"delegated",honours:{rollout:[...roles.M4,"drainTimeout"],images:["follow","ids"]},groupLabels:[spec_GROUP_LABEL],
discover:context=>discoverGroups(context,false),async observe(context,declared,versions){const kopsState=await kopsStateOf(
context);const group2=findGroup(context,kopsState,declared);const instances=await kopsState.instances();const nodes=context.
nodes.filter(isIn(nameOf(group2)));const statusOf=({name})=>instances?.find(({nodeName})=>nodeName===name)?.status;const machines={
nodes:nodes.map(({name})=>name),size:nodes.length,outdated:nodes.filter(node=>(statusOf(node)??"UpToDate")!=="UpToDate").
map(({name})=>name),templateVersion:(0,model_version.BP)(nodes.filter(node=>statusOf(node)==="UpToDate").map(({version})=>version))};
const state=describeGroup(context,kopsState,declared,{group:group2,machines,versions});return{...state,detail:{...state.
detail,minSize:group2.spec.minSize??0,isAsked:instances!==void 0}}},check:(planned,group2)=>[...groups_checkGroup(planned,
group2),...group2.state.detail?.isAsked===false?[UNASKED]:[]],async request(run,step){const{rollout}=step.declared;await updateGroup(
run,step);await askToReplace(run.clients.kube,step.forced);const filter=`--instance-group=${instanceGroupOf(step.declared)}`;
await new Kops(run.clients,run.declaration).roll(run,filter,rollout,rollout.timeout)},advance(_run,{declared,state},all){
const nodes=all.filter(isIn(instanceGroupOf(declared))).map(({name})=>name);const missing2=(state.detail?.minSize??0)-nodes.
length;return Promise.resolve({nodes,waitingFor:missing2>0?`${(0,util_text.U9)(missing2,"more node")} to join`:void 0})},
async restore(run,{declared}){await withdrawRequests(run.clients.kube,isIn(instanceGroupOf(declared)));await pruneIfDue(
run);return[]}};const UNASKED={code:"not-checked",severity:"warning",subject:"kops",message:"Machines that differ from t\
heir group's template were not looked for. That has kOps connect to the host that the state store names, and a pull requ\
est can name the store.",fix:"Give the state store as `KOPS_STATE_STORE` in the workflow."};;const subject="control-plan\
e";const refuse=({message,fix})=>refusal(subject,message,fix);function check(planned,{detail,version:current}){const{declaration:declaration2,
phases,groups}=planned;const repository=repositorySpec(declaration2);const hasPatch=version=>declaration2.patches[version]!==
void 0||(0,model_version.Hs)(detail?.storeVersion)===version||repository.cluster&&versionOf(repository.cluster)?.minor===
version;const patches=controlPlaneSteps(planned).filter(({from,version})=>!hasPatch(version)&&(detail??from!==version)).
map(({version})=>missingPatch(version));if(!detail)return[...repository.problems.map(refuse),...patches];if(!detail.isReached){
const message=`No control-plane node is labelled with an instance group of ${(0,util_text.aY)(repository.name)}.`;return[
(0,finding.MN)(declaration2.cluster,message,SAME_CLUSTER)]}const keptBack=groupsKeptBack(declaration2,groups,detail.workers);
if(phases.length===0)return[...repository.problems.map(refuse),...detail.isUnpruned&&keptBack.length===0?[UNPRUNED]:[]];
const firstUpdate=phases.find(({kind})=>kind==="control-plane"||kind==="nodes");const findings=[detail.terraform!==void 0&&
{...refuse({message:`This cluster uses the Terraform target of kOps: ${detail.terraform}. A direct update would fight Te\
rraform.`,fix:"Use `provider: external`, and apply the control plane before the workers with Terraform."}),unacceptable:true},
keptBack.length>0&&{code:"group-setting",severity:"note",subject,message:`${(0,util_text.Zv)(keptBack)} will not be upda\
ted to ${declaration2.version}, so nothing is pruned: that would update every group.`,fix:"Do not run `kops update clust\
er` without a filter meanwhile. The rollout that brings the last group along prunes."}];return[...detail.problems.map(refuse),
...tooNew(detail,(0,model_version.V6)(current,declaration2.version)),...patches,...firstUpdate?[...tooOld(planned,detail,
(0,model_version.AE)(firstUpdate.version,current)),...karpenterRefusals(detail),...sharedPartFindings(planned,detail,keptBack)]:
[],...findings.filter(finding2=>finding2!==false)]}function tooNew({kopsVersion,triesAnyVersion},path){const known=(0,model_version.
Hs)(kopsVersion);const target=path.at(-1);if(!known||!target||(0,model_version.q_)(target,known)<=0)return[];const bypass=triesAnyVersion?
" `KOPS_RUN_TOO_NEW_VERSION` makes it try all the same.":"";return[{code:"unknown-version",severity:triesAnyVersion?"war\
ning":"blocker",subject:target,message:`The runner has kOps ${(0,util_text.aY)(kopsVersion)}, which knows Kubernetes up \
to ${known}.${bypass}`,fix:`Install kOps ${target} or later, for the plan and for the apply.`}]}const UNPRUNED={code:"gr\
oup-setting",severity:"warning",subject,message:"The last rollout ended without a prune, as kOps found machines still to\
 be replaced. Old firewall rules and load balancers may remain.",fix:"See which with `kops get instances`. A rollout tha\
t replaces them, such as one with `force-roll`, prunes."};function tooOld({snapshot},{kopsVersion},first){const floor=floorOf(
kopsVersion)??first;const lastUsed=lastUsedOn(snapshot.workloads)??kopsVersion;const problems=[(0,model_version.q_)(floor,
first)>0&&{message:`kOps ${(0,util_text.aY)(kopsVersion)} does not update a cluster to ${first}. The oldest Kubernetes t\
hat it accepts is ${floor}.`,fix:`Take the steps below ${floor} with an older kOps first.`},isOlder(kopsVersion,lastUsed)&&
{message:`The runner has kOps ${(0,util_text.aY)(kopsVersion)}, which refuses a cluster that the newer ${(0,util_text.aY)(
lastUsed)} last updated.`,fix:`Install kOps ${lastUsed} or later, for the plan and for the apply.`}];return problems.filter(
problem=>problem!==false).map(refuse)}function karpenterRefusals({kopsVersion,karpenterGroups=[]}){if(!isAtLeast(kopsVersion,
"1.34"))return[];const message=`kOps ${(0,util_text.aY)(kopsVersion)} reports Karpenter's machines as up to date whateve\
r they run, so it replaces none of them.`;const fixFor=name=>isAtLeast(kopsVersion,"1.36")?`To leave that to Karpenter's\
 own drift, add ${(0,util_text.aY)(`provider-refuses:${name}`)} to \`allow\`. Do not turn to \`kops reconcile cluster\`, whi\
ch deletes the NodePool.`:"Upgrade this cluster with `kops`, give the group's EC2NodeClass the new user data, and use `p\
rovider: external`.";return karpenterGroups.map(name=>refusal(name,message,fixFor(name)))}function sharedPartFindings(planned,{
kopsVersion,dependencies=[]},keptBack){if(dependencies.length===0)return[];const refusals=dependenciesOn(dependencies,keptBack).
map(dependency=>refuse({message:`A group that is held back or unlisted is left out of each \`kops update\`, and that ${lossOf(
dependency)}.`,fix:`List ${(0,util_text.Zv)(dependency.groups)} under \`nodeGroups\`, with no older \`version\` than the con\
trol plane's.`}));const step=controlPlaneSteps(planned).find(({from,version})=>from!==version);const isKept=keepsAddons(
dependencies,kopsVersion,lastUsedOn(planned.snapshot.workloads));const losses=(step?dependencies:[]).filter(({part})=>part===
"nodeRole"||!isKept).map(dependency=>({code:"group-setting",severity:"warning",subject,message:`While the control plane \
moves to a new minor, the workers are left out of \`kops update\`, as in \`kops reconcile cluster\`. For that time, it ${lossOf(
dependency)}.`,fix:"If they may have to grow meanwhile, raise their `minSize` in an earlier change."}));const together={
code:"group-setting",severity:"note",subject,message:`One \`kops update\` moves the templates of all groups, since one tha\
t leaves them out ${dependencies.map(lossOf).join(", and ")}.`,fix:"Nothing. Machines are still replaced group by group,\
 but any that is launched meanwhile has the new template."};return[...refusals,...losses,together]};const RUNNER_NOTE=`T\
he runner needs \`kops\`, no older than the target, and the state store as \`controlPlane.stateStore\` or \`KOPS_STATE_STORE\`\
. Add this step before Skewless, with your version:
- run: |
    curl -fsSLo kops https://github.com/kubernetes/kops/releases/download/vVERSION/kops-linux-amd64
    sudo install kops /usr/local/bin && rm kops
To apply, kOps needs all of IAM and S3. See ${finding.aq}/permissions.md#kops before you grant that.`;const kops_init_init={
...contract_init.GN,notes:[RUNNER_NOTE],usesCloud:({declaration:declaration2,env},cloud)=>cloud==="aws"&&usesAws(declaration2,
env),resources({declaration:declaration2,env}){const folder=stateFolderOf(declaration2,env);return(0,resources.d)({stateFolders:folder?
[folder]:[]})}};function stateFolderOf(declaration2,env){const{stateStore=env.KOPS_STATE_STORE??""}=declaration2.controlPlane.
options;const folder=/^s3:\/\/(.+?)\/?$/.exec(stateStore)?.[1];return folder&&`${folder}/${repositorySpec(declaration2).
name}`}function usesAws(declaration2,env){const{cluster:cluster2}=repositorySpec(declaration2);return cluster2?isOnAws(cluster2):
stateFolderOf(declaration2,env)!==void 0}var parse=__webpack_require__(22068);;const withoutTimes=tags=>tags.filter(tag=>typeof tag===
"string"||!(tag.tag.endsWith(":timestamp")||tag.format==="TIME"));const OF_AUTHENTICATOR=/\{\{(SessionName(Raw)?|AccountID|AccessKeyID|EC2PrivateDNSName)\}\}/g;
const hasPlaceholder=item=>item.kind==="scalar"?/^[^\n]*\{\{[^\n]*$/.test(item.text.replace(OF_AUTHENTICATOR,"")):(0,tree.
Mc)(item).some(entry2=>hasPlaceholder(entry2.item));function isTemplate(source){if((0,parse.h)(source,{template:true}).some(
hasPlaceholder))return true;try{(0,parse.h)(source);return false}catch{return true}}function unlisted(data){const objects2=(0,
collections.u4)(data)&&Array.isArray(data.items)?data.items:[data].flat();return objects2.filter(collections.u4)}function readSpec(source){
if(isTemplate(source))return[{unrendered:source.file}];const options2={version:"1.1",customTags:withoutTimes,uniqueKeys:false};
const documents=(0,dist.hR)(source.text,options2);try{return documents.flatMap(document=>unlisted(document.toJS({maxAliasCount:-1})))}catch{
throw new errors.dz(`${(0,util_text.aY)(source.file)} has a YAML tag that does not fit its value. Remove the tag.`)}};const control_plane_SECONDS_PER_MACHINE=8*
60;const control_plane_CONTROL_PLANE="--instance-group-roles=control-plane,apiserver";const BASTIONS="--instance-group-r\
oles=bastion";const kops_control_plane_controlPlane={options:kops_options_controlPlaneOptions,defaults:(0,roles.hM)("kop\
s"),specFiles:{option:"spec",read:readSpec},permissions:KOPS_PERMISSIONS,init:kops_init_init,groupProviders:["kops","kop\
s-rolling-update"],upgradesBundledAddons:true,forceable:true,onlyWaits:false,reversible:false,async observe(context){const{
declaration:declaration2,nodes,pods,apiVersion,journal,clients}=context;const kopsState=await kopsStateOf(context);const{
store:store2,repository,kopsVersion}=kopsState;const hosts=hostsOf(nodes,pods);const servers=serversOn(hosts,apiVersion);
const own=repository.groups.filter(group2=>!isWorkers(group2));const isAsked=!journal?.rollout&&hosts.some(({node})=>needsUpdate(
node));return{...servers,changes:[...textsOf(clusterDifferences(declaration2,kopsState)),...own.flatMap(group2=>groupChanges(
store2,group2).map(change=>`${change} in ${(0,util_text.aY)(nameOf(group2))}`)),...isAsked?["the machines that kOps has \
marked as needing an update"]:[]],detail:{kopsVersion,triesAnyVersion:Boolean(clients.env.KOPS_RUN_TOO_NEW_VERSION),storeVersion:store2.
cluster.spec.kubernetesVersion,workers:(0,collections.Am)([...store2.groups,...repository.groups].filter(isWorkers).map(
nameOf)),problems:problemsOf(kopsState),isReached:hosts.some(({node})=>named(store2.groups,node.labels[spec_GROUP_LABEL]??
"")),terraform:signOfTerraform(declaration2,kopsState),dependencies:dependenciesOf({...store2,cluster:repository.cluster??
store2.cluster},kopsVersion),karpenterGroups:(0,collections.Am)([...store2.groups,...repository.groups].filter(isKarpenter).
map(nameOf)),isUnpruned:kopsState.backlog!==void 0}}},check,estimateSeconds:({nodes})=>Math.max(1,nodes.length)*control_plane_SECONDS_PER_MACHINE,
async upgrade(run,{timeout},phase){const{declaration:declaration2,clients,snapshot}=run;const{rollout}=declaration2.groupDefaults;
const view=await readStoreView(run);const{kops:kops2}=view;await requireSameCluster(run,kops2);const groups=await loadSpec(
run,view,phase);await updateControlPlane(run,phase);if(phase.forced){const nodes=hostsOf(snapshot.nodes,snapshot.pods).map(
({node})=>node);const forced=run.checkpoint(`roll/${phase.id}/forced`,phase_context.Xk);await forced.set(forced.get()??nodes.
map(node=>node.uid));await askToReplace(clients.kube,nodes.filter(node=>forced.get()?.includes(node.uid)))}await kops2.roll(
run,control_plane_CONTROL_PLANE,rollout,timeout);await everyServerRuns(run,phase.version,(0,collections.cz)(groups.filter(
runsApiServers).map(({spec})=>spec.minSize??1)));await updateTogether(run,await readStoreView(run),phase.version);if(groups.
some(isBastions))await kops2.roll(run,BASTIONS,rollout,timeout);await pruneIfDue(run)},async restore(run){await withdrawRequests(
run.clients.kube,({name})=>run.snapshot.controlPlane.nodes.includes(name));await settleWithoutPrune(run);return[]}};async function loadSpec(run,{
kops:kops2,kopsVersion,store:store2},{from,version}){const{declaration:declaration2,clients,progress}=run;const patch=patchAt(
declaration2,store2.cluster,version);if(patch===void 0){const{message,fix}=missingPatch(version);throw new errors.HR(message,
fix)}const cluster2=clusterAt(declaration2,store2.cluster,patch);const stored=versionOf(store2.cluster)?.minor??from;const found=specDifferences(
store2.cluster.spec,cluster2.spec,kopsVersion);const forWorkers=found.filter(reachesWorkers);const changes=textsOf(forWorkers.
filter(({path})=>path[0]!=="kubernetesVersion"||from===version));const workers=from!==version||forWorkers.length>0?store2.
groups.filter(isWorkers):[];await leaveBehind(clients.kube,workers.map(group2=>({name:nameOf(group2),version:(0,model_version.
$L)(stored,from),changes})));const{groups}=repositorySpec(declaration2);const changed=groups.filter(group2=>!isWorkers(group2)&&
groupChanges(store2,group2).length>0);const objects2=[...found.length>0?[cluster2]:[],...changed];if(objects2.length>0){
await kops2.load(run,objects2);progress.changed(`Loaded ${(0,util_text.Zv)(objects2.map(nameOf))} into the state store, \
on ${patch}.`)}return store2.groups.map(group2=>named(groups,nameOf(group2))??group2)}async function everyServerRuns(run,version,expected){
const{kube}=run.clients;const timeout=run.declaration.groupDefaults.rollout.readyTimeout;await(0,phase_context.a0)(run,{
timeout,nextStep:"See what `kops validate cluster` says, and run again."},async()=>{const hosts=await readHosts(kube);if(hosts.
length<expected)return`${(0,util_text.U9)(expected-hosts.length,"more API server")} to join`;return hosts.map(host=>lackOf(
host,true,version)).find(Boolean)??lackOfAnswer(kube,version)});run.progress.changed(`Every API server runs ${version}.`)}
;const asgName=({declaration:declaration2},{declared})=>asgNameOf(instanceGroupOf(declared),repositorySpec(declaration2).
name);const workersOnAws={...KOPS_GROUP,kind:"driven",inPlace:false,honours:{rollout:roles.uf.filter(key=>key!=="onFailu\
re"),images:["follow","ids"]},groupLabels:[spec_GROUP_LABEL],discover:context=>discoverGroups(context,true),async observe(context,declared,versions){
const kopsState=await kopsStateOf(context);const group2=findGroup(context,kopsState,declared);if(!hasAsg(kopsState,group2))
throw new errors.HR("It has no Auto Scaling group for Skewless to roll.","Use `provider: kops-rolling-update`.");const asg2=asgFoundFor(
kopsState,group2);const isUnmade=!named(kopsState.store.groups,nameOf(group2))||backlog_isBehind(kopsState.backlog,nameOf(
group2));if(!asg2&&!isUnmade){const fix="Check `aws.region` and the account. If it is new, run `kops update cluster` for\
 it.";throw new errors.HR(`The Auto Scaling group of ${(0,util_text.aY)(nameOf(group2))} was not found.`,fix)}const seen=asg2&&
await observeAsg(context,asg2,{kind:"follow"},[]);const{nodes=[],size=0,outdated=[],otherImages,templateVersion,subnets,
bootSeconds,heldByHook,canTargetZone:canTargetZone2}=seen??{};const machines={nodes,size,outdated,templateVersion};const state=describeGroup(
context,kopsState,declared,{group:group2,machines,versions});return{...state,otherImages,subnets,bootSeconds,heldByHook,
canTargetZone:canTargetZone2,detail:{...state.detail,asg:seen?.detail}}},temporarySettings:({detail})=>temporarySettingsOf(
detail?.asg),check:(planned,group2)=>[...groups_checkGroup(planned,group2),...checkAsg(planned,{...group2,state:{...group2.
state,detail:group2.state.detail?.asg}})],async retarget(run,step){const asg2=asgName(run,step);await updateGroup(run,step);
await templateShows(run,step,asg2);await refreshWarmPool(run,asg2)},async machinePool(run,group2){const asg2=asgName(run,
group2);const exists=group2.state.detail?.asg??(await listGroups((0,session.J)(run.clients),{AutoScalingGroupNames:[asg2]}))[0];
return exists?withMarkedNodes(run,group2,new AsgPool(run,asg2)):NO_MACHINES},async restore(run,group2){const leftovers=await restoreAsg(
run,asgName(run,group2));await pruneIfDue(run);return leftovers}};function templateShows(run,step,asg2){const{version}=step.
phase;const old=(0,model_groups.Nh)(step,run.snapshot.nodes).filter(node=>(node.version??version)!==version);const wait={
timeout:Math.min(120,step.declared.rollout.readyTimeout),nextStep:"See the output of kOps in the log."};return(0,phase_context.
a0)(run,wait,async()=>{if(old.length===0)return void 0;const{machines}=await new AsgPool(run,asg2).view();const isUnmoved=machines.
some(({id:id2,outdated})=>!outdated&&old.map(cluster.Ae).includes(id2));return isUnmoved?`the launch template of ${(0,util_text.
aY)(asg2)} to move to ${version}`:void 0})}function withMarkedNodes({snapshot},group2,pool){const marked=new Set((0,model_groups.
Nh)(group2,snapshot.nodes).filter(needsUpdate).map(cluster.Ae));return{kind:"replacing",scaleUp:(count,zone)=>pool.scaleUp(
count,zone),protect:()=>pool.protect(),keep:count=>pool.keep(count),terminate:(machine,shrink)=>pool.terminate(machine,shrink),
async view(){const view=await pool.view();const machines=view.machines.map(each=>({...each,outdated:each.outdated||marked.
has(each.id)}));return{...view,machines}}}}const NO_MACHINES={kind:"replacing",view:()=>Promise.resolve({machines:[],desired:0,
surge:0,canTargetZone:false,zonesUnbalanced:false}),scaleUp:roles.KN,protect:roles.KN,keep:roles.KN,terminate:roles.KN};
;const kops_version_file_VERSION=["spec","kubernetesVersion"];const kops_version_file_versionReader={title:"kOps",kind:"\
Cluster",marker:/kops\.k8s\.io|kops\/v1/,precedence:20,read:kops_version_file_read};function kops_version_file_read(documents,cluster2){
const objects2=["kops.k8s.io","kops"].flatMap(group2=>(0,manifests.iZ)(documents,group2));const all=objects2.filter(object2=>(0,
manifests.I)(object2)==="Cluster");const clusters=(0,manifests.g3)(all,cluster2,manifests.Vb);const[first]=clusters;if(!first)
return void 0;return{format:"kops",versions:clusters.flatMap(each=>(0,tree.JW)(each,...kops_version_file_VERSION)),missing:(0,
manifests.aV)(first,"kOps",kops_version_file_VERSION)}};const kops={controlPlanes:{kops:kops_control_plane_controlPlane},
nodeGroups:{kops:workersOnAws,"kops-rolling-update":workersByKops},addons:{},versionReader:kops_version_file_versionReader};
;const PLAIN_NAME=/^\w[\w.-]*$/;const IMPLICIT_GROUPS=["all","ungrouped","etcd","k8s_cluster","kube_node","kube_control_\
plane"];const OLD_GROUPS={kube_control_plane:"kube-master",kube_node:"kube-node",k8s_cluster:"k8s-cluster",calico_rr:"ca\
lico-rr"};const unwrapped=(_key,value)=>(0,collections.u4)(value)?value.__ansible_unsafe??value:value;class Inventory{listing;constructor(listing){
this.listing=listing}static parse(text){try{return new Inventory(JSON.parse(text,unwrapped))}catch{throw new errors.HR("\
`ansible-inventory --list` printed something other than JSON.","Run it by hand, to see what.")}}hostsIn(group2){const{hosts=[],
children=[]}=this.listing[group2]??{};return(0,collections.Am)([...hosts,...children.flatMap(child=>this.hostsIn(child))])}aliases(){
const used=Object.entries(OLD_GROUPS).filter(([,old])=>this.hostsIn(old).length>0);if(used.length===0)return void 0;return Object.
fromEntries(used.map(([group2,old])=>[group2,{children:{[old]:{}}}]))}hasVariable(host,name){return this.listing._meta?.
hostvars?.[host]?.[name]!==void 0}runsEtcd(host){return this.hostsIn("etcd").includes(host)}etcdHosts(){const nodes=new Set(
[...this.hostsIn("kube_control_plane"),...this.hostsIn("kube_node")]);return this.hostsIn("etcd").filter(host=>!nodes.has(
host)).map(host=>this.asLimit(host))}hostOf(node,group2){const matches=this.hostsIn(group2).filter(host2=>this.nodeOf(host2)===
node);const[host]=matches;if(host!==void 0&&matches.length===1)return this.asLimit(host);throw new errors.HR(host===void 0?
`The node ${(0,util_text.aY)(node)} is not in the inventory's ${(0,util_text.aY)(group2)}.`:`${(0,util_text.Zv)(matches)}\
 all claim to be the node ${(0,util_text.aY)(node)}.`,"Give one host that name, or a `kube_override_hostname` of it that\
 is plain text. Or keep the node out with the group's `selector`.")}requireWholeControlPlane(nodes){const absent=this.hostsIn(
"kube_control_plane").filter(host=>!nodes.includes(this.nodeOf(host)));if(absent.length===0)return;throw new errors.HR(`\
The inventory's \`kube_control_plane\` has ${(0,util_text.Zv)(absent)}, and the cluster has no such control-plane node.`,
"Have it join the cluster, or take it out of the inventory, and run again.")}nodeOf(host){const override=this.listing._meta?.
hostvars?.[host]?.kube_override_hostname;return(typeof override==="string"&&override&&!override.includes("{")?override:host).
toLowerCase()}asLimit(host){const isGroup=IMPLICIT_GROUPS.includes(host)||Object.keys(this.listing).some(name=>name===host||
this.listing[name]?.children?.includes(host));if(PLAIN_NAME.test(host)&&!isGroup)return host;throw new errors.HR(`Ansibl\
e would take the host ${(0,util_text.aY)(host)} for a ${isGroup?"group":"pattern"}, and upgrade hosts that are not drain\
ed.`,"Rename it in the inventory, and keep its node name with `kube_override_hostname`.")}};const FIXED_VARIABLES={upgrade_node_always_cordon:false,
drain_nodes:false,upgrade_node_confirm:false,upgrade_node_post_upgrade_confirm:false};const options_OURS=["kube_version",
...Object.keys(FIXED_VARIABLES)];const ANSIBLE_FLAG=/^(True|TRUE|False|FALSE|[Yy]es|YES|[Nn]o|NO|[Oo]n|ON|[Oo]ff|OFF)$/;
const TEMPLATE=/\{[{%#]/;function misreading(text){if(TEMPLATE.test(text))return"Ansible would run this as a template. S\
et it in the inventory instead.";if(!ANSIBLE_FLAG.test(text))return void 0;return"Write `true` or `false`: Ansible would\
 get this as text. If text is meant, set it in the inventory."}const variablesField=schemas.g1P(schemas.YjP(),schemas.L5J()).
refine(given=>options_OURS.every(key=>!(key in given)),`Skewless itself sets ${(0,util_text.Zv)(options_OURS,Infinity)}.`).
superRefine((given,context)=>{for(const{text,path}of(0,collections.kX)(given)){const message=misreading(text);if(message)
context.addIssue({code:"custom",path,message})}});const options_options=schemas.Ikc({directory:fields.OT.optional().describe(
"A checkout of Kubespray, such as a submodule."),inventory:fields.OT.optional().describe("The Ansible inventory of this \
cluster."),become:fields.tS.optional().describe("Whether Ansible gets `--become`. Default: true."),extraVars:variablesField.
optional().describe("More variables for `--extra-vars`."),...HOST_KEYS});const implicitPaths=({inventory})=>inventory===
void 0?[]:["group_vars","host_vars"].map(name=>(0,external_node_path_.join)((0,external_node_path_.dirname)(inventory),name));
var paths=__webpack_require__(60202);;const CHECKSUMS=["roles/kubespray_defaults/vars/main/checksums.yml","roles/kubespr\
ay-defaults/defaults/main/checksums.yml","roles/download/defaults/main/checksums.yml"];const FIRST_HOST_TASKS="roles/kub\
ernetes/control-plane/tasks/define-first-kube-control.yml";const MOST_BYTES=4*2**20;async function readWithin(directory,file){
const[root,path]=await Promise.all([directory,(0,external_node_path_.join)(directory,file)].map(each=>(0,promises_.realpath)(
each).catch(()=>void 0)));if(!root||!path||!(0,paths.F)(root,path))return"";const found=await(0,promises_.stat)(path);return found.
isFile()&&found.size<=MOST_BYTES?(0,promises_.readFile)(path,"utf8"):""}async function release_readRelease(directory){const texts2=await Promise.
all(CHECKSUMS.map(file=>readWithin(directory,file)));const[,table=""]=texts2.join("\n").split(/^kubelet_checksums:/m);const[
kubelets=""]=table.split(/^\w/m);const entries=[...kubelets.matchAll(/^ +['"]?(v?)(1\.\d+\.\d+)['"]?: *(?!0\s*$)\S/gm)];
if(entries.length===0)return void 0;const picksByName=/first_kube_control_plane: .{0,200}joined_control_planes/.test(await readWithin(
directory,FIRST_HOST_TASKS));return{patches:(0,collections.Am)(entries.map(([,,patch=""])=>patch)).sort((a,b)=>(0,util_text.
RC)(b,a)),prefix:entries[0]?.[1]==="v"?"v":"",firstHost:picksByName?"by-name":"by-inventory"}};const scratchOf=(0,collections.
qe)(()=>{const folder=(0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(),"ske\
wless-ansible-"));process.once("exit",()=>{(0,external_node_fs_.rmSync)(folder,{recursive:true,force:true})});return folder});
;const NOT_SET_UP={message:"Kubespray needs a `directory`, which holds its checkout, and an `inventory`.",fix:"Set both \
under `controlPlane`, or on the group."};const NO_CHECKOUT={message:"The `directory` holds no checkout of Kubespray: it \
has no `checksums.yml` that lists kubelets.",fix:"Check Kubespray out there before this step. For a submodule, give `act\
ions/checkout` `submodules: true`."};class Ansible{run;settings;release;hostTimeout;aliasFile;constructor(run,settings,release2){
this.run=run;this.settings=settings;this.release=release2;this.hostTimeout=settings.hostTimeout??DEFAULT_HOST_TIMEOUT}static async open(run,options2){
const{directory,inventory}=options2;if(directory===void 0||inventory===void 0)throw new errors.HR(NOT_SET_UP.message,NOT_SET_UP.
fix);const release2=await release_readRelease(directory);if(!release2)throw new errors.HR(NO_CHECKOUT.message,NO_CHECKOUT.
fix);return new Ansible(run,{...options2,directory,inventory},release2)}async inventory(){const listed=await this.list();
const aliases=listed.aliases();if(!aliases)return listed;this.aliasFile=(0,external_node_path_.join)(scratchOf(this.run.
clients),`${(0,external_node_crypto_.randomUUID)()}.json`);await(0,promises_.writeFile)(this.aliasFile,JSON.stringify(aliases));
return this.list()}async list(){const{status,stdout,stderr}=await this.start("ansible-inventory",["--list"],this.hostTimeout);
if(stderr.trim())this.run.progress.log(stderr.trim());if(status===0)return Inventory.parse(stdout);throw new errors.HR("\
`ansible-inventory` could not read the inventory.","See its output in the log.")}async gatherFacts(patch){this.run.progress.
waiting("Kubespray to gather facts");await this.play("playbooks/facts.yml",patch,this.hostTimeout)}upgrade(host,patch,timeout,defaults={}){
return this.play("upgrade-cluster.yml",patch,timeout,host,defaults)}async play(playbook,patch,timeout,host,defaults={}){
const{become=true,extraVars}=this.settings;const variables={...defaults,...extraVars,...FIXED_VARIABLES,kube_version:this.
release.prefix+patch};const args=[...become?["--become"]:[],`--extra-vars=${JSON.stringify(variables)}`,...host===void 0?
[]:[`--limit=${host}`],playbook];const exit=await this.start("ansible-playbook",args,timeout,line=>{if(line)this.run.progress.
log(host===void 0?line:`${host}: ${line}`)}).catch(namingHost(host??"all"));if(exit.status===0)return;throw new errors.HR(
`${(0,util_text.aY)(playbook)} ${whatFailed(exit)??`exited with ${exit.status}${host===void 0?"":` on ${(0,util_text.aY)(
host)}`}`}.`,"See its output in the log. The next run begins that host again.")}start(program,args,timeout,onLine){const{
directory,inventory}=this.settings;return this.run.clients.programs.run({argv:[program,...[inventory,this.aliasFile??[]].
flat().map(path=>`--inventory=${path}`),...args],cwd:directory,env:{ANSIBLE_NOCOLOR:"1",ANSIBLE_FORCE_COLOR:"0",ANSIBLE_INVENTORY_UNPARSED_FAILED:"\
1",ANSIBLE_CACHE_PLUGIN:"jsonfile",ANSIBLE_CACHE_PLUGIN_CONNECTION:(0,external_node_path_.join)(scratchOf(this.run.clients),
"facts")},timeout,signal:this.run.signal,onLine})}}function whatFailed({stdout}){let task="";let failure;let before;for(const line of stdout.
split("\n")){task=/^(?:TASK|RUNNING HANDLER) \[(.*)\]/.exec(line)?.[1]??task;if(line.startsWith("...ignoring"))failure=before;
const[,host]=/^(?:fatal|failed): \[([^\s\]]+)/.exec(line)??[];if(host===void 0)continue;before=failure;failure=line.includes(
"UNREACHABLE!")?`could not reach ${(0,util_text.aY)(host)}`:`failed on ${(0,util_text.aY)(host)}, at the task ${(0,util_text.
aY)(task)}`}return failure};const detailOf=async({directory})=>({release:directory===void 0?void 0:await release_readRelease(
directory)});function checks_checkRelease(planned,{name,options:options2,state,phases}){if(phases.length===0)return[];if(!options2.
directory||!options2.inventory)return[refusal(name,NOT_SET_UP.message,NOT_SET_UP.fix)];const missing2=missingPatches(planned,
phases,state.nodes);if(!state.detail)return missing2;const{release:release2}=state.detail;if(!release2){const message=`${NO_CHECKOUT.
message} So it is not known whether it can install these versions.`;return[...missing2,{code:"not-checked",severity:"war\
ning",subject:"kubespray",message,fix:NO_CHECKOUT.fix}]}const nodes=planned.snapshot.nodes.filter(node=>state.nodes.includes(
node.name));const patches=phases.flatMap(({version})=>nodes.flatMap(node=>patchToInstall({node,version,patch:planned.declaration.
patches[version]})??[]));const unknown2=(0,collections.Am)(patches).filter(patch=>!release2.patches.includes(patch));return[
...missing2,...unknown2.map(patch=>unknownPatch(patch,release2))]}function kubeletsGoFirst(planned){if(controlPlaneSteps(
planned).every(({from,version})=>from===version))return[];return[{code:"kubelet-newer",severity:"note",subject:"control-\
plane",message:"Kubespray restarts the kubelet of a control-plane host before it upgrades the API server there, so for s\
ome minutes that kubelet is the newer. The host is drained meanwhile.",fix:"If a run fails in between, run again: the ho\
st is left uncordoned, and its pods may not start."}]}function unknownPatch(patch,{patches}){const minor=(0,model_version.
Hs)(patch)??patch;const newest=patches.find(known2=>(0,model_version.Hs)(known2)===minor);const known=newest?`Its newest\
 of ${minor} is ${newest}.`:`It has ${patches.at(-1)??""} to ${patches[0]??""}.`;return{code:"unknown-version",severity:"\
blocker",subject:patch,message:`This checkout of Kubespray has no checksums for ${patch}, so it cannot install it. ${known}`,
fix:"Declare a version that it has, or move Kubespray on, one release at a time."}};const kubespray_init_init={...contract_init.
GN,notes:[`To apply, the runner needs Ansible and SSH access to the hosts. See ${finding.aq}/providers/kubespray.md`]};;
const kubespray_control_plane_controlPlane={...IN_PLACE_CONTROL_PLANE,init:kubespray_init_init,options:options_options,defaults:(0,
roles.hM)("kubespray"),implicitPaths,groupProviders:["kubespray"],upgradesBundledAddons:true,stepNotes:({workloads})=>noteOnBundledAddons(
"Kubespray",workloads),observe:async(context,declared)=>({...observeHosts(context,declared),detail:await detailOf(declared.
options)}),check:(planned,state,declared)=>[...checkHosts(planned),...kubeletsGoFirst(planned),...checks_checkRelease(planned,
{name:"control-plane",options:declared.options,state,phases:controlPlaneSteps(planned)})],async upgrade(run,declared,phase){
const{version}=phase;const ansible=await Ansible.open(run,declared.options);const[inventory,found]=await Promise.all([ansible.
inventory(),readHosts(run.clients.kube)]);const listed=inventory.hostsIn("kube_control_plane");const placed=found.map(host=>{
const limit=inventory.hostOf(host.node.name,"kube_control_plane");return{host,place:ansible.release.firstHost==="by-name"?
0:listed.indexOf(limit)}});inventory.requireWholeControlPlane(found.map(({node})=>node.name));const hosts=placed.sort((a,b)=>a.
place-b.place).map(({host})=>host);const etcdHosts=inventory.etcdHosts();if(hosts[0]){const patch=requirePatch({node:hosts[0].
node,version,patch:run.declaration.patches[version]});await ansible.gatherFacts(patch);const done=run.checkpoint(`roll/${phase.
id}/etcd`,phase_context.Xk);for(const host of etcdHosts.filter(name=>!done.get()?.includes(name))){run.progress.waiting(
`the etcd host ${(0,util_text.aY)(host)} to be upgraded`);await ansible.upgrade(host,patch,ansible.hostTimeout);await done.
set([...done.get()??[],host]);run.progress.changed(`Upgraded the etcd host ${(0,util_text.aY)(host)}.`)}}await upgradeHosts(
run,declared,phase,{hosts,hostTimeout:ansible.hostTimeout,awaitsRestarts:true,upgradeHost:job=>ansible.upgrade(inventory.
hostOf(job.node.name,"kube_control_plane"),requirePatch(job),job.timeout)})}};;const lastEtcdUpgrade=new WeakMap;async function afterOtherEtcdMembers({
clients},upgrade2){const own=(lastEtcdUpgrade.get(clients)??Promise.resolve()).then(upgrade2);lastEtcdUpgrade.set(clients,
own);try{await own}finally{if(lastEtcdUpgrade.get(clients)===own)lastEtcdUpgrade.delete(clients)}}const CERTIFICATE_KEY="\
kubeadm_certificate_key";const certificateKeyFor=(inventory,host)=>inventory.hasVariable(host,CERTIFICATE_KEY)?{}:{[CERTIFICATE_KEY]:"\
0".repeat(64)};async function openFor(run,{declared,state}){const ansible=await Ansible.open(run,inheritedOptions(run.declaration,
declared));const inventory=await ansible.inventory();for(const name of state.nodes)inventory.hostOf(name,"kube_node");return{
ansible,inventory}}const kubespray_group_group={...IN_PLACE_GROUP,options:options_options,implicitPaths,honours:{rollout:IN_PLACE_SETTINGS,
images:["follow"]},laterNodes:"Hosts that join later get them from `node_labels` and `node_taints` in the inventory, or \
the next apply.",observe:async(context,declared,versions)=>({...await IN_PLACE_GROUP.observe(context,declared,versions),
detail:await detailOf(inheritedOptions(context.declaration,declared))}),check:(planned,group2)=>[...checkMembers(planned,
group2),...checks_checkRelease(planned,{name:group2.name,options:inheritedOptions(planned.declaration,group2.declared),state:group2.
state,phases:phasesOf(planned,group2)})],async retarget(run,step){const[node]=(0,model_groups.Nh)(step,run.snapshot.nodes);
const{version}=step.phase;const{ansible}=await openFor(run,step);if(node)await ansible.gatherFacts(requirePatch({node,version,
patch:run.declaration.patches[version]}))},async machinePool(run,group2){const{ansible,inventory}=await openFor(run,group2);
return inPlacePool(run,group2,ansible.hostTimeout,job=>{const host=inventory.hostOf(job.node.name,"kube_node");const upgrade2=()=>ansible.
upgrade(host,requirePatch(job),job.timeout,certificateKeyFor(inventory,host));return inventory.runsEtcd(host)?afterOtherEtcdMembers(
run,upgrade2):upgrade2()})}};;const PLACES=[[],["all","vars"],["k8s_cluster","vars"],["all","children","k8s_cluster","va\
rs"]];const kubespray_version_file_versionReader={title:"Kubespray",kind:null,marker:/kube_version/,precedence:60,read:kubespray_version_file_read};
function kubespray_version_file_read(documents){const variables=documents.flatMap(document=>PLACES.flatMap(place=>(0,tree.
JW)(document,...place)));const first=variables.find(each=>(0,tree.Mc)(each).some(({key})=>key.startsWith("kube_")));if(!first)
return void 0;return{format:"kubespray",versions:variables.flatMap(each=>(0,tree.JW)(each,"kube_version")),missing:{message:"\
This Kubespray file has no `kube_version`, so the version depends on the release of Kubespray. Add it.",at:first.at}}};const kubespray={
controlPlanes:{kubespray:kubespray_control_plane_controlPlane},nodeGroups:{kubespray:kubespray_group_group},addons:{},versionReader:kubespray_version_file_versionReader,
metadataVariables:{title:"Kubespray",labels:"node_labels",taints:"node_taints"}};;const SYSTEMS=[asg,clusterApi,command,
eks,eksAnywhere,eksManaged,external,helm,karpenter,kops,kubespray];const CONTROL_PLANES=Object.fromEntries(SYSTEMS.flatMap(
system=>Object.entries(system.controlPlanes)));const NODE_PROVIDERS=Object.fromEntries(SYSTEMS.flatMap(system=>Object.entries(
system.nodeGroups)));const DEFAULT_CONTROL_PLANE="eks";const VERSION_READERS=SYSTEMS.flatMap(({versionReader:versionReader2})=>versionReader2??
[]).toSorted((a,b)=>a.precedence-b.precedence);const SOURCE_READERS=SYSTEMS.flatMap(({sourceReader:sourceReader2})=>sourceReader2??
[]);const METADATA_VARIABLES=SYSTEMS.flatMap(({metadataVariables})=>metadataVariables??[]);const ADDON_PROVIDERS=Object.
fromEntries(SYSTEMS.flatMap(system=>Object.entries(system.addons)).sort(([,a],[,b])=>Number(a.onlyWaits)-Number(b.onlyWaits)));
const controlPlaneProvider=name=>CONTROL_PLANES[name]??unknown(name);const nodeProvider=name=>NODE_PROVIDERS[name]??unknown(
name);const addonProvider=name=>ADDON_PROVIDERS[name]??unknown(name);const groupProvidersOf=({controlPlane:controlPlane2},platform)=>platform.
pools?["external"]:controlPlaneProvider(controlPlane2.provider).groupProviders;function unknown(name){throw new errors.dz(
`There is no provider named ${(0,util_text.aY)(name)}.`)}}),41400:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{m:()=>systemClock,y:()=>sleep});var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
58500);const LONGEST_TIMER=2**31-1;const clamped=milliseconds=>Math.min(Math.max(0,milliseconds),LONGEST_TIMER);async function sleep(milliseconds,signal){
try{await(0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(clamped(milliseconds),void 0,{signal})}catch{signal?.
throwIfAborted()}}function after(milliseconds,callback){const timer=setTimeout(callback,clamped(milliseconds));return()=>{
clearTimeout(timer)}}const systemClock={now:()=>Date.now(),sleep,after}}),90825:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{HN:()=>inParallel,WD:()=>takeTurns,qL:()=>withinGrace});var node_events__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
78474);async function inParallel(items,most,work){const results=[];const errors=[];const queue=items.entries();const worker=async()=>{
for(const[at,item]of queue){if(errors.length>0)return;try{results[at]=await work(item)}catch(error){errors.push(error)}}};
await Promise.all(Array.from({length:Math.min(most,items.length)},worker));if(errors.length>0)throw errors[0];return results}
async function withinGrace(work,signal,milliseconds,clock){const ended=new AbortController;const grace=async()=>{if(!signal.
aborted)await(0,node_events__WEBPACK_IMPORTED_MODULE_0__.once)(signal,"abort",{signal:ended.signal});await clock.sleep(milliseconds,
ended.signal);signal.throwIfAborted()};try{await Promise.race([work,grace()])}finally{ended.abort()}}function takeTurns(){
let last=Promise.resolve();return work=>{const result=last.then(work);last=result.catch(()=>void 0);return result}}}),0:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{L:()=>wasDueWithin,N:()=>allows});const MINUTE=6e4;const SHORTHANDS={"@yearly":"\
0 0 1 1 *","@annually":"0 0 1 1 *","@monthly":"0 0 1 * *","@weekly":"0 0 * * 0","@daily":"0 0 * * *","@midnight":"0 0 * \
* *","@hourly":"0 * * * *"};const WEEKDAYS=["sun","mon","tue","wed","thu","fri","sat"];const MONTHS=["jan","feb","mar","\
apr","may","jun","jul","aug","sep","oct","nov","dec"];function allows(field,value,lowest=0){return field.split(",").some(
part=>{const[,from,to,step]=/^(\*|\d+)(?:-(\d+))?(?:\/(\d+))?$/.exec(part)??[];if(from===void 0)return true;const first=from===
"*"?lowest:Number(from);const last=Number(to??(from==="*"||step?Infinity:from));return value>=first&&value<=last&&(value-
first)%Number(step??1)===0})}function wasDueWithin(schedule,seconds,now){const numbered=(SHORTHANDS[schedule]??schedule).
toLowerCase().replaceAll("?","*").replace(/[a-z]{3}/g,name=>`${WEEKDAYS.includes(name)?WEEKDAYS.indexOf(name):MONTHS.indexOf(
name)+1}`);const[minutes="*",hours="*",days="*",months="*",weekdays="*"]=numbered.trim().split(/\s+/);for(let time=now-now%
MINUTE;time>now-seconds*1e3;time-=MINUTE){const date=new Date(time);if(!allows(minutes,date.getUTCMinutes())||!allows(hours,
date.getUTCHours()))continue;const[onDay,onWeekday]=[allows(days,date.getUTCDate(),1),allows(weekdays,date.getUTCDay())];
const isDay=days==="*"||weekdays==="*"?onDay&&onWeekday:onDay||onWeekday;if(isDay&&allows(months,date.getUTCMonth()+1,1))
return true}return false}}),74903:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{r:()=>keysUnder});const keysUnder=domains=>new RegExp(`(^|\\.)(${domains.map(domain=>domain.replaceAll(
".","\\.")).join("|")})/`)}),58642:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{$6:()=>textAt,fK:()=>valueAt,ij:()=>withText});var _collections_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
9323);const valueAt=(object,path)=>path.reduce((value,key)=>(0,_collections_js__WEBPACK_IMPORTED_MODULE_0__.u_)(value)?(0,
_collections_js__WEBPACK_IMPORTED_MODULE_0__.eC)(value,key):void 0,object);function textAt(object,path){const found=valueAt(
object,path.split("."));return typeof found==="string"&&found!==""?found:void 0}function withText(object,path,text){const[
key="",...rest]=path.split(".");const{[key]:old,...others}=(0,_collections_js__WEBPACK_IMPORTED_MODULE_0__.u4)(object)?object:
{};if(rest.length>0)return{...others,[key]:withTextBelow(old,rest,text)};return text===void 0?others:{...others,[key]:text}}
function withTextBelow(value,path,text){const changed=withText(Array.isArray(value)?Object.fromEntries(value.entries()):
value,path.join("."),text);return Array.isArray(value)?Object.values(changed):changed}}),40152:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{E:()=>parseDuration,s:()=>DAY_MS});const UNITS=[[/^ms$/i,.001],[/^(s|secs?|seconds?)$/i,
1],[/^(m|[Mm]in(ute)?s?)$/,60],[/^(h|hrs?|hours?)$/i,60*60],[/^(d|days?)$/i,24*60*60]];const PART=/(\d{1,9}(?:\.\d{1,6})?) ?([A-Za-z]+) ?/gy;
function parseDuration(text){const trimmed=text.trim();if(trimmed==="0")return 0;const parts=[...trimmed.matchAll(PART)];
if(parts.length===0||parts.map(([part])=>part).join("")!==trimmed)return void 0;let total=0;let previous=Infinity;for(const[
,number,spelling=""]of parts){const unit=UNITS.find(([pattern])=>pattern.test(spelling))?.[1];if(unit===void 0||unit>=previous)
return void 0;total+=Number(number)*unit;previous=unit}return Math.round(total*1e3)/1e3}const DAY_MS=24*60*60*1e3}),54825:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Os:()=>utf8Chunks,Ug:()=>EncodingError,g7:()=>decodeText,i1:()=>editText});var _exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
27775);class EncodingError extends Error{constructor(){super("The file is not text in UTF-8, or in UTF-16 with a byte or\
der mark. Save it as UTF-8.")}}const decoderFor=(bytes,options)=>new TextDecoder((0,_exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_0__.
s)(bytes)??"utf-8",options);function decodeText(bytes){const text=decoderFor(bytes).decode(bytes);if(text.includes("\0"))
throw new EncodingError;return text.replace(/^\uFEFF+/,"").replace(/\r+\n?/g,ending=>ending.endsWith("\n")?"\n":"\n".repeat(
ending.length))}async function*utf8Chunks(chunks){let decoder;for await(const chunk of chunks){decoder??=decoderFor(chunk);
yield decoder.encoding==="utf-8"?chunk:Buffer.from(decoder.decode(chunk,{stream:true}))}}function editText(bytes,edit){const decoder=decoderFor(
bytes,{ignoreBOM:true});const encode=text2=>{const encoded=Buffer.from(text2,decoder.encoding==="utf-8"?"utf8":"utf16le");
return decoder.encoding==="utf-16be"?encoded.swap16():encoded};const text=decoder.decode(bytes);if(!encode(text).equals(
bytes))throw new EncodingError;return encode(edit(text))}}),88290:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{k:()=>matchesGlob});function matchesGlob(glob,text){const[first="",...middle]=glob.
split("*");const last=middle.pop();if(last===void 0)return text===glob;let at=first.length;for(const part of middle){const found=text.
indexOf(part,at);if(found<0)return false;at=found+part.length}return text.startsWith(first)&&text.endsWith(last)&&at<=text.
length-last.length}}),15173:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{O:()=>once});function once(lookUp){let answer;return()=>answer??=lookUp().catch(error=>{answer=void 0;
throw error})}}),60202:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{F:()=>isInside});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76760);function isInside(folder,path){
const way=(0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(folder,path);return way.split(node_path__WEBPACK_IMPORTED_MODULE_0__.
sep)[0]!==".."&&!(0,node_path__WEBPACK_IMPORTED_MODULE_0__.isAbsolute)(way)}}),59716:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{J:()=>backoff,L:()=>retry});var _clock_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
41400);function backoff(attempt,first,most){return Math.min(most,first*1.6**attempt)*(.75+Math.random()/4)}async function retry(work,policy){
const{when,pauses,atLeast,attempts=Infinity,seconds=Infinity,signal,clock=_clock_js__WEBPACK_IMPORTED_MODULE_0__.m}=policy;
const deadline=clock.now()+seconds*1e3;for(let attempt=0;;attempt++){try{return await work(attempt)}catch(error){if(!when(
error,attempt)||attempt+1>=attempts||clock.now()>=deadline)throw error;await clock.sleep(Math.max(backoff(attempt,...pauses),
atLeast?.(error)??0),signal)}}}}),14408:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{HV:()=>UNKNOWN,TL:()=>quoted,bv:()=>variable,ds:()=>stop,xf:()=>quotedJson});
const UNKNOWN="UNKNOWN";const quoted=word=>/^[\w./:@-]+$/.test(word)?word:`'${word.replaceAll("'","'\\''")}'`;const variable=name=>`\
\0${name}\0`;const quotedJson=document=>quoted(JSON.stringify(document,null,2).replace(/\[\n *(".*")\n *\]/g,"[$1]")).replace(
/\\u0000(\w+)\\u0000/g,(_,name)=>`'"$${name}"'`);const stop=message=>`{ echo ${quoted(message)} >&2; exit 1; }`}),77650:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{P:()=>validated});var _text_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
37775);function validated(schema,value,refuse){const[issue]=schema.safeParse(value).error?.issues??[];if(issue)throw refuse(
`${issue.path.length>0?(0,_text_js__WEBPACK_IMPORTED_MODULE_0__.aY)(issue.path.join(".")):"it"} is wrong (${issue.message}\
)`);return value}})};
