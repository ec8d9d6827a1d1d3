import { doorOf } from '../prop-kit/door.ts';

export default doorOf(2, 4.5);
