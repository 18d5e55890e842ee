const due = new Set<() => void>();

/** Calls `save` once on the next turn or, should the process exit before that, as it exits. */
export function saveSoon(save: () => void): void {
  if (due.size === 0) {
    setImmediate(saveAll);
    process.on("exit", saveAll);
  }
  due.add(save);
}

function saveAll(): void {
  process.off("exit", saveAll);
  const saves = [...due];
  due.clear();
  for (const save of saves) save();
}
