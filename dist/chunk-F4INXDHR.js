import{createRequire as __require__}from'node:module';const require=__require__(import.meta.url);
var INVISIBLE=/[^\P{Cc}\n\t]|[\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;function visible(text){return text.replace(INVISIBLE,character=>`\\u${character.charCodeAt(0).toString(16).padStart(4,"0")}`)}function oneLine(text){return visible(text).replaceAll("\n","\\n").replaceAll("	"," ")}function withoutRunnerCommands(text){return text.replace(/^([^\S\n]*):(?=:)/gm,"$1:\u200B").replace(/##(?=(?:vso)?\[)/g,
"#\u200B#")}export{visible,oneLine,withoutRunnerCommands};
