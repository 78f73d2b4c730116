import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a,b,c,d}from"./chunk-N7PMJ2HB.js";import"./chunk-DYCC6IUL.js";import"./chunk-ZXTOR2W5.js";import"./chunk-PKAKSO3I.js";import"./chunk-JXQA2DPP.js";export{a as readReportFile,b as readReportStream,c as readReportText,d as reportText};
