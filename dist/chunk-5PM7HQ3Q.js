import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a,b,c,d}from"./chunk-42UQLE63.js";import"./chunk-DYCC6IUL.js";import"./chunk-YLR7IXRS.js";import"./chunk-KNO6HL6T.js";import"./chunk-JXQA2DPP.js";export{a as readReportFile,b as readReportStream,c as readReportText,d as reportText};
