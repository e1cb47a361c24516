/** Calls `spy` with the store's name before each write, for as long as `job` runs. */
export async function spyOnWrites(spy, job) {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (value) {
    spy(this.name);
    return put.call(this, value);
  };
  try {
    return await job();
  } finally {
    IDBObjectStore.prototype.put = put;
  }
}

export function refuseAsFull() {
  throw new DOMException('Full', 'QuotaExceededError');
}
