import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a as o}from"./chunk-D2N3DZ4L.js";import{a as i}from"./chunk-JXQA2DPP.js";var n="OnusCompiled";function t(s){return`
final class ${n}${s} { private ${n}${s}() {} }`}i(t,"compilationMarker");var $=`find "$ONUS_REPO" -name '${n}*.class' |
  sed 's/.*${n}\\([0-9]*\\)\\.class$/[\\1]/' >"$ONUS_OUT/${o}compiled"`;export{t as a,$ as b};
