/**
 * Runs `work` while no other tab runs any. Web Locks need HTTPS, which a home network lacks, so
 * this holds an IndexedDB transaction open. That keeps the tab busy: it is for rare, short work.
 */
export function inOneTab(work: () => Promise<void>): Promise<void> {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("stacko-lock");
    opening.onupgradeneeded = () => opening.result.createObjectStore("lock");
    // With no room for a lock, the work matters more.
    opening.onerror = () => resolve(work());
    opening.onsuccess = () => {
      const lock = opening.result.transaction("lock", "readwrite").objectStore("lock");
      let done = false;
      const hold = () => {
        if (done) opening.result.close();
        else lock.get(0).onsuccess = hold;
      };
      lock.get(0).onsuccess = () => {
        work()
          .then(resolve, reject)
          .finally(() => (done = true));
        hold();
      };
    };
  });
}
