pub(crate) mod bit_list;
