/** Names what was skipped, which the default reporter only counts. */
export default class SummaryReporter {
  onTestRunEnd(modules) {
    const inState = (state) => modules.flatMap((module) => [...module.children.allTests(state)]);
    const skipped = inState('skipped');
    const filtered = modules.some(({ project }) => project.globalConfig.testNamePattern);
    for (const test of filtered ? [] : skipped)
      console.log(`skipped: ${test.module.relativeModuleId} > ${test.fullName}`);
    console.log(`${inState('passed').length} passed, ${inState('failed').length} failed, ${skipped.length} skipped`);
  }
}
