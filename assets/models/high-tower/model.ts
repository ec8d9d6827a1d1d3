import { floatOf } from '../prop-kit/float.ts';

export default floatOf(2, 2, 6.65);
