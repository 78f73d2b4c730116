import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
var e="hits-",t=`${e}blind`,r="compiled-probes",n="values-";export{e as a,t as b,r as c,n as d};
