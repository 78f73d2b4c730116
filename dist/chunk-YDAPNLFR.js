import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a as e}from"./chunk-JXQA2DPP.js";function s(t){let{ONUS_OWNER:r,ONUS_SETUP_NETWORK:o,GITHUB_BASE_REF:n}=t;return{variables:t,owner:r,setupNetwork:o,targetBranch:n}}e(s,"hostSettingsOf");export{s as a};
