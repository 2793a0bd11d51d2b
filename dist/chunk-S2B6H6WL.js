import{createRequire as __require__}from'node:module';const require=__require__(import.meta.url);
function isAborted(report){return"aborted"in report}function isGateReport(report){return!isAborted(report)&&(report.command==="check"||report.command==="bless")}var EXIT_STATUS={pass:0,fail:1,error:2};export{isAborted,isGateReport,EXIT_STATUS};
