import { floatOf } from '../prop-kit/float.ts';

export default floatOf(1.8, 3, 0.25);
