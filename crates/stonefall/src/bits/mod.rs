pub(crate) mod suits;
