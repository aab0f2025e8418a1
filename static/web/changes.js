// Noticing every change that Python makes to its in-memory file system.

/**
 * Call `changed` with the path of each file or folder that is made, written, moved or removed.
 * @param {Files} fs
 * @param {(path: string) => void} changed
 */
export function watchChanges(fs, changed) {
  // Every node of the file system shares these tables of operations.
  const { dir, file } = fs.filesystems.MEMFS.ops_table;
  /** @type {(folder: object, name: string) => string} */
  const inside = (folder, name) => `${fs.getPath(folder)}/${name}`;
  /** @type {(table: Operations, name: string, paths: (...args: any[]) => string[]) => void} */
  const watch = (table, name, paths) => {
    const operation = table[name];
    table[name] = (...args) => {
      paths(...args).forEach(changed);
      return operation(...args);
    };
  };
  for (const name of ["mknod", "unlink", "rmdir"]) watch(dir.node, name, (folder, entry) => [inside(folder, entry)]);
  watch(dir.node, "rename", (node, folder, entry) => [fs.getPath(node), inside(folder, entry)]);
  watch(file.node, "setattr", (node) => [fs.getPath(node)]);
  watch(file.stream, "write", (stream) => [fs.getPath(stream.node)]);
}
