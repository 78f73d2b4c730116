import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
var e={reportFileBytes:268435456,nesting:200,logBytes:67108864,bundleBytes:4294967296,bundleMembers:2e5,treeFiles:5e5,parsedSourceBytes:2097152};export{e as a};
