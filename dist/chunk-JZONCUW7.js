import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a,b,c,d,e}from"./chunk-GBJCPN5P.js";import"./chunk-DYCC6IUL.js";import"./chunk-YQIY2IWK.js";import"./chunk-KNO6HL6T.js";import"./chunk-JXQA2DPP.js";export{d as jsonDocuments,a as readReportFile,b as readReportStream,c as reportText,e as soleJsonObject};
