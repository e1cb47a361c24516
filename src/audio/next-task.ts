/** Each step of setting sound up takes a slow phone a frame or two, so each has a task of its own. */
export const nextTask = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));
