/** The build puts this before the worker's code: the site's version, and each file's hash by its path. */
declare const RELEASE: { version: string; files: Record<string, string> };
