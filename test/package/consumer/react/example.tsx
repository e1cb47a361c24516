import { createRoot } from 'react-dom/client';
import { Puzzle } from './Puzzle.tsx';

createRoot(document.querySelector('#root')!).render(<Puzzle />);
