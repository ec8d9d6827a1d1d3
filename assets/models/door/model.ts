import { doorOf } from '../prop-kit/door.ts';

export default doorOf(1.8, 3.2);
