//! Exact segment intersection and DDA tile collision, in 2D and 3D.
