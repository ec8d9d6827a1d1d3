import { discOf } from '../prop-kit/disc.ts';

export default discOf(1.3);
