import build from './OnusBuild.java?raw';
import extension from './OnusExtension.java?raw';

/** maven.sh compiles these from the folder `$ONUS_MAVEN_SOURCES`. */
export const EXTENSION_SOURCES = { 'OnusBuild.java': build, 'OnusExtension.java': extension };
