// The code that needs a server. It loads from here alone, so it is built apart from what every player downloads.

export const onlineCode = {
  sync: () => import('./cloud/sync.ts'),
  leaderboardApi: () => import('./leaderboards/api.ts'),
  leaderboardPanel: () => import('./pages/stats/online-boards.ts'),
  inGame: () => import('./pages/play/online-features.ts'),
};
