import type { ProjectSupport } from '../../../model/detection.ts';
import { detectJava } from './detect.ts';
import { mergeTestBlocks } from './gradle-harness.ts';
import { javaLearner } from './lessons.ts';
import { mergeTestSettings } from './maven-harness.ts';
import { GRADLE_SETTINGS, MANIFESTS, readModule } from './modules.ts';

export const project: ProjectSupport = {
  runtime: {
    name: 'java',
    title: 'Java',
    defaultImage: 'maven:3-eclipse-temurin-21',
    images: /\b(java|maven|gradle|(open)?jdk\d*|temurin|corretto)\b/,
  },
  tests: {
    name: 'Java',
    extensions: ['java', 'kt', 'groovy'],
    manifests: [...MANIFESTS.maven, ...MANIFESTS.gradle, ...GRADLE_SETTINGS],
    testPath: /((Tests?|Spec|Suite|IT)|(^|\/)src\/\w*[tT]est\/.*)\.(java|kt|groovy)$/,
    tools: /\b(mvnw?|gradlew?|java)\b/,
  },
  manifest: /^(pom\.xml|build\.gradle(\.kts)?)$/,
  readPackage: readModule,
  detect: detectJava,
  learner: javaLearner,
  mergeHarness: async (code, harness, path) =>
    (await mergeTestSettings(code, harness, path)) ?? mergeTestBlocks(code, harness, path),
};
